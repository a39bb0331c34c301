import type { quizEngine as english } from "../en/quiz_engine.ts";

const anyOf = new Intl.ListFormat("zh-Hant", { type: "disjunction" });

export const quizEngine: typeof english = {
  outOfRange: (least, most) => `請輸入 ${least} 到 ${most} 之間的整數。`,
  options: {
    rangeReversed: "最小數不能大於最大數。",
    secondRangeIsWhole: "第二個數的範圍只用於整數。請清空它，或取消乘法表和分數。",
    noOperators: "請至少選擇 +、−、×、÷ 其中一種。",
    tableOutsideRange: "所選的乘法表超出了數字範圍。請擴大範圍，或取消該乘法表。",
    tablesNeedProducts: "乘法表需要 × 或 ÷。請選擇其中一種，或取消乘法表。",
    tablesWithFractions: "乘法表只使用整數。請關閉分數，或取消乘法表。",
    noRoomForFractions: "使用帶分數時，最大數必須大於最小數。",
  },
  tooFew: (available, ways) =>
    `依這些設定${available === 0 ? "無法出題" : `只能出 ${available} 道不同的題目`}。請${anyOf.format(ways)}。`,
  widen: {
    range: "擴大數字範圍",
    maxResult: "提高結果上限",
    tables: "多選幾個乘法表",
    carrying: "不限制進位和退位",
    operators: "增加運算種類",
    maxOperators: "增加每題的運算符號個數",
    brackets: "允許使用括號",
    count: "減少題數",
  },
  repeats: (distinct) => `依這些設定只能出 ${distinct} 道不同的題目，因此題目會打亂順序後重複出現。`,
  hints: {
    unreduced: "答對了，還可以再化簡。",
    notOption: "請從給出的選項中選。",
    notOrder: "從 1 開始，給每一個標上不同的序號。",
    notTime: "這不是時刻。請寫出時和分，如 4:35。",
    notRatio: "比要用兩個數表示，如 2 : 3。",
    simplestRatio: "比值是對的，但還不是最簡整數比。",
    notPoint: "一個點要用兩個數表示：先橫後直。",
    lowest: "大小是對的，但還不是最簡分數。",
    decimal: "大小是對的，請寫成小數。",
    fraction: "大小是對的，請寫成分數。",
    improper: "大小是對的，請寫成假分數，如 7/4。",
    mixed: "大小是對的，請寫成帶分數，如 1 3/4。",
    unreadable: "這不是一個數。請寫成 7、2.5、3/8 或 2 3/8 的形式。",
  },

  noQuestions: "找不到題目。請每行寫一題，例如 12 + 7 =",
  heading: "已視為標題略過",
  roles: {
    title: "練習卷的標題",
    heading: "小標題或作答說明，學生也會看到",
    furniture: "已略過：姓名、日期之類",
    key: "答案的一部分",
    continued: "上一題的一部分",
  },
  unchecked: "這是原卷給的答案，未經核對",
  disagrees: (stated, answer) => `檔案中寫的是 ${stated}，但正確答案是 ${answer}。`,
  guesses: {
    numbered: "每行開頭的數已視為題號。如果它是算式的一部分，請用 1) 2) 3) 為各行編號。",
    unnumbered: "每行開頭的數已視為算式的一部分。如果它是題號，請寫成 1) 2) 3)。",
  },
  atColumn: (column, cause) => `${cause}（第 ${column} 個字元）`,
  unknownCharacter: (found) => `「${found}」不是數字、運算符號或括號。`,
  mayBeEncoding: (name) => `原因可能是檔案的編碼，目前按 ${name} 讀取。`,
  problems: {
    lineTooLong: "這一行超過 1000 個字元的上限。",
    tooDeep: "括號超過 50 層的上限。",
    numberExpected: "缺少一個數。",
    operatorExpected: "缺少 + 或 × 之類的運算符號。",
    unclosedBracket: "這個括號缺少對應的右括號。",
    unopenedBracket: "這個括號缺少對應的左括號。",
    badNumber: "這個數的寫法不對，應寫成 12、2.5、3/8 或 2'3/8 的形式。",
    unclearComma: "這個逗號的意思不明確。小數請用小數點，答案請寫在 = 後面。",
    divisionByZero: "除數不能是 0。",
    noOperator: "這一行沒有運算符號，不需要計算。",
    severalBlanks: "每題只能有一個空格。",
    blankWithoutResult: "填充題需要寫出結果，例如 3 + □ = 7。",
    noSingleAnswer: "這個空格沒有唯一的答案。",
    severalEquals: "這一行有多個等號。請每行只寫一題。",
    mixedUnits: "這些單位不能一起計算。請使用同一類單位，並替空格寫上單位。",
    badPower: "次方的底數必須已知，指數必須是較小的整數，分數要加括號。",
    badRemainder: "只有整數除以整數才有餘數。",
    clockTime: "這像是時刻，這裡無法計算。如果是除法，請寫 ÷。",
    unclearAnswer: "考卷上的這個答案無法用來批改。請給一個數、一個時刻或一個詞。",
    notAsInstructed: "這一題無法依上面的要求作答。",
    longInstructions: "一題上方的說明超過了 2,000 個字元的上限。",
    dateCell: "試算表似乎把分數變成了日期。請把儲存格設為文字格式，再重新輸入。",
    unreadPart: "這一行有圖片或其他不是文字的內容，用 ▣ 表示。請把它打出來，或刪去 ▣。",
    damagedText: "有些字元與檔案的編碼不符。請指定檔案的語言，或另存為 UTF-8。",
    unclearKey: "答案不全，無法確定這些答案對應哪些題。請加上題號和所屬部分的標題。",
    noAnswerGiven: "文字題需要給出答案。請寫在最後，如「答案：24」。",
    strayAnswer: "上面沒有與這個答案對應的題目。",
  },

  command: {
    help: `用法：deno task quiz -n N -m LO HI [-o K] [-c] [-b]   出題
      deno task quiz --skill ID -n N                  依學習重點出題
      deno task quiz skills                           列出學習重點
      deno task quiz solve FILE                       計算檔案中的題目
      deno task quiz grade QUESTIONS ANSWERS          批改答案檔

  -n N              題數，1 到 10000
  -m LO HI          題目中每個數的範圍，0 到 1000
  -o K              每題最多的運算符號個數，1 到 10（預設為 1）
  -c                允許 × 和 ÷
  -b                允許括號
  --max-result MAX  每一步及答案的上限（預設為 HI × HI，至少 100）
  --fractions       允許範圍內的分數和帶分數
  --level LEVEL     --skill 的級別（見 skills 列表）
  --seed SEED       種子和設定相同，題目就相同
  --out FILE        寫入檔案
  --no-answers      不輸出答案
  --decimals        solve 時，小數題用小數作答
  --language CODE   用於 solve 或 grade：非 Unicode 檔案的語言
  --sheet NAME      用於 solve 或 grade：活頁簿中的工作表
  --help            顯示本說明

檔名 - 代表標準輸入。`,
    usage: (form) => `用法：deno task quiz ${form}`,
    unknownFlag: (found, known) => `無法辨識「${found}」。可用的參數：${known}`,
    required: (flag, accepts) => `必須提供 ${flag}，其值應為${accepts}。`,
    missingValue: (flag, accepts) => `${flag} 缺少值，其值應為${accepts}。`,
    badValue: (flag, accepts, found) => `${flag} 的值應為${accepts}，而不是「${found}」。`,
    wholeNumber: (least, most) => `一個 ${least} 到 ${most} 之間的整數`,
    range: (least, most) => `兩個 ${least} 到 ${most} 之間的整數（較小的在前）`,
    fileName: "檔案名稱",
    skillId: "一個學習重點的 ID，或用逗號隔開的多個（見 deno task quiz skills）",
    levelNeedsSkill: "--level 須與 --skill 同用。",
    notWithSkill: (flag) => `--skill 會自行選數，不能與 ${flag} 同用。`,
    fractionsNeedRoom: "使用 --fractions 時，範圍（-m）的第二個數必須大於第一個數。",
    oneStandardInput: "兩個檔案中只能有一個是標準輸入（-）。",
    encoding: (name) => `提示：檔案已按 ${name} 讀取。如有亂碼，請用 --language 指定它的語言。`,
    whichSheet: (names) => `活頁簿有多張工作表。請用 --sheet 選擇一張：${names}`,
    noSuchSheet: (name, names) => `沒有名為「${name}」且有內容的工作表。現有：${names}`,
    cannotRead: (cause) => `無法讀取檔案：${cause}。`,
    cannotWrite: (cause) => `無法寫入檔案：${cause}。`,
    notFound: "檔案或資料夾不存在",
    isFolder: "這是一個資料夾",
    notPermitted: "沒有權限",
    note: (line, text) => `第 ${line} 行：提示：${text}`,
    warning: (line, text) => `第 ${line} 行：警告：${text}`,
    error: (line, text) => `第 ${line} 行：錯誤：${text}`,
    unanswered: (numbers) => `未作答，以答錯計：${numbers}`,
    strayAnswer: "這個答案沒有對應的題目。",
  },
};
