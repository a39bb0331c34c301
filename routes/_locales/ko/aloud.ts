import type { Catalogue } from "../catalogues.ts";

export const aloud: Catalogue["aloud"] = {
  button: "소리 내어 읽기",
  signs: {
    "+": "더하기",
    "−": "빼기",
    "×": "곱하기",
    "÷": "나누기",
    "=": "은",
    "≈": "은 약",
    "<": "보다 큰 수는",
    ">": "보다 작은 수는",
    "□": "몇",
    "○": "그리고",
    "²": "의 제곱",
    "³": "의 세제곱",
    "(": "괄호 열고",
    ")": "괄호 닫고",
  },
  negative: "마이너스",
  remainder: "나머지",
  fraction: (above, below) => `${below}분의 ${above}`,
  mixed: (whole, part) => `${whole}, ${part}`,
};
