import type { Catalogue } from "../catalogues.ts";

const childCount = (children: number): string => `아이 ${children}명`;

export const family: Catalogue["family"] = {
  title: "우리 가족",
  intro: "아이마다 나이에 맞는 연습을 하루 5분씩 해요. PIN이나 코드 없이 이름만 누르면 돼요.",
  firstName: "이름",
  age: "나이",
  playsAs: "이 기기의 플레이어",
  newPlayer: "새 플레이어",
  gamesAfter: "연습을 마친 뒤에만 게임하기",
  create: "시작",
  noAge: "나이를 고르세요.",
  playerTwice: "다른 아이가 이미 그 플레이어예요.",
  practised: "이번 주 연습",
  whoPlays: "누가 할까요?",
  child: (place) => `${place}번째 아이`,
  instead: {
    term: {
      tabs: {
        work: "한 주",
        marks: "점수",
        pupils: "아이들",
      },
      start: {
        className: "이름",
      },
      done: {
        created: "가족을 만들었어요. 페이지 아래의 링크와 PIN을 보관하세요.",
        removed: "아이의 이름과 과제를 지웠어요.",
        replaced: "새 링크와 부모님 PIN을 만들었어요. 이전 것은 쓸 수 없어요.",
      },
      pupils: {
        add: "아이 추가",
        remove: "이 아이 지우기",
        about: "이 아이",
      },
      lock: {
        title: "부모님용",
        why: "아이들이 쓰는 기기라서 부모님 페이지는 잠겨 있어요.",
        pin: "부모님 PIN",
        pupil: "누가 할까요?",
        forgotten: "잊으셨나요? 다른 기기에서 링크를 열고 설정에서 확인하세요.",
      },
      settings: {
        games: "아이들이 게임할 수 있는 때",
        gameRules: {
          afterWork: "오늘 연습을 마친 뒤",
        },
        link: "부모님 링크",
        linkForAll: "안전한 곳에 보관하세요. 다른 기기에서 열면 아이들이 거기서도 할 수 있어요.",
        pinHint: "적어 두세요. 아이가 이 기기를 쓴 뒤에는 필요해요.",
        data: "가족의 데이터",
        replaceHow: "새 링크와 PIN을 받아요. 다른 기기에서는 새 링크를 열어야 다시 쓸 수 있어요.",
        kept: (days) => `마지막으로 쓴 뒤 ${days}일 동안 보관해요.`,
      },
      desk: {
        next: "다른 사람 차례",
        back: "내 하루로 돌아가기",
        mine: "내 하루",
        gamesLater: "오늘 연습을 마치면 게임이 열려요.",
        noGames: "지금은 게임이 꺼져 있어요.",
      },
      pupilCount: childCount,
      work: {
        practiceHint: "마감일까지 하루 5분씩 각자의 수준에 맞춰 연습해요. 기본 셈에 더할 영역을 고르세요.",
        ownLevel: "아이마다 자기 수준으로",
        leaveOut: "일부 아이 빼기",
        sample: "예시예요. 아이마다 다른 문제를 받고, 내자마자 풀이를 볼 수 있어요.",
        questionsFixed: "아이들이 이미 받은 문제라서 바꿀 수 없어요.",
        started: "그사이 아이가 시작해서 문제는 그대로예요. 나머지를 바꾸려면 다시 저장하세요.",
        paperHint: "아이마다 맞힌 개수를 쓰고, 나머지는 비워 두세요.",
        answersShown: "아이들이 정답을 볼 수 있어요.",
        answersHidden: "아이들은 맞았는지만 볼 수 있어요.",
        levelsDiffer: "자기 수준과 같은 문제는 함께 고를 수 없어요. 하나를 해제하세요.",
        nothingMissed: "이 아이들은 보충할 오답이 없어요.",
      },
      marks: {
        skillsKey: "영역 점수는 최근 두 번의 결과를 합친 거예요.",
        noHelp: "아직 없어요. 아이들이 과제와 연습을 하면 채워져요.",
      },
      week: {
        chosen: "일부 아이",
      },
      yearEnd: {
        moveUpHow: "학년을 올리면 아이마다 한 살씩 많아져요. 연습 기록과 저장한 게임은 그대로예요.",
      },
      support: {
        hint: "이 아이의 모든 과제에 적용돼요.",
      },
      door: {
        nameHint: "부모님이 이 기기에서 링크를 열면 이름만 누르면 돼요.",
      },
      pins: {
        mismatch: "이름과 PIN이 맞지 않아요. 부모님께 이 기기에서 링크를 열어 달라고 하세요.",
        classWait: (minutes) => `틀린 시도가 너무 많아요. ${minutes}분 뒤에 다시 해 보세요.`,
      },
      errors: {
        tooMuchWork: (most) => `과제는 ${most}개까지예요. 먼저 오래된 것을 지우세요.`,
        nothingToCopy: "복사할 과제가 없어요.",
        noPupil: "그 아이는 이제 목록에 없어요.",
        signedOut: "돌아가서 먼저 이름을 누르세요.",
      },
    },
    classes: {
      pupil: {
        handedIn: "답을 저장했어요.",
      },
      results: {
        pupils: "아이들",
        pupilCount: childCount,
      },
      settings: {
        delete: "가족 데이터 지우기",
      },
      errors: {
        attemptGone: "이 퀴즈는 이제 없어요. 부모님께 알려 주세요.",
      },
      share: {
        pages: "우리 가족",
      },
    },
    shell: {
      signedOut: {
        why: "부모님이 명단에서 빼서 로그아웃됐어요.",
        classGone: "우리 가족 페이지가 지워졌어요.",
      },
    },
    me: {
      inClass: "우리 가족의 플레이어예요. 다른 기기에서 하거나 데이터를 지우려면 부모님께 부탁하세요.",
      nothingYetNote: "저장한 게임, 최고 기록, 퀴즈 기록이 여기에 나와요.",
    },
  },
};
