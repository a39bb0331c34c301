import type { Catalogue } from "../catalogues.ts";

export const family: Catalogue["family"] = {
  title: "我的家庭",
  intro: "每个孩子每天有五分钟适合其年龄的练习。点一下自己的名字就能开始，不用 PIN 码或代码。",
  firstName: "名字",
  age: "年龄",
  playsAs: "在本设备上的玩家",
  newPlayer: "新玩家",
  gamesAfter: "练习完才能玩游戏",
  create: "开始",
  noAge: "请选择年龄。",
  playerTwice: "另一个孩子已经选了这个玩家。",
  practised: "本周的练习",
  whoPlays: "谁来玩？",
  child: (place) => `第 ${place} 个孩子`,
  instead: {
    term: {
      tabs: {
        work: "本周",
        marks: "成绩",
        pupils: "孩子",
      },
      start: {
        className: "名称",
      },
      done: {
        created: "家庭已建好。请保存页面底部的链接和 PIN 码。",
        removed: "孩子的名字和作业已删除。",
      },
      pupils: {
        add: "添加孩子",
        remove: "移除这个孩子",
        about: "这个孩子",
      },
      lock: {
        title: "家长专用",
        why: "孩子在使用这台设备，所以您的页面已锁定。",
        pin: "家长 PIN 码",
        pupil: "谁来玩？",
        forgotten: "忘记了？请在另一台设备上打开您的链接，到“设置”中查看。",
      },
      settings: {
        games: "孩子可以玩游戏的时间",
        gameRules: {
          afterWork: "做完今天的练习后",
        },
        link: "家长链接",
        linkForAll: "请妥善保存。在另一台设备上打开它，孩子就也能在那里玩。",
        pinHint: "请记下来。孩子在这台设备上玩过之后就需要它。",
        data: "家庭的数据",
      },
      colleague: {
        title: "与另一位大人共用",
      },
      desk: {
        next: "换人",
        back: "回到我的今天",
        mine: "我的今天",
        gamesLater: "做完今天的练习就能玩游戏。",
        noGames: "游戏现在关闭了。",
      },
      pupilCount: (children) => `${children} 个孩子`,
    },
    classes: {
      pupil: {
        handedIn: "你的答案已保存。",
      },
      results: {
        pupils: "孩子",
      },
      settings: {
        delete: "删除家庭的数据",
      },
    },
  },
};
