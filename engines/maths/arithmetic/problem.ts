export const MAX_LINE_CHARACTERS = 1000;
export const MAX_NESTED_BRACKETS = 50;

export type ProblemCode =
  | "lineTooLong"
  | "tooDeep"
  | "unknownCharacter"
  | "numberExpected"
  | "operatorExpected"
  | "unclosedBracket"
  | "unopenedBracket"
  | "badNumber"
  | "unclearComma"
  | "divisionByZero"
  | "noOperator"
  | "severalBlanks"
  | "blankWithoutResult"
  | "noSingleAnswer"
  | "severalEquals"
  | "mixedUnits"
  | "badPower"
  | "badRemainder"
  | "clockTime"
  | "noAnswerGiven"
  | "unclearAnswer"
  | "strayAnswer"
  | "unclearKey"
  | "notAsInstructed"
  | "longInstructions"
  | "dateCell"
  | "unreadPart"
  | "damagedText";

/** Why a text is not a question, and where. */
export interface Problem {
  readonly code: ProblemCode;
  /** Counted from 1. */
  readonly column: number;
  /** The character at that column; empty at the end of the text. */
  readonly found: string;
}

/** Unwinds the parser and the evaluator. It is no Error, as a stack trace for each bad line of a file is slow. */
export class Refusal {
  constructor(readonly code: ProblemCode, readonly index?: number) {}
}

export function problemAt(code: ProblemCode, text: string, index: number): Problem {
  const point = text.codePointAt(index);
  return { code, column: index + 1, found: point === undefined ? "" : String.fromCodePoint(point) };
}
