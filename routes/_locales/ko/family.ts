import type { Catalogue } from "../catalogues.ts";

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
      },
      colleague: {
        title: "다른 어른과 함께 쓰기",
      },
      desk: {
        next: "다른 사람 차례",
        back: "내 하루로 돌아가기",
        mine: "내 하루",
        gamesLater: "오늘 연습을 마치면 게임이 열려요.",
        noGames: "지금은 게임이 꺼져 있어요.",
      },
      pupilCount: (children) => `아이 ${children}명`,
    },
    classes: {
      pupil: {
        handedIn: "답을 저장했어요.",
      },
      results: {
        pupils: "아이들",
      },
      settings: {
        delete: "가족 데이터 지우기",
      },
    },
  },
};
