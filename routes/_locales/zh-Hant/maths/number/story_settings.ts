// The settings of stories, with the forms of their words that the sentences need.
import type { Crowd, Good, Pack, Pairing, Supply } from "../../../../../engines/maths/mod.ts";
import { settingsOf } from "../../../story_settings.ts";

export const crowd = settingsOf<Crowd>()(["thing", "unit", "here", "there", "arrived", "left"], {
  books: ["書", "本", "圖書館裡", "教室裡", "還回", "借出"],
  bees: ["蜜蜂", "隻", "蜂箱裡", "草地上", "飛來", "飛走"],
  sheep: ["羊", "隻", "草地上", "山坡上", "跑來", "跑走"],
  cars: ["汽車", "輛", "停車場裡", "馬路上", "開來", "開走"],
  passengers: ["乘客", "名", "火車上", "月台上", "上來", "下去"],
  fish: ["魚", "條", "湖裡", "河裡", "游來", "游走"],
  birds: ["小鳥", "隻", "樹上", "屋頂上", "飛來", "飛走"],
  ducks: ["鴨子", "隻", "池塘裡", "岸上", "游來", "游走"],
  children: ["小朋友", "個", "操場上", "禮堂裡", "跑來", "離開"],
  apples: ["蘋果", "個", "商店裡", "倉庫裡", "運來", "賣出"],
  boats: ["船", "艘", "港口裡", "海灣裡", "開來", "開走"],
  balloons: ["氣球", "個", "禮堂裡", "花園裡", "送來", "破"],
});

export const pack = settingsOf<Pack>()(["thing", "unit", "box", "inside", "hold"], {
  eggs: ["雞蛋", "個", "個盒子", "裡", "裝"],
  pencils: ["鉛筆", "支", "個筆筒", "裡", "放"],
  campers: ["小朋友", "個", "頂帳篷", "裡", "住"],
  chairs: ["椅子", "把", "間教室", "裡", "放"],
  stickers: ["貼紙", "張", "頁紙", "上", "貼"],
  flowers: ["花", "朵", "個花瓶", "裡", "插"],
  buns: ["麵包", "個", "個托盤", "上", "放"],
  books: ["書", "本", "層書架", "上", "放"],
  beads: ["珠子", "顆", "條繩子", "上", "穿"],
  oranges: ["橘子", "個", "個袋子", "裡", "裝"],
  riders: ["乘客", "名", "艘小船", "上", "坐"],
  fish: ["魚", "條", "個魚缸", "裡", "養"],
});

export const pairing = settingsOf<Pairing>()(["one", "other"], {
  outfits: ["帽子", "圍巾"],
  sandwiches: ["麵包", "餡料"],
  ices: ["甜筒", "冰淇淋"],
});

export const good = settingsOf<Good>()(["thing", "unit"], {
  notebooks: ["筆記本", "本"],
  tickets: ["門票", "張"],
  plants: ["花", "盆"],
  kites: ["風箏", "個"],
  melons: ["西瓜", "個"],
  puzzles: ["拼圖", "盒"],
});

export const supply = settingsOf<Supply>()(["stuff", "user"], {
  rice: ["米", "餐廳"],
  flour: ["麵粉", "麵包店"],
  milk: ["牛奶", "咖啡店"],
  paint: ["油漆", "工廠"],
  ribbon: ["彩帶", "禮品店"],
  string: ["繩子", "花店"],
});
