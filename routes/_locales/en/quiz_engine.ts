import { counter } from "../plural.ts";

const count = counter("en");
const number = new Intl.NumberFormat("en").format;
const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const quizEngine = {
  outOfRange: (least: number, most: number): string => `Enter a whole number from ${number(least)} to ${number(most)}.`,
  options: {
    rangeReversed: "The smallest number must not be above the largest.",
    secondRangeIsWhole: "A second range is for whole numbers. Clear it, or clear the tables and the fractions.",
    noOperators: "Choose at least one of +, −, × and ÷.",
    tableOutsideRange: "A chosen table lies outside the range of numbers. Widen the range, or leave that table out.",
    tablesNeedProducts: "Times tables need × or ÷. Choose one of them, or clear the tables.",
    tablesWithFractions: "Times tables use whole numbers. Turn fractions off, or clear the tables.",
    noRoomForFractions: "Mixed numbers need a largest number that is above the smallest.",
  },
  tooFew: (available: number, ways: string[]): string =>
    `These options allow ${
      available === 0
        ? "no questions"
        : count(available, { one: "only # question", other: "only # different questions" })
    }. Please ${anyOf.format(ways)}.`,
  widen: {
    range: "widen the range of numbers",
    maxResult: "raise the largest result",
    tables: "choose more tables",
    carrying: "allow sums both with and without carrying",
    operators: "allow more kinds of operation",
    maxOperators: "allow more operators in a question",
    brackets: "allow brackets",
    count: "ask for fewer questions",
  },
  repeats: (distinct: number): string =>
    count(distinct, {
      one: "These options allow only # question, so it is repeated.",
      other: "These options allow only # different questions, so they are reshuffled and repeated.",
    }),
  hints: {
    unreduced: "Right, and it can be written more simply.",
    notOption: "Pick from the options that are shown.",
    notOrder: "Give each one its own number, starting from 1.",
    notTime: "That is not a time. Write the hours and the minutes, like 4:35.",
    notRatio: "A ratio needs two numbers, like 2 : 3.",
    simplestRatio: "That is the same ratio, but it can be made simpler.",
    notPoint: "A point needs two numbers: first across, then up.",
    lowest: "That is the same number, but it is not in its lowest terms yet.",
    decimal: "That is the same number. Now write it as a decimal.",
    fraction: "That is the same number. Now write it as a fraction.",
    improper: "That is the same number. Now write it as one fraction, like 7/4.",
    mixed: "That is the same number. Now write it as a mixed number, like 1 3/4.",
    unreadable: "This is not a number. Write one like 7, 2.5, 3/8 or 2 3/8.",
  },

  noQuestions: "No questions were found. Write one on each line, like 12 + 7 =",
  heading: "Skipped as a heading",
  roles: {
    title: "The sheet’s title",
    heading: "A heading or an instruction, which pupils see",
    furniture: "Skipped: a name line, a date or the like",
    key: "Part of the answer key",
    continued: "Part of the question above",
  },
  unchecked: "This answer is the sheet’s own, and was not checked",
  disagrees: (stated: string, answer: string): string => `The file says ${stated}, but the answer is ${answer}.`,
  guesses: {
    numbered: "The number that starts each line was read as the question’s number. " +
      "If it is part of the question, number the lines 1) 2) 3).",
    unnumbered: "The number that starts each line was read as part of the question. " +
      "If it numbers the question, write it as 1) 2) 3).",
  },
  atColumn: (column: number, cause: string): string => `${cause} (column ${column})`,
  unknownCharacter: (found: string): string => `“${found}” is not a number, an operator or a bracket.`,
  mayBeEncoding: (name: string): string => `The cause may be the file’s encoding, which was taken to be ${name}.`,
  problems: {
    lineTooLong: "The line is longer than the limit of 1,000 characters.",
    tooDeep: "Brackets are nested deeper than the limit of 50.",
    numberExpected: "A number is missing.",
    operatorExpected: "An operator such as + or × is missing.",
    unclosedBracket: "This bracket is never closed.",
    unopenedBracket: "This bracket was never opened.",
    badNumber: "This number is not written like 12, 2.5, 3/8 or 2'3/8.",
    unclearComma: "This comma is unclear. Write a decimal with a point, and an answer after =.",
    divisionByZero: "This divides by zero.",
    noOperator: "There is nothing to work out, as the line has no operator.",
    severalBlanks: "Only one number can be missing.",
    blankWithoutResult: "A missing number needs a result, as in 3 + □ = 7.",
    noSingleAnswer: "Either no number or every number fits the blank.",
    severalEquals: "There is more than one = sign. Put each question on a line of its own.",
    mixedUnits: "These units do not go together. Use one kind of measure, and give the blank its unit.",
    badPower: "A power needs a known base, a small whole exponent, and brackets around a fraction.",
    badRemainder: "A remainder needs one whole number divided by another.",
    clockTime: "This looks like a clock time, which cannot be worked out here. For a division, write ÷.",
    unclearAnswer: "The sheet’s answer is not one that a pupil could be marked on. Give one number, time or word.",
    notAsInstructed: "This cannot be answered in the way that the instruction above it asks.",
    longInstructions: "The instructions above one question are longer than the limit of 2,000 characters.",
    dateCell: "A spreadsheet seems to have turned a fraction into a date. Format the cell as text, and type it again.",
    unreadPart:
      "The line holds a picture, or something else that is not text, shown as ▣. Type it in, or take the ▣ out.",
    damagedText: "Some characters do not fit the file’s encoding. Name the file’s language, or save it as UTF-8.",
    unclearKey:
      "The key does not answer every question, and it is not clear which these answers are for. Give them their questions’ numbers and their part’s heading.",
    noAnswerGiven: "A question in words needs its answer. Add it at the end, like Answer: 24.",
    strayAnswer: "This answer belongs to no question above it.",
  },

  command: {
    help: `Usage: deno task quiz -n N -m LO HI [-o K] [-c] [-b]   make questions
       deno task quiz --skill ID -n N                  make questions of a skill
       deno task quiz skills                           list the skills
       deno task quiz solve FILE                       answer the questions in a file
       deno task quiz grade QUESTIONS ANSWERS          mark a file of answers

  -n N              number of questions, 1 to 10000
  -m LO HI          range of every number in a question, 0 to 1000
  -o K              most operators in a question, 1 to 10 (default 1)
  -c                allow × and ÷
  -b                allow brackets
  --max-result MAX  ceiling for every step and the answer (default HI × HI, at least 100)
  --fractions       allow the fractions and mixed numbers in the range
  --level LEVEL     with --skill, one of the levels that "skills" lists
  --seed SEED       the same seed and options give the same questions
  --out FILE        write to a file
  --no-answers      leave the answers out
  --decimals        with solve, answer a question in decimals in decimals
  --language CODE   with solve or grade, the language of a file that is not in Unicode
  --sheet NAME      with solve or grade, the sheet of a workbook
  --help            show this text

A file named - is standard input.`,
    usage: (form: string): string => `Usage: deno task quiz ${form}`,
    unknownFlag: (found: string, known: string): string => `"${found}" is not known. The command takes: ${known}`,
    required: (flag: string, accepts: string): string => `${flag} is required. It takes ${accepts}.`,
    missingValue: (flag: string, accepts: string): string => `${flag} has no value. It takes ${accepts}.`,
    badValue: (flag: string, accepts: string, found: string): string => `${flag} takes ${accepts}, not "${found}".`,
    wholeNumber: (least: number, most: number): string => `a whole number from ${least} to ${most}`,
    range: (least: number, most: number): string => `two whole numbers from ${least} to ${most}, the smaller first`,
    fileName: "the name of a file",
    skillId: "the id of a skill, or several with commas between (see: deno task quiz skills)",
    levelNeedsSkill: "--level needs --skill, since levels belong to a skill.",
    notWithSkill: (flag: string): string => `${flag} cannot be used with --skill, which sets its own numbers.`,
    fractionsNeedRoom: "--fractions needs a range (-m) whose second number is above its first.",
    oneStandardInput: "Only one of the two files can be standard input (-).",
    encoding: (name: string): string =>
      `note: The file was read as ${name}. If any letters are wrong, name its language with --language.`,
    whichSheet: (names: string): string => `The workbook has several sheets. Choose one with --sheet: ${names}`,
    noSuchSheet: (name: string, names: string): string =>
      `There is no sheet "${name}" with content. There are: ${names}`,
    cannotRead: (cause: string): string => `The file cannot be read: ${cause}.`,
    cannotWrite: (cause: string): string => `The file cannot be written: ${cause}.`,
    notFound: "there is no such file or folder",
    isFolder: "it is a folder",
    notPermitted: "permission is denied",
    note: (line: number, text: string): string => `line ${line}: note: ${text}`,
    warning: (line: number, text: string): string => `line ${line}: warning: ${text}`,
    error: (line: number, text: string): string => `line ${line}: error: ${text}`,
    unanswered: (numbers: string): string => `Unanswered, and counted as wrong: ${numbers}`,
    strayAnswer: "This answer belongs to no question.",
  },
};
