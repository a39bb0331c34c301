import type { Catalogue } from "../catalogues.ts";

export const challenge: Catalogue["challenge"] = {
  title: "今日挑战",
  intro: "一局带有特别规则的短游戏，这里的每个人玩的都一样。想试几次都可以，只算最好成绩。明天会有新的挑战。",
  yourClass: "你的班级",
  everyone: "所有人",
};

export const twists: Catalogue["twists"] = {
  tetris: {
    rubble: ["碎石堆", "在八行灰色方块上玩两分钟。"],
    twins: ["双胞胎", "两分钟，每个方块都连来两次。"],
    fast: ["全速", "在第 7 级玩两分钟，得分是七倍。"],
    sticks: ["长条多多", "两分钟，长条是平时的三倍。"],
    flood: ["洪水", "两分钟，灰色行不断从下面升起。"],
    noSticks: ["没有长条", "两分钟，一根长条也没有。"],
  },
  invaders: {
    spread: ["三连发", "三波敌人，你总是一次射出三发。"],
    noShields: ["无处可躲", "三波敌人，没有掩体。"],
    pierce: ["一穿到底", "三波敌人，每一发都能穿透。"],
    ghosts: ["幽灵之夜", "两波全是幽灵，接着是一艘母舰。"],
    ships: ["母舰来袭", "连续三艘，你的速射永不用完。"],
    oneLife: ["一条命", "三波敌人，开始时只有一条命。"],
  },
  bonfire: {
    wildfire: ["野火", "用火花喷射点燃整个庭院。"],
    pinball: ["弹珠台", "你的火球在冰封湖上反弹、分裂。"],
    storm: ["雷雨", "在熔炉里用长枪、闪电和流星作战。"],
    orbit: ["环绕", "三颗火星绕着你，一路打到寒星。"],
    noFlasks: ["没有药水", "只有打倒敌人才能恢复生命。"],
    dancer: ["火之舞", "闪避会留下火焰，还能让时间变慢。"],
  },
};
