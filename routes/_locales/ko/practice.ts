import type { Catalogue } from "../catalogues.ts";

export const practice: Catalogue["practice"] = {
  operators: {
    add: "덧셈구구",
    subtract: "뺄셈구구",
    multiply: "곱셈구구",
    divide: "나눗셈구구",
  },
  mastery: {
    new: "아직 안 함",
    learning: "배우는 중",
    known: "거의 익힘",
    mastered: "다 익힘",
  },
  mastered: (mastered, total) => `${total}개 중 ${mastered}개 익힘`,
  toWorkOn: "더 연습할 문제",
  today: {
    title: "오늘",
    first: "하루 5분이면 돼요. 처음에는 이미 아는 것을 알아봐요.",
    intro: "나에게 맞춘 문제로 5분쯤 연습해요.",
    done: "오늘 연습을 마쳤어요. 내일 또 만나요!",
    again: "한 번 더 하기",
    round: "오늘의 연습",
    howOld: "몇 살이에요? (만 나이)",
  },
  round: {
    pause: "쉬기",
    progress: "연습 진행 정도",
    slow: "맞았어요! 또 나올 거예요:",
    notQuite: (typed) => `아쉬워요, 쓴 답은 ${typed}.`,
    typeIt: "풀이를 보고 답을 다시 써 보세요.",
    notThat: "그게 아니에요. 살펴보고 다시 해 봐요.",
  },
  gains: {
    title: "오늘 연습 끝!",
    comeBack: "내일 또 오세요. 날마다 조금씩 하면 오래 기억해요.",
    moreTime: "답할 시간이 더 필요한가요?",
    mastered: (learnt) => `${learnt}개를 더 익혔어요`,
    learnt: (facts) => `${facts}문제를 더 알게 됐어요`,
    worked: (things) => `${things}가지를 연습했어요`,
  },
  progress: {
    title: "내 실력",
    practise: "연습하기",
    thisWeek: "이번 주",
    practised: "연습함",
    daysSince: (days, date) => `${date} 이후 ${days}일 연습`,
    howSkills: (streak) => `단원은 시간을 재지 않아요. 이틀에 걸쳐 ${streak}문제씩 연속으로 맞히면 돼요.`,
    squares:
      "7 × 8과 8 × 7은 한 문제이고 두 칸을 차지해요. 그래서 66문제가 121칸을, 55문제가 100칸을 채워요. 7과 8의 칸은 56 ÷ 7과 56 ÷ 8, 또는 15 − 7과 15 − 8도 나타내요.",
    facts: "내 덧셈과 구구단",
    masteredByWeek: "주마다 익힌 문제",
    placed: "너무 쉬운 문제는 나오지 않을 수 있고, 그 칸은 비어 있어요.",
    how: (seconds) =>
      `${
        seconds ? `${seconds}초 안에 ` : ""
      }맞히면 거의 익힌 거예요. 다른 날 또 맞히면 체크 표시를 받아요. 틀리면 하루 더 걸려요.`,
  },
  report: {
    open: "학부모용 보고서",
    title: "연습 보고서",
    help: "가정에서는 가끔 두세 문제를 말로 묻고, 어떻게 풀었는지 이야기해 보세요.",
  },
  settings: {
    title: "연습할 것 고르기",
    quick: "빠른 답의 기준",
    noClock: "시간 재지 않기",
    facts: "구구",
    nothing: "구구나 단원을 하나 이상 고르세요.",
    zone: "시간대",
    save: "저장",
    withYear: "내 학년의 단원도 섞기",
    quickHint: "빠르게 답하면 체크 표시를 받아요. 느려도 정답이고, 더 빨리 다시 나와요.",
  },
  keypad: {
    erase: "지우기",
    minus: "음수 부호",
    slash: "분수 선",
    space: "띄어쓰기",
    point: "소수점",
  },
  check: {
    title: "곱셈구구 점검",
    intro: (warmUps, questions, seconds, pause) =>
      `연습 문제 ${warmUps}개 다음에 2단부터 12단까지 ${questions}문제가 나와요. 한 문제에 ${seconds}초이고, 사이에 ${pause}초씩 쉬어요. 시간이 끝날 때 써 둔 것이 답이 돼요.`,
    unofficial: "잉글랜드의 곱셈구구 평가를 본뜬 비공식 연습이에요. 영국 교육부와 관계가 없고, 합격 점수도 없어요.",
    needsScript: "이 점검은 시간을 재기 위해 JavaScript가 필요해요. 오늘의 연습은 없어도 할 수 있어요.",
    warmUp: (number, total) => `연습 문제 ${number} / ${total}`,
    question: (number, total) => `문제 ${number} / ${total}`,
    wait: "준비…",
    enter: "입력",
    ready: (questions) => `연습은 끝났어요. 이제 ${questions}문제가 기록돼요.`,
    begin: "점검 시작",
    finished: "다 풀었어요. 결과가 나올 때까지 이 화면을 열어 두세요.",
    again: "다시 점검하기",
  },
  map: {
    title: (year) => `내 지도: ${year}`,
    next: "다음 차례",
    others: "다른 단원",
    needsAge: "나이를 알려 주면 올해의 지도가 생겨요.",
  },
};
