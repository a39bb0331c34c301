import type { Catalogue } from "../catalogues.ts";

export const shooter: Catalogue["shooter"] = {
  name: "슈팅 게임",
  blurb: "게임이 두 개! 인베이더를 막아 내거나, 모닥불에서 거대 삼각형과 겨뤄 보세요.",
  choose: "어떤 전투를 할까요?",
  devices: "두 게임 모두 키보드와 마우스, 게임패드, 터치스크린으로 할 수 있어요.",
  invadersBlurb: "침략자들이 끝없이 마을로 몰려와요. 방어벽 뒤에 숨어 가며 착륙을 막으세요.",
  bonfireBlurb: "피하고, 불덩이를 던지고, 모닥불에서 강해지세요. 그리고 거대 삼각형에 맞서세요.",
  play: "게임하기",
  scores: "순위표",
  invadersBoard: "보통 속도로 한 판에서 얻은 최고 점수예요.",
};

export const invaders: Catalogue["invaders"] = {
  title: "인베이더",
  tagline: "착륙을 막으세요.",
  credits: "1978년의 오락실 슈팅 게임을 본떴어요. 그림, 효과음, 음악은 Recess를 위해 코드로 만들었어요. " +
    "효과음은 Frank Force의 ZzFX로 재생해요.",
  controls: { left: "왼쪽으로 이동", right: "오른쪽으로 이동", fire: "발사" },
  score: "점수",
  lives: "목숨",
  wave: "웨이브",
  waveBegins: "웨이브 {wave}",
  waveCleared: "모두 물리쳤어요!",
  extraLife: "목숨 +1!",
  landed: "침략자가 착륙했어요",
  move: "이동",
  worth: "침략자별 점수",
  help: {
    keyboard: "{left} {right} 이동 · {fire} 발사 · Esc 일시 정지",
    gamepad: "왼쪽 스틱 이동 · {fire} 발사 · Start 일시 정지",
    touch: "한쪽 엄지를 밀어 움직이고, 다른 엄지로 발사 버튼을 누르세요.",
  },
  otherDevices: "발사를 누르고 있으면 계속 쏴요. 마우스나 게임패드의 왼쪽 스틱을 쓰거나, " +
    "화면 아무 곳에서나 엄지를 밀어도 대포가 움직여요.",
  finalScore: "{score}점",
  waveReached: "웨이브 {wave}까지 갔어요.",
};
