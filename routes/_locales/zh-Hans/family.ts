import type { Catalogue } from "../catalogues.ts";

const childCount = (children: number): string => `${children} 个孩子`;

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
        replaced: "已生成新的链接和家长 PIN 码，旧的已失效。",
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
        replaceHow: "将生成新的链接和 PIN 码。其他设备要打开新链接后才能再用。",
        kept: (days) => `自最后一次使用起保留 ${days} 天。`,
      },
      desk: {
        next: "换人",
        back: "回到我的今天",
        mine: "我的今天",
        gamesLater: "做完今天的练习就能玩游戏。",
        noGames: "游戏现在关闭了。",
      },
      pupilCount: childCount,
      work: {
        practiceHint: "截止前每天五分钟，难度因人而异。可以勾选要加入口算的知识点。",
        ownLevel: "按每个孩子的水平出题",
        leaveOut: "排除部分孩子",
        sample: "这是示例。每个孩子的题目各不相同，交卷后立即看到讲解。",
        questionsFixed: "孩子已经拿到题目，不能再更改。",
        started: "已有孩子开始作答，题目保持不变。再次保存可更改其余内容。",
        paperHint: "填写每个孩子答对的题数，其余留空。",
        answersShown: "孩子可以看到答案。",
        answersHidden: "孩子只能看到对错。",
        levelsDiffer: "不能既按各自水平出题又做同样的题。请取消其中一项。",
        nothingMissed: "这些孩子没有需要巩固的错题。",
      },
      marks: {
        skillsKey: "每个知识点显示该孩子最近两次成绩的合计。",
        noHelp: "目前没有。孩子做作业和练习后，这里会有内容。",
      },
      week: {
        chosen: "指定孩子",
      },
      yearEnd: {
        moveUpHow: "升级后每个孩子长一岁，练习记录和游戏存档都会保留。",
      },
      support: {
        hint: "对这个孩子的所有作业都有效。",
      },
      door: {
        nameHint: "请家长在这台设备上打开家长链接，之后点一下名字就行。",
      },
      pins: {
        mismatch: "名字和 PIN 码对不上。请家长在这台设备上打开家长链接。",
        classWait: (minutes) => `输错的次数太多了。请 ${minutes} 分钟后再试。`,
      },
      errors: {
        tooMuchWork: (most) => `最多只能有 ${most} 项作业。请先移除旧的。`,
        nothingToCopy: "没有可以复制过去的作业。",
        noPupil: "这个孩子已不在名单中。",
        signedOut: "请返回，先点一下你的名字。",
      },
    },
    classes: {
      pupil: {
        handedIn: "你的答案已保存。",
      },
      results: {
        pupils: "孩子",
        pupilCount: childCount,
      },
      settings: {
        delete: "删除家庭的数据",
      },
      errors: {
        attemptGone: "这份测验已经没有了，请告诉家长。",
      },
      share: {
        pages: "我的家庭",
      },
    },
    shell: {
      signedOut: {
        why: "你已退出登录，因为家长把你移出了名单。",
        classGone: "你的家庭页面已被删除。",
      },
    },
    me: {
      inClass: "这个玩家属于你的家庭。要换设备或删除数据，请找家长。",
      nothingYetNote: "游戏存档、个人最佳和答题记录会显示在这里。",
    },
  },
};
