/** The quiz engine, as the pages and the command use it. It returns codes; the catalogues word them. */
export { type Mark, markAnswer, readAnswer, type TypedNumber } from "./answer.ts";
export * from "./answer_file.ts";
export { formatAnswer, formatQuestion, formatSolved, formatValue, SIGNS, workedSteps } from "./format.ts";
export { type Generated, generateQuestions, type TooFew, type Widening } from "./generate.ts";
export * from "./options.ts";
export { parseQuestion, type ParseResult, type StatedAnswer } from "./parse.ts";
export { MAX_LINE_CHARACTERS, MAX_NESTED_BRACKETS, type Problem, type ProblemCode } from "./problem.ts";
export { type Expression, type Notation, type Operator, OPERATORS, POINT_NOTATION, type Question } from "./question.ts";
export * from "./question_file.ts";
