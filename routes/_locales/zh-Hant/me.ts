import type { Catalogue } from "../catalogues.ts";

export const me: Catalogue["me"] = {
  back: "回到我的頁面",
  draw: "抽一個暱稱",
  redraw: "換一個暱稱",
  nothingYet: "還沒有儲存任何內容",
  nothingYetNote: "存檔、個人最佳、練習紀錄和班級都會顯示在這裡。",
  notOnDevice: "這位玩家不在這台裝置上，因此沒有做任何變更。",
  deviceFull: (most: number): string => `一台裝置最多容納 ${most} 位玩家。請先移除一位再新增。`,
  inClass: "這位玩家屬於一個班級。在其他裝置上請使用登入卡；要抹除資料，請告訴老師。",
  done: {
    removed: "這位玩家已離開這台裝置。用復原碼可以找回。",
    replaced: "新的復原碼已生效，舊的已失效。",
    recovered: "這位玩家和儲存的所有內容已來到這台裝置。",
  },
  players: {
    title: "誰在玩？",
    note: "如果幾個人共用這台裝置，請替每個人新增一位玩家，進度就不會混在一起。",
    next: "接下來誰玩？",
    playing: "正在玩",
    add: "新增玩家",
  },
  recovery: {
    sectionTitle: "其他裝置",
    title: "復原碼",
    show: "顯示我的復原碼",
    how: (name: string): string =>
      `要在其他裝置上以 ${name} 的身分繼續，請用那台裝置掃描，或在「我的頁面」輸入復原碼。`,
    qr: "復原連結的 QR 碼",
    keepSecret: "請不要告訴別人：拿到復原碼的人可以查看、修改和刪除這位玩家的一切。",
    useTitle: "把玩家加到這台裝置",
    use: "使用復原碼",
    useNote: "輸入其他裝置上的復原碼，就能把那位玩家帶到這裡。",
    badForm: (length: number): string => `復原碼由 ${length} 個字母和數字組成。請檢查有沒有遺漏。`,
    unknown: "沒有玩家使用這個復原碼。請逐字檢查；這位玩家也可能已被刪除。",
    removeTitle: "離開這台裝置",
    removeNote: "不會刪除任何內容，但只有上面的復原碼能找回這位玩家。請先抄下來。",
    remove: "從這台裝置移除這位玩家",
  },
  newCode: {
    offer: "換一組新復原碼",
    title: "新的復原碼",
    writeDown: "先把這組復原碼記下來，再按按鈕。",
    effect:
      "儲存的所有內容都會保留。舊復原碼將失效，你的其他裝置需要輸入新的。如果你建立過班級連結，它們的成績連結也會失效，但仍可從「我的頁面」開啟這些班級。",
    use: "使用新復原碼",
  },
  data: {
    title: "你的資料",
    note: "你可以下載這位玩家的全部資料，也可以刪除。",
    none: "沒有儲存任何關於你的內容。",
    whatIsStored: "儲存什麼、保留多久",
    download: "下載我的資料",
    delete: "刪除我的資料",
    confirmTitle: (name: string): string => `要刪除 ${name} 的全部資料嗎？`,
    confirmNote: "所有裝置上的存檔、紀錄、成績、重播、對局和班級都會刪除，無法找回。這台裝置上的其他玩家不受影響。",
    deleted: (name) => `「${name}」和他的所有資料都已刪除。`,
    confirm: "永久刪除",
  },
};

export const privacy: Catalogue["privacy"] = {
  summary: "Recess 沒有帳號、廣告和追蹤，也不從其他網站載入任何內容。只是瀏覽的話，不會儲存任何東西。",
  cookiesTitle: "Cookie",
  cookies: (days: number): string =>
    `第一次儲存內容時，Cookie 會得到一個代表你的隨機碼。網站只保存這個隨機碼的指紋。如果你選擇了語言，另一個 Cookie 會記住它。做算術題時，還有一個 Cookie 會記住你的時區。每個 Cookie 自最近一次設定起保留 ${days} 天。另有幾個 Cookie 把一個詞或代碼帶到下一頁，最多保留一小時。`,
  progressTitle: "存檔與進度",
  progress: (days: number): string =>
    `抽到的暱稱、存檔、個人最佳和練習紀錄，自各自最後一次變更起最多保留 ${days} 天。存檔和紀錄只有你自己看得到。`,
  matchesTitle: "和朋友的對局",
  matches: (days: number): string => `對局包含兩個暱稱和步法。有連結的人都可以觀看。${days} 天沒人下子就會刪除。`,
  scoresTitle: "排行榜",
  scores: (days: number): string =>
    `上榜的成績和重播會以抽到的暱稱公開，最多保留 ${days} 天。任何人都不能在那裡輸入名字。`,
  classes: (days: number): string =>
    `學生輸入的姓名、答案和用時會顯示給老師。老師移除時即刪除，否則 ${days} 天後隨測驗一起刪除，除非老師把它保留為班級。Cookie 記錄哪位學生在使用這台裝置，以及誰的測驗尚未完成。`,
  deviceTitle: "在你的裝置上",
  device: "瀏覽器會保存遊戲設定、還沒送出的答案和還沒上傳的存檔。",
  deletedTitle: "刪除與備份",
  backups: (least, most) =>
    `網站每運作一天，就做一份不公開的備份。你刪除的內容會在較早的備份裡再保留 ${least} 個運作日；在經常關機的電腦上最多 ${most} 個。在這樣的電腦上，資料到期也會比本頁所說的晚大約七個使用日。`,
  noBackups: "本站不做每日備份，所以你刪除的內容不會留在這類備份裡。",
  logsTitle: "記錄檔",
  logs:
    "失敗的請求會記下時間和類型，不含網路位址、Cookie 或連結。網路位址只在記憶體中計數以防濫用，從不儲存。架設本站的公司或學校可能另有自己的記錄檔和備份。",
  controlTitle: "由你決定",
  control: "在「我的頁面」可以下載你的全部資料，或立即刪除。",
};
