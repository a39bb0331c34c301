import type { files as english } from "../en/files.ts";

export const files: typeof english = {
  refusals: {
    tooLarge: (megabytes) => `文件超过了 ${megabytes} MB 的上限。请拆成几个较小的文件。`,
    unpacksTooLarge: (megabytes) => `这个文件解压后超过了 ${megabytes} MB 的上限。请把需要的内容复制到新文件里。`,
    tooManyCells: "这个工作簿有内容的单元格超过了 50,000 个。请把需要的单元格复制到新工作簿里。",
    unknownFormat:
      "这不是文本文件、Word 文件（.docx）或工作簿（.xlsx、.xls、.ods）。请另存为其中一种，或直接粘贴内容。",
    damaged: "这个文件已损坏或不完整。请重新保存，或直接粘贴内容。",
    locked: "这个文件设有密码。请另存一份没有密码的，或直接粘贴内容。",
  },
  encoding: (name) => `文件没有注明编码，已按 ${name} 读取。如有乱码，请先选择文件的语言，再重新选择文件。`,
  language: "文件的语言",
  anyLanguage: "不清楚",
  whichSheet: "这个工作簿有多张工作表。要读取哪一张？",
  margins: (text) => `页眉和页脚没有读入。如果学生需要其中的内容，请加到正文里：${text}`,
};
