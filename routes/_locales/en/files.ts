export const files = {
  refusals: {
    tooLarge: (megabytes: number): string =>
      `The file is larger than the limit of ${megabytes} MB. Split it into smaller files.`,
    unpacksTooLarge: (megabytes: number): string =>
      `Unpacked, this file is larger than the limit of ${megabytes} MB. Copy what you need into a new one.`,
    tooManyCells: "This workbook has more than 50,000 filled cells. Copy the ones that you need into a new one.",
    unknownFormat:
      "This is not a text file, a Word file (.docx) or a workbook (.xlsx, .xls, .ods). Save it as one of those, or paste its text.",
    damaged: "This file is damaged, or was cut short. Save it again, or paste its text.",
    locked: "This file has a password. Save a copy without one, or paste its text.",
  },
  encoding: (name: string): string =>
    `The file does not name its encoding, so it was read as ${name}. If any letters are wrong, choose the file’s language, and then the file again.`,
  language: "The file’s language",
  anyLanguage: "Not known",
  whichSheet: "This workbook has several sheets. Which should be read?",
  margins: (text: string): string =>
    `The header and footer were left out. If pupils need any of this, add it to the text: ${text}`,
};
