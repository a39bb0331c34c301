import type { Catalogue } from "../catalogues.ts";

export const aloud: Catalogue["aloud"] = {
  button: "朗讀",
  signs: {
    "+": "加",
    "−": "減",
    "×": "乘以",
    "÷": "除以",
    "=": "等於",
    "≈": "約等於",
    "<": "小於",
    ">": "大於",
    "□": "多少",
    "○": "和",
    "²": "的平方",
    "³": "的立方",
    "(": "左括號",
    ")": "右括號",
  },
  negative: "負",
  remainder: "餘",
  fraction: (above, below) => `${below}分之${above}`,
  mixed: (whole, part) => `${whole}又${part}`,
};
