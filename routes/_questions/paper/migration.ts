// Format version 1 of every table held a question as one line of text.
import * as v from "valibot";
import { numberAnswer } from "../../../engines/maths/answers/number.ts";
import { isSkillId, parseQuestion, Question, withIds } from "../../../engines/maths/mod.ts";

const WORDED_LINE = /^"(.+)" = (\S+)$/s;

const PaperOfLines = v.looseObject({
  topic: v.object({ name: v.string(), detail: v.optional(v.string()) }),
  questions: v.array(v.string()),
  /** A class's paper named the skill of each question. */
  strands: v.optional(v.array(v.string())),
});

export function questionFromLine(line: string): Question {
  const [, text, value] = WORDED_LINE.exec(line) ?? [];
  if (text) return { prompt: { kind: "text", text }, answer: numberAnswer(value!) };
  const result = parseQuestion(line);
  if (!result.ok) throw new Error(`Expected a stored question, found ${result.problem.code}`);
  return result.question;
}

export function migratePaper(data: unknown): unknown {
  const { questions, strands, ...rest } = v.parse(PaperOfLines, data);
  const only = rest.topic.name === "skills" ? rest.topic.detail! : rest.topic.name;
  const skillAt = (index: number): string | undefined => strands?.[index] ?? (isSkillId(only) ? only : undefined);
  return {
    ...rest,
    questions: withIds(questions.map((line, index) => ({ ...questionFromLine(line), skill: skillAt(index) }))),
  };
}
