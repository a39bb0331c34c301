// The instructions that the reader knows. Each says what to do with a number, or how to answer a sum.
import { askNumber, askRounded, numberAnswer, numberInForm } from "../../answers/number.ts";
import type { Form } from "../../answers/kind.ts";
import { askRemainder } from "../../answers/remainder.ts";
import { markQuestion } from "../../answers/table.ts";
import { solve } from "../../arithmetic/evaluate.ts";
import { type Expression, literal } from "../../arithmetic/expression.ts";
import { formatDecimal, formatValue } from "../../arithmetic/format.ts";
import { problemAt, Refusal } from "../../arithmetic/problem.ts";
import { unitsIn } from "../../arithmetic/units.ts";
import type { Notation } from "../../notation.ts";
import type { Question } from "../../question.ts";
import { ExpressionParser } from "../expression_parser.ts";
import { checkStated, type ParseResult } from "../parse.ts";
import { pattern } from "../rules.ts";
import { placesIn } from "./phrases.ts";

/** The question that an instruction makes of a number or a sum; undefined if it has nothing to say about that one. */
export type Task = (left: Expression, isNumber: boolean) => Question | undefined;

const AS = String.raw`\b(?:as|to|into) (?:an? )?`;
const INTO = "[化写寫改][成为為作]";
const LOWEST =
  pattern`simplif\w+|reduce|(?:its |their )?(?:simplest form|lowest terms)|egyszerűsít\p{L}*|[约約]分|化[简簡]|最[简簡]分[数數]|약분\p{L}*|기약분수로`;
const AS_FRACTION = inForm("fraction");
const TASKS: [RegExp, Task][] = [
  [pattern`${AS}decimals?\b(?! place)|tizedes ?tört(?:ként|té| alak\p{L}*)|${INTO}小[数數]|소수로`, inForm("decimal")],
  [pattern`${AS}mixed numbers?|vegyes (?:szám|tört)(?:ként|má|té)|${INTO}[带帶]分[数數]|대분수로`, inForm("mixed")],
  [pattern`${AS}improper fractions?|áltört(?:ként|té)|${INTO}假分[数數]|가분수로`, inForm("improper")],
  [pattern`${AS}percent(?:age)?s?|százalék(?:ban|ként)|${INTO}百分[数數率]|백분율로`, asPercentage],
  [pattern`${AS}fractions?|(?<!tizedes ?|vegyes |ál)tört(?:ként|té)|${INTO}分[数數]|(?<![대가약])분수로`, AS_FRACTION],
  [
    pattern`(?:with|show|give|find|write|have|leave)\b[^.]{0,40}remainders?\b(?! as)|maradék(?:os|kal|ot)|有[余餘][数數]|商和[余餘][数數]|나머지[를가]`,
    withRemainder,
  ],
  [
    pattern`\bdouble (?:each|the|these|all|every)|^double:?$|doubles? of|kétszeres|duplázd|加倍|[2两兩]倍|(?:두 |2)배`,
    times("multiply"),
  ],
  [pattern`\bhalve\b|half of (?:each|the|these)|felezd|felét|一半|절반`, times("divide")],
];
/** With one of these, an instruction may mean the opposite. */
const NEGATION = pattern`\b(?:not|no|without|don't|or|nem|ne|nélkül|vagy)\b|[不没沒无無]|없|않`;
const ONE_WAY = pattern`\b(?:down|up)\b|lefelé|felfelé|去尾|[进進]一|버림|(?<!반)올림`;
const ESTIMATE = pattern`estimat|becsül|估|어림`;
const OF_ANSWERS = pattern`answers?|results?|eredmény|得[数數]|[结結]果|商|몫|결과`;
/** What else a line may say that sets one number its task, such as "Write 3/4 as a decimal." */
const FILLER =
  pattern`^(?:write|convert|change|express|what is|in|írd fel|alakítsd|az?|[把将將을를]|나타내\p{L}*|[\s:.?!=_□])*$`;
/** A question, and the room for its answer or the answer. A blank beside digits would be a missing number. */
const LINE =
  /^([^=≈→\t_□]+?)(?: *(?:[=≈→]|\t(?:Answer:)?) *(?:(-?\d[\d.,'/ ]*%?)|_*\/?_*%?|[□?]|\( *\)|[.…]+)| *_+|\.)?$/;

/** The task that a line in plain characters sets, if it is a known one. */
export function findTask(text: string): Task | undefined {
  const [nearest, ...others] = placesIn(text);
  if (nearest) return others.length === 0 && !ONE_WAY.test(text) ? rounding(nearest, text) : undefined;
  if (NEGATION.test(text)) return undefined;
  const found = TASKS.filter(([form]) => form.test(text)).map(([, task]) => task);
  if (LOWEST.test(text) && (found.length === 0 || found[0] === AS_FRACTION)) return inForm("lowest");
  return found.length === 1 ? found[0] : undefined;
}

/** A line as its instruction has it read; undefined if it is to be read as it stands. */
export function readUnder(task: Task, text: string, notation: Notation): ParseResult | undefined {
  const [, asked, stated] = LINE.exec(text) ?? [];
  try {
    const parser = new ExpressionParser(asked ?? "", notation);
    const left = parser.side();
    const question = !parser.blanks && unitsIn(left).length === 0 ? task(left, isOneNumber(left)) : undefined;
    return question && { ok: true, question, stated: stated ? checkStated(question, stated, notation) : undefined };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "notAsInstructed" ? { ok: false, problem: problemAt(error.code, text, 0) } : undefined;
  }
}

/** A line that holds its own instruction and one number. `written` is the line in the sheet's own characters. */
export function askOwnTask(text: string, written: string, notation: Notation): Question | undefined {
  const [number] = /-?\d(?:[\d.,'/ ]*\d)?%?/.exec(text) ?? [];
  const task = number && findTask(text);
  if (!task) return undefined;
  const rest = [LOWEST, ...TASKS.map(([form]) => form)].reduce((rest, form) => rest.replace(form, ""), text);
  const result = FILLER.test(rest.replace(number, "")) ? readUnder(task, number, notation) : undefined;
  return result?.ok ? { ...result.question, prompt: { kind: "text", text: written, isWorkedOut: true } } : undefined;
}

function isOneNumber(expression: Expression): boolean {
  const { kind } = expression;
  return kind === "number" || ((kind === "negation" || kind === "percent") && isOneNumber(expression.inner));
}

function rounding(nearest: string, instruction: string): Task {
  return (left, isNumber) => {
    // An estimate rounds first, and there is more than one way to do that.
    if (!isNumber && ESTIMATE.test(instruction)) throw new Refusal("notAsInstructed");
    return isNumber || OF_ANSWERS.test(instruction) ? askRounded(left, literal(nearest)) : undefined;
  };
}

function times(operator: "multiply" | "divide"): Task {
  return (left, isNumber) => isNumber ? askNumber({ kind: "operation", operator, left, right: literal(2) }) : undefined;
}

function withRemainder(left: Expression): Question | undefined {
  const [, above, below] = (left.kind === "number" && /^(\d+)\/(\d+)$/.exec(left.text)) || [];
  return askRemainder(
    above ? { kind: "operation", operator: "divide", left: literal(above), right: literal(below!) } : left,
  );
}

function asPercentage(left: Expression): Question {
  return {
    prompt: { kind: "sum", left, relation: "=" },
    answer: numberAnswer(formatDecimal(solve(left).mul(100)), "%"),
  };
}

function inForm(form: Form): Task {
  return (left) => {
    const value = solve(left);
    const text = form === "decimal"
      ? formatDecimal(value)
      : form === "improper"
      ? value.toFraction()
      : formatValue(value);
    if (form === "decimal" && text.includes("/")) throw new Refusal("notAsInstructed");
    const question: Question = { prompt: { kind: "sum", left, relation: "=" }, answer: numberInForm(text, form) };
    // A whole number cannot be written as a mixed one.
    return markQuestion(question, text).verdict === "right"
      ? question
      : { ...question, answer: numberInForm(text, "lowest") };
  };
}
