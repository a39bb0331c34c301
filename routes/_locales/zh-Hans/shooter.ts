import type { Catalogue } from "../catalogues.ts";

export const shooter: Catalogue["shooter"] = {
  name: "射击游戏",
  blurb: "两款游戏：在《入侵者》中守住小镇，或在《篝火》中决战大三角。",
  choose: "选择你的战场",
  devices: "两款游戏都支持键盘鼠标、手柄和触摸屏。",
  invadersBlurb: "入侵者一波接一波地逼近小镇。躲到掩体后面，别让它们着陆。",
  bonfireBlurb: "闪避、投掷火球，在篝火旁变强，然后迎战大三角。",
  play: "开始玩",
  scores: "排行榜",
  invadersBoard: "以正常速度进行的单局最高得分。",
};

export const invaders: Catalogue["invaders"] = {
  title: "入侵者",
  tagline: "别让它们着陆。",
  credits:
    "向 1978 年的街机射击游戏致敬。画面、音效和音乐都是用代码为 Recess 制作的。音效由 Frank Force 的 ZzFX 播放。",
  controls: { left: "向左移动", right: "向右移动", fire: "开火" },
  score: "得分",
  lives: "生命",
  wave: "波次",
  waveBegins: "第 {wave} 波",
  waveCleared: "全部击退！",
  extraLife: "生命 +1！",
  landed: "它们着陆了",
  move: "移动",
  worth: "每种入侵者的分值",
  help: {
    keyboard: "{left} {right} 移动 · {fire} 开火 · Esc 暂停",
    gamepad: "左摇杆移动 · {fire} 开火 · Start 暂停",
    touch: "一根拇指滑动来移动，另一根按住“开火”。",
  },
  otherDevices: "按住“开火”可以连续射击。也可以用鼠标、手柄左摇杆，或用拇指在画面任意位置滑动来移动炮台。",
  finalScore: "{score} 分",
  waveReached: "你打到了第 {wave} 波。",
};
