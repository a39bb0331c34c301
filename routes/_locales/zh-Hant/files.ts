import type { files as english } from "../en/files.ts";

export const files: typeof english = {
  refusals: {
    tooLarge: (megabytes) => `檔案超過了 ${megabytes} MB 的上限。請拆成幾個較小的檔案。`,
    unpacksTooLarge: (megabytes) => `這個檔案解壓縮後超過了 ${megabytes} MB 的上限。請把需要的內容複製到新檔案裡。`,
    tooManyCells: "這個活頁簿有內容的儲存格超過了 50,000 個。請把需要的儲存格複製到新活頁簿裡。",
    unknownFormat: "這不是文字檔、Word 檔（.docx）或活頁簿（.xlsx、.xls、.ods）。請另存為其中一種，或直接貼上內容。",
    damaged: "這個檔案已損毀或不完整。請重新儲存，或直接貼上內容。",
    locked: "這個檔案設有密碼。請另存一份沒有密碼的，或直接貼上內容。",
  },
  encoding: (name) => `檔案沒有註明編碼，已按 ${name} 讀取。如有亂碼，請先選擇檔案的語言，再重新選擇檔案。`,
  language: "檔案的語言",
  anyLanguage: "不清楚",
  whichSheet: "這個活頁簿有多張工作表。要讀取哪一張？",
  margins: (text) => `頁首和頁尾沒有讀入。如果學生需要其中的內容，請加到內文裡：${text}`,
};
