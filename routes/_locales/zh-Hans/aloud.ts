import type { Catalogue } from "../catalogues.ts";

export const aloud: Catalogue["aloud"] = {
  button: "朗读",
  signs: {
    "+": "加",
    "−": "减",
    "×": "乘",
    "÷": "除以",
    "=": "等于",
    "≈": "约等于",
    "<": "小于",
    ">": "大于",
    "□": "几",
    "○": "和",
    "²": "的平方",
    "³": "的立方",
    "(": "括号",
    ")": "括回",
  },
  negative: "负",
  remainder: "余",
  fraction: (above, below) => `${below}分之${above}`,
  mixed: (whole, part) => `${whole}又${part}`,
};
