import type { Catalogue } from "../catalogues.ts";

export const shooter: Catalogue["shooter"] = {
  name: "射擊遊戲",
  blurb: "兩款遊戲：在《入侵者》中守住小鎮，或在《營火》中決戰大三角。",
  choose: "選擇你的戰場",
  devices: "兩款遊戲都支援鍵盤滑鼠、遊戲手把和觸控螢幕。",
  invadersBlurb: "入侵者一波接一波地逼近小鎮。躲到掩體後面，別讓牠們著陸。",
  bonfireBlurb: "閃避、投擲火球，在營火旁變強，然後迎戰大三角。",
  play: "開始玩",
  scores: "排行榜",
  invadersBoard: "以正常速度進行的單局最高分數。",
};

export const invaders: Catalogue["invaders"] = {
  title: "入侵者",
  tagline: "別讓牠們著陸。",
  credits:
    "向 1978 年的街機射擊遊戲致敬。畫面、音效和音樂都是用程式碼為 Recess 製作的。音效由 Frank Force 的 ZzFX 播放。",
  controls: { left: "向左移動", right: "向右移動", fire: "開火" },
  score: "分數",
  lives: "生命",
  wave: "波次",
  waveBegins: "第 {wave} 波",
  waveCleared: "全部擊退！",
  extraLife: "生命 +1！",
  landed: "牠們著陸了",
  move: "移動",
  worth: "每種入侵者的分數",
  help: {
    keyboard: "{left} {right} 移動 · {fire} 開火 · Esc 暫停",
    gamepad: "左搖桿移動 · {fire} 開火 · Start 暫停",
    touch: "一隻拇指滑動來移動，另一隻按住「開火」。",
  },
  otherDevices: "按住「開火」可以連續射擊。也可以用滑鼠、手把左搖桿，或用拇指在畫面任何位置滑動來移動砲台。",
  finalScore: "{score} 分",
  waveReached: "你打到了第 {wave} 波。",
};
