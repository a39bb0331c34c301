import { inBrackets } from "../../arithmetic/build.ts";
import { solve } from "../../arithmetic/evaluate.ts";
import { BLANK, contains, type Expression, isProduct, literal } from "../../arithmetic/expression.ts";
import { formatExpression, valueFormat } from "../../arithmetic/format.ts";
import { type Explanation, type Step, step, type StepCode } from "../explanation.ts";

/** A longer line does not fit across a phone. */
const MAX_DRAWN_CHARACTERS = 26;

/** An expression of several operations, shrunk by one at a time in the order that the rules give. */
export function inOrder(asked: Expression): Explanation {
  const format = valueFormat({ left: asked, relation: "=" });
  const steps: Step[] = [];
  const lines: [string, string, string][] = [];
  let whole = asked;
  for (let next = nextPart(whole); next; next = nextPart(whole)) {
    const [part, say] = next;
    const value = solve(part);
    const text = format(value).replace("-", "−");
    const [before, rest] = formatExpression(replaced(whole, part, BLANK)).split("□") as [string, string];
    lines.push([before, formatExpression(part), rest]);
    const sum = formatExpression(part.kind === "brackets" ? part.inner : part);
    steps.push(step(part === whole ? "work" : say, `${sum} = ${text}`));
    const size = literal(format(value.abs()));
    const negative: Expression = { kind: "negation", inner: size };
    if (part === whole) return finished(steps, [...lines, [text, "", ""]]);
    whole = replaced(whole, part, value.s < 0n ? inBrackets(negative) : size);
  }
  return finished(steps, [...lines, [formatExpression(whole), "", ""]]);
}

function finished(steps: Step[], lines: [string, string, string][]): Explanation {
  const fits = lines.every((line) => line.join("").length <= MAX_DRAWN_CHARACTERS && !line.join("").includes("/"));
  return { steps, picture: fits ? { kind: "order", lines } : undefined };
}

/** Every part of an expression, those inside another before it, and from left to right. */
function partsOf(whole: Expression): Expression[] {
  if (whole.kind === "operation") return [...partsOf(whole.left), ...partsOf(whole.right), whole];
  return "inner" in whole ? [...partsOf(whole.inner), whole] : [whole];
}

function isWork({ kind }: Expression): boolean {
  return kind === "operation" || kind === "power";
}

function nextPart(whole: Expression): [Expression, StepCode] | undefined {
  const brackets = partsOf(whole).find((part) => part.kind === "brackets" && contains(part, isWork));
  const ready = partsOf(brackets ?? whole).filter((part) => partsOf(part).filter(isWork).length === 1 && isWork(part));
  const first = ready.find((part) => part.kind !== "operation" || isProduct(part.operator)) ?? ready[0];
  if (!first) return whole.kind === "number" ? undefined : [whole, "work"];
  if (brackets) return [brackets.kind === "brackets" && brackets.inner === first ? brackets : first, "brackets"];
  if (first.kind !== "operation") return [first, "work"];
  const hasSums = contains(whole, (part) => part.kind === "operation" && !isProduct(part.operator));
  return [first, isProduct(first.operator) && hasSums ? "productsFirst" : "leftToRight"];
}

function replaced(whole: Expression, part: Expression, by: Expression): Expression {
  if (whole === part) return by;
  if (whole.kind === "operation") {
    return { ...whole, left: replaced(whole.left, part, by), right: replaced(whole.right, part, by) };
  }
  return "inner" in whole ? { ...whole, inner: replaced(whole.inner, part, by) } : whole;
}
