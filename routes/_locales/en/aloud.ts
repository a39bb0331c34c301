/** What a voice says for signs, which it would otherwise skip or spell out. */
export const aloud = {
  button: "Read aloud",
  signs: {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "=": "equals",
    "≈": "is about",
    "<": "is less than",
    ">": "is greater than",
    "□": "what",
    "○": "compared with",
    "²": "squared",
    "³": "cubed",
    "(": "open bracket",
    ")": "close bracket",
  },
  negative: "minus",
  remainder: "remainder",
  fraction: (above: string, below: string): string => `${above} over ${below}`,
  mixed: (whole: string, part: string): string => `${whole} and ${part}`,
};
