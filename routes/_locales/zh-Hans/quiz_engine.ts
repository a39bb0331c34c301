import type { quizEngine as english } from "../en/quiz_engine.ts";

const anyOf = new Intl.ListFormat("zh-Hans", { type: "disjunction" });

export const quizEngine: typeof english = {
  outOfRange: (least, most) => `请输入 ${least} 到 ${most} 之间的整数。`,
  options: {
    rangeReversed: "最小数不能大于最大数。",
    secondRangeIsWhole: "第二个数的范围只用于整数。请清空它，或取消口诀和分数。",
    noOperators: "请至少选择 +、−、×、÷ 中的一种。",
    tableOutsideRange: "所选的乘法表超出了数值范围。请扩大范围，或取消该乘法表。",
    tablesNeedProducts: "乘法表需要 × 或 ÷。请选择其中一种，或取消乘法表。",
    tablesWithFractions: "乘法表只使用整数。请关闭分数，或取消乘法表。",
    noRoomForFractions: "使用带分数时，最大数必须大于最小数。",
  },
  tooFew: (available, ways) =>
    `按这些设置${available === 0 ? "无法出题" : `只能出 ${available} 道不同的题`}。请${anyOf.format(ways)}。`,
  widen: {
    range: "扩大数值范围",
    maxResult: "提高结果上限",
    tables: "多选几个乘法表",
    carrying: "不限制进位和退位",
    operators: "增加运算种类",
    maxOperators: "增加每题的运算符个数",
    brackets: "允许使用括号",
    count: "减少题数",
  },
  repeats: (distinct) => `按这些设置只能出 ${distinct} 道不同的题，因此题目会打乱顺序后重复出现。`,
  hints: {
    unreduced: "答对了，还可以再化简。",
    notOption: "请从给出的选项中选。",
    notOrder: "从 1 开始，给每一个标上不同的序号。",
    notTime: "这不是时刻。请写出时和分，如 4:35。",
    notRatio: "比要用两个数表示，如 2 : 3。",
    simplestRatio: "比值是对的，但还不是最简整数比。",
    notPoint: "一个点要用两个数表示：先横后竖。",
    lowest: "大小是对的，但还不是最简分数。",
    decimal: "大小是对的，请写成小数。",
    fraction: "大小是对的，请写成分数。",
    improper: "大小是对的，请写成假分数，如 7/4。",
    mixed: "大小是对的，请写成带分数，如 1 3/4。",
    unreadable: "这不是一个数。请写成 7、2.5、3/8 或 2 3/8 的形式。",
  },

  noQuestions: "没有找到题目。请每行写一道题，例如 12 + 7 =",
  heading: "已作为标题跳过",
  roles: {
    title: "练习卷的标题",
    heading: "小标题或答题要求，学生也会看到",
    furniture: "已跳过：姓名、日期之类",
    key: "答案的一部分",
    continued: "上一题的一部分",
  },
  unchecked: "这是原卷给的答案，未经核对",
  disagrees: (stated, answer) => `文件中写的是 ${stated}，但正确答案是 ${answer}。`,
  guesses: {
    numbered: "每行开头的数已当作题号。如果它是算式的一部分，请用 1) 2) 3) 给各行编号。",
    unnumbered: "每行开头的数已当作算式的一部分。如果它是题号，请写成 1) 2) 3)。",
  },
  atColumn: (column, cause) => `${cause}（第 ${column} 个字符）`,
  unknownCharacter: (found) => `“${found}”不是数字、运算符或括号。`,
  mayBeEncoding: (name) => `原因可能是文件的编码，目前按 ${name} 读取。`,
  problems: {
    lineTooLong: "这一行超过了 1000 个字符的上限。",
    tooDeep: "括号嵌套超过了 50 层的上限。",
    numberExpected: "缺少一个数。",
    operatorExpected: "缺少 + 或 × 之类的运算符。",
    unclosedBracket: "这个括号缺少对应的右括号。",
    unopenedBracket: "这个括号缺少对应的左括号。",
    badNumber: "这个数的写法不对，应写成 12、2.5、3/8 或 2'3/8 的形式。",
    unclearComma: "这个逗号含义不明。小数请用小数点，答案请写在 = 后面。",
    divisionByZero: "除数不能为 0。",
    noOperator: "这一行没有运算符，无需计算。",
    severalBlanks: "每道题只能有一个空。",
    blankWithoutResult: "填空题需要给出结果，例如 3 + □ = 7。",
    noSingleAnswer: "这个空没有唯一的答案。",
    severalEquals: "这一行有多个等号。请每行只写一道题。",
    mixedUnits: "这些单位不能一起计算。请使用同一类单位，并给空格写上单位。",
    badPower: "乘方的底数必须已知，指数必须是较小的整数，分数要加括号。",
    badRemainder: "只有整数除以整数才有余数。",
    clockTime: "这像是时刻，这里无法计算。如果是除法，请写 ÷。",
    unclearAnswer: "卷子上的这个答案无法用来批改。请给出一个数、一个时刻或一个词。",
    notAsInstructed: "这道题无法按上面的要求作答。",
    longInstructions: "一道题上方的说明超过了 2,000 个字符的上限。",
    dateCell: "表格软件似乎把分数变成了日期。请把单元格设为文本格式，再重新输入。",
    unreadPart: "这一行有图片或其他不是文字的内容，用 ▣ 表示。请把它打出来，或删去 ▣。",
    damagedText: "有些字符与文件的编码不符。请指定文件的语言，或另存为 UTF-8。",
    unclearKey: "答案不全，无法确定这些答案对应哪些题。请加上题号和所属部分的标题。",
    noAnswerGiven: "文字题需要给出答案。请写在末尾，如“答案：24”。",
    strayAnswer: "上面没有与这个答案对应的题目。",
  },

  command: {
    help: `用法：deno task quiz -n N -m LO HI [-o K] [-c] [-b]   出题
      deno task quiz --skill ID -n N                  按知识点出题
      deno task quiz skills                           列出知识点
      deno task quiz solve FILE                       计算文件中的题目
      deno task quiz grade QUESTIONS ANSWERS          批改答案文件

  -n N              题数，1 到 10000
  -m LO HI          题目中每个数的范围，0 到 1000
  -o K              每题最多的运算符个数，1 到 10（默认为 1）
  -c                允许 × 和 ÷
  -b                允许括号
  --max-result MAX  每一步及答案的上限（默认为 HI × HI，至少 100）
  --fractions       允许范围内的分数和带分数
  --level LEVEL     --skill 的级别（见 skills 列表）
  --seed SEED       种子和设置相同，题目就相同
  --out FILE        写入文件
  --no-answers      不输出答案
  --decimals        solve 时，小数题用小数作答
  --language CODE   用于 solve 或 grade：非 Unicode 文件的语言
  --sheet NAME      用于 solve 或 grade：工作簿中的工作表
  --help            显示本说明

文件名 - 表示标准输入。`,
    usage: (form) => `用法：deno task quiz ${form}`,
    unknownFlag: (found, known) => `无法识别“${found}”。可用的参数：${known}`,
    required: (flag, accepts) => `必须提供 ${flag}，其值应为${accepts}。`,
    missingValue: (flag, accepts) => `${flag} 缺少值，其值应为${accepts}。`,
    badValue: (flag, accepts, found) => `${flag} 的值应为${accepts}，而不是“${found}”。`,
    wholeNumber: (least, most) => `一个 ${least} 到 ${most} 之间的整数`,
    range: (least, most) => `两个 ${least} 到 ${most} 之间的整数（较小的在前）`,
    fileName: "文件名",
    skillId: "一个知识点的 ID，或用逗号隔开的多个（见 deno task quiz skills）",
    levelNeedsSkill: "--level 须与 --skill 同用。",
    notWithSkill: (flag) => `--skill 会自行选数，不能与 ${flag} 同用。`,
    fractionsNeedRoom: "使用 --fractions 时，范围（-m）的第二个数必须大于第一个数。",
    oneStandardInput: "两个文件中只能有一个是标准输入（-）。",
    encoding: (name) => `提示：文件已按 ${name} 读取。如有乱码，请用 --language 指定它的语言。`,
    whichSheet: (names) => `工作簿有多张工作表。请用 --sheet 选择一张：${names}`,
    noSuchSheet: (name, names) => `没有名为“${name}”且有内容的工作表。现有：${names}`,
    cannotRead: (cause) => `无法读取文件：${cause}。`,
    cannotWrite: (cause) => `无法写入文件：${cause}。`,
    notFound: "文件或文件夹不存在",
    isFolder: "这是一个文件夹",
    notPermitted: "没有权限",
    note: (line, text) => `第 ${line} 行：提示：${text}`,
    warning: (line, text) => `第 ${line} 行：警告：${text}`,
    error: (line, text) => `第 ${line} 行：错误：${text}`,
    unanswered: (numbers) => `未作答，按答错计：${numbers}`,
    strayAnswer: "这个答案没有对应的题目。",
  },
};
