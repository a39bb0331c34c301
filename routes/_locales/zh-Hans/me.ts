import type { Catalogue } from "../catalogues.ts";

export const me: Catalogue["me"] = {
  back: "返回我的页面",
  draw: "抽一个昵称",
  redraw: "换一个昵称",
  nothingYet: "还没有保存任何内容",
  nothingYetNote: "存档、个人最佳、练习记录和班级都会显示在这里。",
  notOnDevice: "这位玩家不在这台设备上，所以没有做任何更改。",
  deviceFull: (most: number): string => `一台设备最多容纳 ${most} 位玩家。请先移除一位再添加。`,
  inClass: "这位玩家属于一个班级。在其他设备上请使用登录卡；要抹去数据，请告诉老师。",
  done: {
    removed: "这位玩家已离开这台设备。用恢复码可以找回。",
    replaced: "新的恢复码已生效，旧的已失效。",
    recovered: "这位玩家和保存的所有内容已来到这台设备。",
  },
  players: {
    title: "谁在玩？",
    note: "如果几个人共用这台设备，请给每人添加一位玩家，进度就不会混在一起。",
    next: "接下来谁玩？",
    playing: "正在玩",
    add: "添加玩家",
  },
  recovery: {
    sectionTitle: "其他设备",
    title: "恢复码",
    show: "显示我的恢复码",
    how: (name: string): string =>
      `要在其他设备上以 ${name} 的身份继续，请在那台设备上扫码，或在“我的页面”输入恢复码。`,
    qr: "恢复链接的二维码",
    keepSecret: "请勿告诉别人：拿到恢复码的人可以查看、修改和删除这位玩家的一切。",
    useTitle: "把玩家添加到这台设备",
    use: "使用恢复码",
    useNote: "输入其他设备上的恢复码，就能把那位玩家带到这里。",
    badForm: (length: number): string => `恢复码由 ${length} 个字母和数字组成。请检查有没有遗漏。`,
    unknown: "没有玩家使用这个恢复码。请逐个字符检查；这位玩家也可能已被删除。",
    removeTitle: "离开这台设备",
    removeNote: "不会删除任何内容，但只有上面的恢复码能找回这位玩家。请先抄下来。",
    remove: "从这台设备移除这位玩家",
  },
  newCode: {
    offer: "换一个新恢复码",
    title: "新的恢复码",
    writeDown: "先把这个恢复码记下来，再按按钮。",
    effect:
      "保存的所有内容都会保留。旧恢复码将失效，你的其他设备需要输入新的。如果你创建过班级链接，它们的成绩链接也会失效，但仍可从“我的页面”打开这些班级。",
    use: "使用新恢复码",
  },
  data: {
    title: "你的数据",
    note: "你可以下载这位玩家的全部数据，也可以删除。",
    none: "没有保存任何关于你的内容。",
    whatIsStored: "保存什么，保存多久",
    download: "下载我的数据",
    delete: "删除我的数据",
    confirmTitle: (name: string): string => `要删除 ${name} 的全部数据吗？`,
    confirmNote: "所有设备上的存档、记录、成绩、回放、对局和班级都会删除，无法找回。这台设备上的其他玩家不受影响。",
    deleted: (name) => `“${name}”和他的所有数据都已删除。`,
    confirm: "永久删除",
  },
};

export const privacy: Catalogue["privacy"] = {
  summary: "Recess 没有账号、广告和跟踪，也不从其他网站加载任何内容。只是浏览的话，不会保存任何东西。",
  cookiesTitle: "Cookie",
  cookies: (days: number): string =>
    `第一次保存内容时，Cookie 会得到一个代表你的随机码。网站只保存这个随机码的指纹。如果你选择了语言，另一个 Cookie 会记住它。做算术题时，还有一个 Cookie 会记住你的时区。每个 Cookie 自最近一次设置起保留 ${days} 天。另有几个 Cookie 把一个词或代码带到下一页，最多保留一小时。`,
  progressTitle: "存档和进度",
  progress: (days: number): string =>
    `抽到的昵称、存档、个人最佳和练习记录，自各自最后一次更改起最多保留 ${days} 天。存档和记录只有你自己能看到。`,
  matchesTitle: "和朋友的对局",
  matches: (days: number): string => `对局包含两个昵称和着法。有链接的人都可以观看。${days} 天没人落子就会删除。`,
  scoresTitle: "排行榜",
  scores: (days: number): string =>
    `上榜的成绩和回放会以抽到的昵称公开，最多保留 ${days} 天。任何人都不能在那里输入名字。`,
  classes: (days: number): string =>
    `学生输入的姓名、答案和用时会显示给老师。老师移除时即删除，否则 ${days} 天后随测验一起删除，除非老师把它保留为班级。Cookie 记录哪位学生在使用这台设备，以及谁的测验尚未完成。`,
  deviceTitle: "在你的设备上",
  device: "浏览器会保存游戏设置、还没提交的答案和还没上传的存档。",
  deletedTitle: "删除与备份",
  backups: (least, most) =>
    `网站每运行一天，就做一份不公开的备份。你删除的内容会在较早的备份里再保留 ${least} 个运行日；在经常关机的电脑上最多 ${most} 个。在这样的电脑上，数据到期也会比本页所说的晚大约七个使用日。`,
  noBackups: "本站不做每日备份，所以你删除的内容不会留在这类备份里。",
  logsTitle: "日志",
  logs:
    "失败的请求会记下时间和类型，不含网络地址、Cookie 或链接。网络地址只在内存中计数以防滥用，从不保存。架设本站的公司或学校可能另有自己的日志和备份。",
  controlTitle: "由你决定",
  control: "在“我的页面”可以下载你的全部数据，或立即删除。",
};
