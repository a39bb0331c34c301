// Every drill takes its answers here: a sprint, daily practice, the tables check and the room's game.
import * as v from "valibot";
import { type Mark, markQuestion, type Notation, Question } from "../../../engines/maths/mod.ts";
import { joinParts, sentParts } from "../answers/field.tsx";
import { fieldValues, Text } from "../../_shell/forms/schema.ts";

/** What a `Drill` posts. */
export interface SentAnswer {
  /** The turn that its page showed. */
  turn: string;
  parts: string[];
}

/** A question, and a name for the moment at which it is asked. No two moments of a drill share a name. */
export interface Turn {
  turn: string;
  question: Question;
}

/** Where a drill stands. It has no question in hand once it is over. */
export interface DrillState {
  inHand?: Turn;
  previous?: Turn & { isRight: boolean };
}

export type Taken =
  /** A `repeat` is the previous answer again, from a double tap. An `unread` one is blank, no answer or in the wrong form, and the question stays. */
  | { outcome: "counted" | "repeat" | "unread"; question: Question; typed: string; mark: Mark }
  /** Its page had fallen behind another, so nothing is said of whether it was right. */
  | { outcome: "behind" };

const SentTurn = v.object({ turn: Text });

export function sentAnswer(fields: URLSearchParams): SentAnswer {
  return { ...fieldValues(SentTurn, fields), parts: sentParts(fields, 1)[0] ?? [] };
}

/** Marks an answer against the question that its own page showed. Only a `counted` one may change the drill. */
export function takeAnswer(sent: SentAnswer, { inHand, previous }: DrillState, notation: Notation): Taken {
  const question = [inHand, previous].find((asked) => asked?.turn === sent.turn)?.question;
  if (!question) return { outcome: "behind" };
  const typed = joinParts(question, sent.parts);
  const mark = markQuestion(question, typed, notation);
  const isAnswer = mark.verdict === "right" || (mark.verdict === "wrong" && !mark.hint);
  if (sent.turn === inHand?.turn) return { outcome: isAnswer ? "counted" : "unread", question, typed, mark };
  const isRepeat = isAnswer && (mark.verdict === "right") === previous!.isRight;
  return isRepeat ? { outcome: "repeat", question, typed, mark } : { outcome: "behind" };
}

/** What came of an answer that was stored earlier, for a page that follows a redirect or a reload. */
export function takenBefore(question: Question, typed: string, notation: Notation): Taken {
  return { outcome: "repeat", question, typed, mark: markQuestion(question, typed, notation) };
}
