// The settings of stories, with the forms of their words that the sentences need.
import type { Crowd, Good, Pack, Pairing, Supply } from "../../../../../engines/maths/mod.ts";
import { settingsOf } from "../../../story_settings.ts";

export const crowd = settingsOf<Crowd>()(["thing", "unit", "here", "there", "arrived", "left"], {
  books: ["书", "本", "图书馆里", "教室里", "还回", "借出"],
  bees: ["蜜蜂", "只", "蜂箱里", "草地上", "飞来", "飞走"],
  sheep: ["羊", "只", "草地上", "山坡上", "跑来", "跑走"],
  cars: ["汽车", "辆", "停车场里", "马路上", "开来", "开走"],
  passengers: ["乘客", "名", "火车上", "站台上", "上来", "下去"],
  fish: ["鱼", "条", "湖里", "河里", "游来", "游走"],
  birds: ["小鸟", "只", "树上", "屋顶上", "飞来", "飞走"],
  ducks: ["鸭子", "只", "池塘里", "岸上", "游来", "游走"],
  children: ["小朋友", "个", "操场上", "礼堂里", "跑来", "离开"],
  apples: ["苹果", "个", "商店里", "仓库里", "运来", "卖出"],
  boats: ["船", "艘", "港口里", "海湾里", "开来", "开走"],
  balloons: ["气球", "个", "礼堂里", "花园里", "送来", "破"],
});

export const pack = settingsOf<Pack>()(["thing", "unit", "box", "inside", "hold"], {
  eggs: ["鸡蛋", "个", "个盒子", "里", "装"],
  pencils: ["铅笔", "支", "个笔筒", "里", "放"],
  campers: ["小朋友", "个", "顶帐篷", "里", "住"],
  chairs: ["椅子", "把", "间教室", "里", "放"],
  stickers: ["贴纸", "张", "页纸", "上", "贴"],
  flowers: ["花", "朵", "个花瓶", "里", "插"],
  buns: ["面包", "个", "个托盘", "上", "放"],
  books: ["书", "本", "层书架", "上", "放"],
  beads: ["珠子", "颗", "条绳子", "上", "穿"],
  oranges: ["橘子", "个", "个袋子", "里", "装"],
  riders: ["乘客", "名", "艘小船", "上", "坐"],
  fish: ["鱼", "条", "个鱼缸", "里", "养"],
});

export const pairing = settingsOf<Pairing>()(["one", "other"], {
  outfits: ["帽子", "围巾"],
  sandwiches: ["面包", "馅料"],
  ices: ["甜筒", "冰激凌"],
});

export const good = settingsOf<Good>()(["thing", "unit"], {
  notebooks: ["笔记本", "本"],
  tickets: ["门票", "张"],
  plants: ["花", "盆"],
  kites: ["风筝", "个"],
  melons: ["西瓜", "个"],
  puzzles: ["拼图", "盒"],
});

export const supply = settingsOf<Supply>()(["stuff", "user"], {
  rice: ["米", "餐厅"],
  flour: ["面粉", "面包店"],
  milk: ["牛奶", "咖啡店"],
  paint: ["油漆", "工厂"],
  ribbon: ["彩带", "礼品店"],
  string: ["绳子", "花店"],
});
