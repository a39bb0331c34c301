import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import {
  explain,
  formatAnswer,
  formatAnswerWithUnit,
  markQuestion,
  Question,
  readLines,
} from "../../../engines/maths/mod.ts";
import { printed, readQuestionFile, solved } from "../../support/maths.ts";

const ROLES = { title: "T", heading: "H", furniture: "F", key: "K", continued: "+" };

/** Each entry as its answer, its role's letter or its problem. A ! marks a wrong stated answer, and a ? a doubt. */
function summary(text, notation) {
  return readQuestionFile(text, notation).lines.map(({ question, stated, guess, role, problem }) =>
    question
      ? `${formatAnswer(question)}${stated?.agrees === false ? "!" : ""}${guess ? "?" : ""}`
      : ROLES[role] ?? problem.code
  ).join(" | ");
}

function assertRead(cases, notation) {
  assert.deepEqual(cases.map(([text]) => [text, summary(text, notation)]), cases);
}

const FOUR_STORIES = ["a cat", "a hen", "an ant", "a spider"].map((it, at) => `${at + 1}. How many legs has ${it}?\n`)
  .join("");

const SHEETS = {
  "takes headings, fields, dates and page numbers for what they are, wherever they stand": [
    [
      "Maths test\nName: ______ Date: ______\nSection A\n1) 3+4=\nShow your working.\nSection B (10 marks)\n2) 5+6=\n- 1 -\nTotal ___/2",
      "T | F | H | 7 | H | H | 11 | F | F",
    ],
    ["14/10\nQuick sums\n1. 3+4", "F | T | 7"],
    ["1. 3+4\n3/11/26\n2. 5+6\n1/2\nPage 1 of 2\n2", "7 | F | 11 | F | F | F"],
    ["3+4\n25.12.2026\n12-03-27\n30-10-15\n24/4/2\n第 1 页", "7 | F | F | 5 | 3 | F"],
    ["3. osztály\nNév: ........\n2026. március 15.\n1. Számold ki!\na) 24 : 6 =\nb) 20:10 =", "T | F | F | H | 4 | 2"],
    ["3학년 2반 이름:\n1. 다음을 계산하시오.\n(1) 3+4=\n(2) 6×7은 얼마입니까?", "F | H | 7 | 42"],
    ["Example: 2 + 2 = 4\n1. 3+4 = ___ [2]\n2. 5+6 (3 points)\n3. 2×4＝（2分）", "T | 7 | 11 | 8"],
  ],
  "reports a numbered line that it cannot read, and an unnumbered one that seems to ask": [
    ["1. Draw a square.\n2. 3+4\n3. Name a prime.", "noAnswerGiven | 7 | noAnswerGiven"],
    ["Question 1: Draw a square\nQuestion 2: 3+4", "noAnswerGiven | 7"],
    [
      "3+4\nTom has 3 pens and buys 4. How many has he now?\nabout 5 + 6\n@@",
      "7 | noAnswerGiven | unknownCharacter | unknownCharacter",
    ],
    [
      "1) 10:30 + 1:15\n2) 9:05 - 20\n3) 3 □ 4 = 12\n4) 6 ÷ 2(1+2)",
      "clockTime | clockTime | operatorExpected | operatorExpected",
    ],
    [
      "1) Round 476 down to the nearest 10.\n2) Round 476 to the nearest 10 and double it.",
      "noAnswerGiven | noAnswerGiven",
    ],
  ],
  "gives a key's answers to the questions above it": [
    ["1. 3+4\n2. 5+6\nAnswer key\n1. 7\n2. 12\n3. 9", "7 | 11! | K | K | K | strayAnswer"],
    ["A\n1) 3+4\n2) 7÷2= _ r _\nB\n1) 2 ○ 2\nAnswers: 1) 7  2) 3 r 1\nB\n1) =", "T | 7 | 3 r 1 | H | = | K | H | K"],
    ["1.12+5=17\n2.9-3=\n答案\n1.17\n2.5", "17 | 6! | K | K | K"],
    ["1. 12+5\n2. 9-3\nAnswers\n1 17\n2 6", "17 | 6 | K | K | K"],
    ["3+4\n1/2+1/4\n5+6\n参考答案\n7, 3/4, 12", "7 | 3/4 | 11! | K | K"],
    [
      "1. 3+4\n2. 5+6\nANSWERS\n1. 3 + 4 = 7\n2. 5 + 6 = 11\nPage 2\nWeek 2\n1. 8+1 =\nAnswers\n1. 8",
      "7 | 11 | K | K | K | F | H | 9! | K | K",
    ],
    [
      "1. How many legs have 3 cats?\n2. Draw a big circle.\n3. $2 + $1.50\nAnswers\n1. 12 legs\n2. any circle\n3. $3.50",
      "12 | unclearAnswer | 3.50 | K | K | K | K",
    ],
    ["1. 3+4\nAnswer: ______\n2. 5+6\nAnswer: 12\n3. 1+1\n答案：\n4. 2+2=4", "7 | + | 11! | + | 2 | + | 4"],
  ],
  "follows a key through sections, letters and numbering that restarts": [
    [
      "Part A\n1. 3+4\n2. 5+6\nPart B\n1. 2+2\n2. 3+3\nAnswers\nPart B\n1. 4\n2. 6",
      "H | 7 | 11 | H | 4 | 6 | K | H | K | K",
    ],
    ["Part A\n1. 3+4\nPart B\n1. 2+2\nAnswers for Part B\n1. 4", "H | 7 | H | 4 | K | K"],
    ["1. 1+1\n2. 1+2\n3. 1+3\n1. 2+3\n2. 2+4\nKey\n1. 2\n3. 4\n1. 5\n2. 6", "2 | 3 | 4 | 5 | 6 | K | K | K | K | K"],
    [
      "1. 1+1\n2. 1+2\n3. 1+3\n1. 2+3\n2. 2+4\nKey\n1. 2   3. 4\n2. 3\n1. 5   2. 6",
      "2 | 3 | 4 | 5 | 6 | K | K | K | K",
    ],
    [
      "1. Add\na) 1+1\nb) 1+2\n2. Pens cost 5p.\na) What do two cost?\nb) What do six cost?\nAnswers\n2. a) 10p b) 30p\n1a) 2\nb) 3",
      "H | 2 | 3 | H | 10 | 30 | K | K | K | K",
    ],
    [
      "A. Sums\n1. 1+1\nB. Shapes\n1. What has three sides?\nAnswers\nB. 1. triangle\nA. Sums\n1. 2",
      "H | 2 | H | triangle | K | K | H | K",
    ],
    ["一、计算\n1. 3+4\n二、应用题\n1. 三只猫有几条腿？\n答案\n二、1. 12条", "H | 7 | H | 12 | K | K"],
    ["1. 计算\n(1) 3+4\n2. 计算\n(1) 5+6\n(2) 1+1\n答案\n2.(1) 11 (2) 2", "H | 7 | H | 11 | 2 | K | K"],
    ["i) 1+1\nii) 1+2\n1.1) 2+2\n1.2) 2+3\nAnswers\nii) 3\n1.2) 6", "2 | 3 | 4 | 5! | K | K | K"],
    ["3 + ▣ =\n1+1\n2+2\nAnswers\n9\n2▣\n4", "unreadPart | 2! | 4 | K | K | unreadPart | K"],
    ["a) 1+1\nb) Draw a big square.\n2. 3+4", "2 | noAnswerGiven | 7"],
  ],
  "gives a key that answers only some questions to those that it is for, or to none": [
    [
      "1. 3+4\n2. 5+6\n1. How many legs has a cat?\n2. And how many has a hen?\nKey\n1. 4\n2. 2",
      "7 | 11 | 4 | 2 | K | K | K",
    ],
    ["1. 3+4\n2. 5+6\n1. 1+1\n2. How many legs has a cat?\nKey\n1. 2\n2. 4", "7 | 11 | 2 | 4 | K | K | K"],
    ["1. 3+4\n1. How many legs has a cat?\nKey\n1. 7", "7 | noAnswerGiven | K | K"],
    [
      "1. How many legs has a cat?\n1. How many legs has a hen?\nKey\n1. 2",
      "noAnswerGiven | noAnswerGiven | K | unclearKey",
    ],
    ["1. 3+4\n2. How many legs has a cat?\nKey\n4", "7 | 4 | K | K"],
    [
      "1. How many legs has a cat?\n2. And how many has a hen?\nKey\n2",
      "noAnswerGiven | noAnswerGiven | K | unclearKey",
    ],
    [
      "1. How many legs has a cat?\n2. And how many has a hen?\nKey\n1,4\n2,2",
      "noAnswerGiven | noAnswerGiven | K | unclearKey | unclearKey",
    ],
  ],
  "reads a key that is set out in a table": [
    ...[
      "1\t4\t3\t6\n2\t2\t4\t8",
      "1\t2\t3\t4\n4\t2\t6\t8",
      "Question\t1\t2\t3\t4\nAnswer\t4\t2\t6\t8",
      "4\t2\t6\t8\nKey",
    ]
      .map((key) => [`${FOUR_STORIES}Answers\n${key}`, "4 | 2 | 6 | 8 | K | K | K"]),
    ["1. How many legs has a cat?\nAnswers\nQuestion\tAnswer\n1\t4", "4 | K | F | K"],
    ["1. 1+1\n2. 1+2\n3. 1+3\nAnswers\n1\t2\t3\n3\t4", "2 | 3 | 4 | K | K | strayAnswer"],
  ],
  "parts numbered questions that stand side by side, in words too": [
    ["1.\t3 + 4 =\t2.\tWhat is half of 50?", "7 | 25"],
    ["a) How many legs has a cat?     b) And how many has a hen?\nKey\na) 4\nb) 2", "4 | 2 | K | K | K"],
  ],
  "does not take a question's marks for its answer, and warns where its answer and the key differ": [
    ["1. How many legs has a cat? (2)", "unclearAnswer"],
    ["1. How many legs has a cat? (2)\nKey\n1. 4", "4 | K | K"],
    ["1. How many legs has a cat? Answer: 2\nKey\n1. 4", "2! | K | K"],
  ],
  "lets a known instruction set the kind of the questions under it": [
    [
      "Round each number to the nearest 10.\n47\n2026\n15 = 10\nNow double these.\nDouble each number.\n12",
      "H | 50 | 2030 | 20! | H | H | 24",
    ],
    ["Rounding to the nearest 100\na) 451     b) 1249", "T | 500 | 1200"],
    ["Round your answers to 1 decimal place.\n1) 10 ÷ 3\nPart B\n2) 10 ÷ 4", "H | 3.3 | H | 2'1/2"],
    [
      "Give each answer with a remainder.\nPart A\n1) 17 ÷ 5 =\n2) 3 + 4\nPart B\n3) 9 ÷ 2 = 4 r 1",
      "H | H | 3 r 2 | 7 | H | 4 r 1",
    ],
    ["Do not give remainders.\n1) 7 ÷ 2", "H | 3'1/2"],
    ["Simplify\n6/8\n6/8 = □/4\nWrite each as a decimal.\n3/8 = ___\n1/3", "H | 3/4 | 3 | H | 0.375 | notAsInstructed"],
    ["Change these to improper fractions.\n1) 2 1/3\nWrite as percentages:\n2) 0.4", "H | 7/3 | H | 40"],
    ["1) Simplify 10/15\n2) Write 3/4 as a decimal.\n3) Write half of 3/4 as a decimal.", "2/3 | 0.75 | noAnswerGiven"],
    ["Kerekítsd tízesre!\n47\n把下面的分数化成小数。\n1/4\n약분하시오.\n2/6", "H | 50 | H | 0.25 | H | 1/3"],
    ["Write these in words.\n47\n152", "H | noOperator | noOperator"],
    ["Round down to the nearest 10.\n47\nRound to the nearest 10 and 100.\n152", "H | noOperator | H | noOperator"],
    ["Estimate by rounding to the nearest 10.\n1) 47 + 32", "H | notAsInstructed"],
  ],
  "reads times and sequences": [
    [
      "1) 3 hours = __ minutes\n2) 2 h 5 min = __ min\n3) 2分=( )秒\n4) 3 years = __ months\n5) 1 month = __ days",
      "180 | 125 | 120 | 36 | mixedUnits",
    ],
    [
      "1) 5, 10, 15, __\n2) 0.2, __, 0.6, 0.8\n3) What comes next? 3, 6, 12, 24, ?\n4) 9, 6, 3, __ = 1",
      "20 | 0.4 | 48 | 0!",
    ],
    [
      "1) 1, 2, 4, __\n2) 1, 1, 2, 3, 5, __ Answer: 8\n3) 2, 4, __, __\n4) 3 + 4",
      "noAnswerGiven | 8 | noAnswerGiven | 7",
    ],
    ["2、4、6、( )", "8"],
  ],
  "takes no answer from inside a story, and no question from a title": [
    [
      "1) Find the area if length = 9 m\n2) Tom has 5 pens. 3 are red\n3) Who won? 3 of them ran.",
      "noAnswerGiven | noAnswerGiven | noAnswerGiven",
    ],
    ["How fast are you? (5 minutes)\nOne big apple = 30p\n1) 3+4", "T | H | 7"],
    ["Do them all now. (2 questions)\n3+4\nAlways check your answer: work backwards", "T | 7 | H"],
  ],
  "says when a cell has become a date": [
    [
      "1\t1/2 + 1/4\t4-Mar\n2\t2027-03-04\t0.75\n3\t1+1\t2\nAnswers\n3. Jan-50",
      "dateCell | dateCell | dateCell | K | K",
    ],
    ["Question,Answer\n1/2+1/4,3月4日\n1+1,2\nDate:,4-Mar", "F | dateCell | 2 | F"],
  ],
  "reads sums that are put in words": [
    [
      "1) Calculate: 12 × 3\n2) Find 3/4 of 20.\n3) What is 10 percent of 50?\n4) Subtract 5 from 12.\n5) What is 7 squared?\n6) Half of 18\n7) 8 times 3 minus 4",
      "36 | 15 | 5 | 7 | 49 | 9 | 20",
    ],
    [
      "1) Solve 2x + 3 = 11\n2) Find n: 20 - n = 5\n3) 12 = y × 3\n4) 3 x x = 12\n5) x + 7 = 12, x = ___",
      "4 | 15 | 4 | 4 | 5",
    ],
    [
      "1) Round 3.45 to 1 decimal place.\n2) 4,736 to the nearest hundred = ___\n3) Round 95 to the nearest ten: 90\n4) 476 ≈ ___ (nearest 10)",
      "3.5 | 4700 | 100! | 480",
    ],
    [
      "1、把4736四舍五入到百位。\n2、3.456保留两位小数≈（ ）\n3、80的25%是多少？\n4、3米＝（ ）厘米\n5、3元5角＝（ ）角\n6、口算：12除以4",
      "4700 | 3.46 | 20 | 300 | 35 | 3",
    ],
    [
      "1) 476을 반올림하여 십의 자리까지 나타내시오.\n2) 20의 3/4은 얼마입니까?\n3) 17÷5＝□…□\n4) 3+4를 계산하시오.",
      "480 | 15 | 3 r 2 | 7",
    ],
    [
      "1) Kerekítsd százasra: 4736\n2) Mennyi 80-nak a 25%-a?\n3) Számítsd ki: 6 · 7\n4) 17 : 5 = __, maradék __",
      "4700 | 20 | 42 | 3 r 2",
    ],
    [
      "1) Convert 2.5 kilograms to grams.\n2) 3 metres = __ centimetres\n3) 34 O 43\n4) 5 < 3\n5) What is 9 + 6? Answer: 16",
      "2500 | 300 | < | >! | 15!",
    ],
  ],
  "keeps a question in words that has its answer": [
    [
      "1. A pen costs $1.50. What do 3 cost? Answer: $4.50\n2. How many legs have 3 cats? = 12\n3. How many days has a week? (7)",
      "4.50 | 12 | 7",
    ],
    ["1. A box holds 6 eggs.\n   How many are in 4 boxes?\n   Answer: 24 eggs\n2. 1+1", "24 | + | + | 2"],
    ["A box holds 6 eggs.\nHow many are in 4 boxes? Answer: 24\n1+1", "24 | + | 2"],
    [
      "1\tHow many legs have 3 cats?\t12\n2\tA train leaves at 3:45. How many minutes is that after 3:00?\t45",
      "12 | 45",
    ],
    ["1. 5×3=15（个）\n2. What do the pens cost? Answer: 50p each", "15 | 50"],
    ["1. 小明有3个苹果，又买了4个，一共有几个？答：7个", "7"],
  ],
  "reads sums set out in columns": [
    ["  47\n+ 38\n----\n  85\n\n 602\n-157\n====\n 444", "85 | + | + | + | 445! | + | + | +"],
    ["1)  47    2)  602\n  + 38      - 157\n  ____      _____", "85 | 445 | + | +"],
    ["1.\n 12\n 13\n+14\n---\n 3 4\nx  6\n----", "39 | + | + | + | + | 204 | + | +"],
    ["(1) 3.50\n  + 1.25\n(2) 4\n  × 2", "4.75 | + | 8 | +"],
  ],
  "reads Markdown, LaTeX and a spreadsheet's cells": [
    [
      "1. **Q:** What?\n2. *8 + 1*\n### 2. Fractions\n3. What is the value of 1/2 + 1/4?",
      "unknownCharacter | 9 | H | 3/4",
    ],
    ["# Sums\n\n- **3 + 4**\n- `5 * 6`\n- 8 + \\_\\_ = 9", "T | 7 | 30 | 1"],
    [
      "| # | Question | Answer |\n|:-|:-:|-|\n| 1 | What is 3 + 4? | 7 |\n| 2 | 1/2 + 1/4 | 2/3 |\n| 3 | 3 ○ 4 | < |\n| 4 | $3 + $4 | |",
      "F | F | 7 | 3/4! | < | 7",
    ],
    [
      "1. $2\\frac{1}{2} \\div \\frac12 =$\n2. \\(\\dfrac{3+5}{4} \\cdot 2^{3}\\)\n3. $\\frac{3}{4} = \\frac{\\square}{8}$\n4. $25\\% \\times 80$ = \\underline{\\hspace{1cm}}\n5. $3+$4",
      "5 | 16 | 6 | 20 | 7",
    ],
    [
      'Topic,Answer,Question,No\nadding,19,12 + 7,1,\nlarge,,"1,200 - 300",2\nwords,12,"How many legs, in all, have 3 cats?",3\nx,8,3+4 =,4',
      "F | 19 | 900 | 12 | 7!",
    ],
    ['No,Question,Answer\n1,"Zoe has 3 bags of 8.\nHow many is that?",24\n2,1+1,2', "F | 24 | + | 2"],
    ['"Zoe has 3 bags of 8.\nHow many is that?"\t24\n1+1\t2', "24 | + | 2"],
    ["Question;Answer\n1.5 x 2;3\n3 + __ = 7;4\n7 ÷ 2;3 r 1\n5 ○ 5;=", "F | 3 | 4 | 3 r 1 | ="],
    ["3+4\t5+6\t7+8\n1\t2×3\t2\t4×5\n| 9-1 | 9-2 |", "7 | 11 | 15 | 6 | 20 | 8 | 7"],
    ["1. 34 ○ 43     2. 5 ○ 4\n3. 7÷2=__r__    4. 9÷2=__r__", "< | > | 3 r 1 | 4 r 1"],
    ["No.\tQuestion\tAnswer\n1\t3\t+\t4\t=\t7\n2\t7 ÷ 2\t3 r 1\n3\t25% of 80\t20", "F | 7 | 3 r 1 | 20"],
  ],
  "decides numbering on the whole file, and says when it is in doubt": [
    ["1.5 x 2\n2.5 x 2\n3.5 x 2", "3 | 5 | 7"],
    [
      "1.25 + 0.5\n2.5 + 1.25\n3.75 - 0.5\n4.5 + 2.5\n5.25 - 1.5\n6.5 + 0.25\n7.5 × 2",
      "1.75 | 3.75 | 3.25 | 7 | 3.75 | 6.75 | 15",
    ],
    ["1.2 × 3\n2.4 × 5\n3.7 × 2\n4.1 × 6\n5.8 × 3\n6.3 × 4", "6? | 20 | 14 | 6 | 24 | 12"],
    ["1 - 12 + 7\n2 - 30 - 8\n3 - 6 x 4", "19 | 22 | 24"],
    ["1 – 12 + 7\n2 – 30 – 8\n4 – 6 x 4", "19? | 22 | 24"],
    ["1 - What is 3+4?\n2 - Draw a big square\n3 - 5+5", "7 | noAnswerGiven | 10"],
    ["1.5 + 2\n2.5 + 3\n3.5 + 4", "3.5? | 5.5 | 7.5"],
    ["1 - 1\n2 - 1\n3 - 2\n4 - 1", "0 | 1 | 1 | 3"],
    ["11 - 3 + 2\n12 - 5 + 1\n13 - 4 + 4", "10 | 8 | 13"],
    ["1 - 1/2 + 1/4\n2 - 1/3 + 1/3\n3 - 1/4 + 1/4", "3/4? | 2/3 | 1/2"],
  ],
};

describe("reading a teacher's sheet", () => {
  for (const [what, cases] of Object.entries(SHEETS)) it(what, () => assertRead(cases));

  it("follows the teacher's word where the numbering is in doubt, and only there", () => {
    const read = (text, numbered) =>
      [...readLines(text, { decimalComma: false }, numbered)].map(({ question }) => formatAnswer(question));
    assert.deepEqual([true, false].map((numbered) => read("1.2 × 3\n2.4 × 5", numbered)), [["6", "20"], ["3.6", "12"]]);
    assert.deepEqual(read("1.5 × 2\n2.5 × 2", true), ["3", "5"]);
  });

  it("keeps a worded question in its own characters", () => {
    const [question] = readQuestionFile("1、门口有3人，又来了4人。一共几人？ 答案：7").questions;
    assert.equal(printed(question), "门口有3人，又来了4人。一共几人？ = 7");
  });

  it("keeps a teacher's answer whole, and finds it right when a pupil types it", () => {
    const answers = [
      ["50p", "50 p", "50 pence"],
      ["25%", "25%", "25"],
      ["24 eggs", "24 eggs", "24eggs"],
      ["-$4.50", "$-4.50", "-4.5"],
      ["10支", "10 支", "10"],
      ["3口", "3 口", "3"],
      ["12 cm²", "12 cm²", "12 cm2"],
      ["2 and a half", "2'1/2", "2.5"],
      ["1 and 3/4 cakes", "1'3/4 cakes", "7/4"],
      ["2.5 million people", "2500000 people", "2,500,000"],
      ["£3 million", "£3000000", "3000000"],
      ["5万元", "50000 元", "50000"],
      ["3万5千", "35000", "35000"],
      ["2千克", "2 千克", "2"],
      ["2个半小时", "2'1/2 小时", "2.5"],
      ["5만 원", "50000 원", "50000"],
      ["2 és fél", "2'1/2", "2,5"],
      ["three hundred and twenty-four", "324", "324"],
      ["three quarters", "3/4", "3/4"],
      ["tizenkettő", "12", "12"],
      ["1½ million", "1500000", "1500000"],
      ["三百五", "三百五", "三百五"],
      ["3rd", "3rd", "3"],
      ["3 tenths", "3 tenths", "3"],
      ["一共有7个。", "7 个", "7个"],
      ["7 R2", "7 r 2", "7 rem 2"],
      ["4:35", "4:35", "16:35"],
      ["16:05", "16:05", "16.05"],
      ["4:35 pm", "4:35 pm", "4.35"],
      ["Right angle", "Right angle", "right-angle"],
      ["hatszög", "hatszög", "HATSZO\u0308G"],
      ["三角形", "三角形", "三角形"],
      ["half past four", "half past four", "Half past four."],
      ["2, 3 and 5", "2, 3 and 5", "2 3 and 5"],
      ["1 m 20 cm", "1 m 20 cm", "1m20cm"],
    ];
    for (const [given, kept, typed] of answers) {
      const [question] = readQuestionFile(`1. What did Mia get? Answer: ${given}`).questions;
      assert.equal(question && formatAnswerWithUnit(question), kept, given);
      const verdicts = [kept, typed, "99"].map((text) => markQuestion(question, text).verdict);
      assert.deepEqual(verdicts, ["right", "right", "wrong"], given);
      if (!given.startsWith("一共")) assert.equal(markQuestion(question, given).verdict, "right", given);
      assert.equal(printed(readQuestionFile(`1. ${printed(question)}`).questions[0]), printed(question));
    }
    for (const open of ["3 or 4", "answers will vary", "24 (6 × 4)", "about 5", "3本24元"]) {
      assert.equal(summary(`1. What did Mia get? Answer: ${open}`), "unclearAnswer", open);
    }
    assert.equal(summary("1. 一共多少万元？答案：5万元\n2. Write 12 in words. Answer: twelve"), "5 | twelve");
  });

  it("lets a pupil name what a bare answer counts, and nothing else", () => {
    const cases = [
      ["A box holds 6 eggs. How many are in 4 boxes?", ["24 eggs", "24 Egg."], ["24 cats", "24 hundred"]],
      ["How many metres are in 2400 cm?", ["24 m", "24 metres"], ["24 cm"]],
      ["A pen costs £8. What do three cost?", ["£24", "24 pounds"], ["24p", "$24"]],
      ["Anna 4 dobozban 6-6 tojást visz. Mennyit visz?", ["24 tojás"], ["24 alma"]],
      ["每盒有6个鸡蛋，4盒有多少个？", ["24个", "24 个鸡蛋"], ["24万"]],
      ["달걀이 6개씩 4상자 있습니다. 모두 몇 개입니까?", ["24개"], ["24명"]],
    ];
    for (const [story, right, unread] of cases) {
      const [question] = readQuestionFile(`1. ${story} Answer: 24`).questions;
      for (const typed of right) {
        assert.deepEqual(markQuestion(question, typed), { verdict: "right" }, typed);
        assert.deepEqual(markQuestion(question, typed.replace("24", "25")), { verdict: "wrong" }, typed);
      }
      for (const typed of unread) assert.equal(markQuestion(question, typed).hint, "unreadable", typed);
    }
  });

  it("gives each question the instructions and data lines that reach it", () => {
    const { lines, questions } = readQuestionFile(
      "Shopping\nApples cost 30p each.\nPart A\nShow your working.\n1. 1+1\nPears cost 40p.\n2. 2+2\nPart B\n3. 3+3\nWell done!",
    );
    assert.equal(lines[0].role, "title");
    assert.deepEqual(questions.map(({ instructions }) => instructions), [
      ["Apples cost 30p each.", "Part A", "Show your working."],
      ["Apples cost 30p each.", "Part A", "Pears cost 40p."],
      ["Apples cost 30p each.", "Part B"],
    ]);
    assert.deepEqual(readQuestionFile("Apples cost 30p each\n1. 1+1").questions[0].instructions, [
      "Apples cost 30p each",
    ]);
    assert.match(summary(`${"Read this.\n".repeat(200)}1+1`), /H \| longInstructions/);
  });

  it("insists on the form that an instruction asks for", () => {
    const [question] = readQuestionFile("Simplify\n6/8").questions;
    assert.equal(solved(question), "6/8 = 3/4");
    assert.deepEqual(markQuestion(question, "6/8"), { verdict: "wrong", hint: "lowest" });
  });

  it("accounts for every line of any sheet, in order, with questions that a paper can keep", async () => {
    const samples = Object.values(SHEETS).flat().flatMap(([text]) => text.split("\n"));
    const line = fc.constantFrom(...samples);
    const spliced = fc.tuple(line, line, fc.nat(30), fc.nat(30)).map(([first, second, end, start]) =>
      first.slice(0, end) + second.slice(start)
    );
    const sheet = fc.array(
      fc.oneof(line, spliced, fc.string({ unit: "binary", maxLength: 5 }).map((text) => text.replace(/[\r\n]/g, ""))),
      { maxLength: 12 },
    );
    const property = fc.property(sheet, fc.boolean(), (lines, decimalComma) => {
      const entries = [...readLines(lines.join("\n"), { decimalComma })];
      const numbers = [...new Set(entries.map(({ line }) => line))];
      assert.deepEqual(numbers, numbers.toSorted((first, second) => first - second));
      for (const [index, text] of lines.entries()) {
        assert(!/[\p{L}\d]/u.test(text) || numbers.includes(index + 1), text);
      }
      for (const { question } of entries.filter(({ question }) => question)) {
        assert.deepEqual(v.parse(Question, question), question);
        assert.equal(markQuestion(question, formatAnswerWithUnit(question)).verdict, "right");
        explain(question);
      }
    });
    await fc.assert(property, { seed: 13, numRuns: 1500 });
  });
});
