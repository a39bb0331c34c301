import type { files as english } from "../en/files.ts";

export const files: typeof english = {
  refusals: {
    tooLarge: (megabytes) => `파일이 ${megabytes} MB 제한보다 큽니다. 더 작은 파일로 나누세요.`,
    unpacksTooLarge: (megabytes) =>
      `압축을 풀면 이 파일은 ${megabytes} MB 제한보다 큽니다. 필요한 부분만 새 파일에 복사하세요.`,
    tooManyCells: "이 통합 문서에는 내용이 있는 셀이 50,000개보다 많습니다. 필요한 셀만 새 문서에 복사하세요.",
    unknownFormat:
      "텍스트 파일, Word 파일(.docx), 통합 문서(.xlsx, .xls, .ods)가 아닙니다. 이 중 하나로 저장하거나 내용을 붙여 넣으세요.",
    damaged: "파일이 손상되었거나 중간에 잘렸습니다. 다시 저장하거나 내용을 붙여 넣으세요.",
    locked: "암호가 걸린 파일입니다. 암호 없이 사본을 저장하거나 내용을 붙여 넣으세요.",
  },
  encoding: (name) =>
    `파일에 인코딩 정보가 없어 ${name}(으)로 읽었습니다. 글자가 깨졌다면 파일의 언어를 고른 뒤 파일을 다시 선택하세요.`,
  language: "파일의 언어",
  anyLanguage: "모름",
  whichSheet: "이 통합 문서에는 시트가 여러 개 있습니다. 어느 시트를 읽을까요?",
  margins: (text) => `머리글과 바닥글은 읽지 않았습니다. 학생에게 필요한 내용이 있으면 본문에 넣어 주세요: ${text}`,
};
