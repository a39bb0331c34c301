import type { Catalogue } from "../catalogues.ts";

export const challenge: Catalogue["challenge"] = {
  title: "今日挑戰",
  intro: "一局帶有特別規則的短遊戲，這裡的每個人玩的都一樣。想試幾次都可以，只算最好成績。明天會有新的挑戰。",
  yourClass: "你的班級",
  everyone: "所有人",
};

export const twists: Catalogue["twists"] = {
  tetris: {
    rubble: ["碎石堆", "在八行灰色方塊上玩兩分鐘。"],
    twins: ["雙胞胎", "兩分鐘，每個方塊都連來兩次。"],
    fast: ["全速", "在第 7 級玩兩分鐘，得分是七倍。"],
    sticks: ["長條多多", "兩分鐘，長條是平時的三倍。"],
    flood: ["洪水", "兩分鐘，灰色行不斷從下面升起。"],
    noSticks: ["沒有長條", "兩分鐘，一根長條也沒有。"],
  },
  invaders: {
    spread: ["三連發", "三波敵人，你總是一次射出三發。"],
    noShields: ["無處可躲", "三波敵人，沒有掩體。"],
    pierce: ["一穿到底", "三波敵人，每一發都能穿透。"],
    ghosts: ["幽靈之夜", "兩波全是幽靈，接著是一艘母艦。"],
    ships: ["母艦來襲", "連續三艘，你的速射永不用完。"],
    oneLife: ["一條命", "三波敵人，開始時只有一條命。"],
  },
  bonfire: {
    wildfire: ["野火", "用火花噴射點燃整個庭院。"],
    pinball: ["彈珠台", "你的火球在冰封湖上反彈、分裂。"],
    storm: ["雷雨", "在熔爐裡用長槍、閃電和流星作戰。"],
    orbit: ["環繞", "三顆火星繞著你，一路打到寒星。"],
    noFlasks: ["沒有藥水", "只有打倒敵人才能恢復生命。"],
    dancer: ["火之舞", "閃避會留下火焰，還能讓時間變慢。"],
  },
};
