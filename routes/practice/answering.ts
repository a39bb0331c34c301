import { answerRound, factId, type Learner, openRound, putQuestion } from "../../engines/practice/mod.ts";
import { type Mark, markQuestion, type Operator, OPERATORS, type Question } from "../../engines/quiz/mod.ts";
import { nextFact, NO_PROGRESS, PRACTICE_OPERATORS } from "../../engines/quiz/practice.ts";
import type { AppContext } from "../_shell/context.ts";
import { readFields, wholeField } from "../_shell/forms/reading.ts";
import { notFound } from "../_shell/frame/errors.tsx";
import { currentPlayerId, ensurePlayer } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { todayOf } from "../_shell/visitor/time_zone.ts";
import { keepingAnswers, typedAnswers } from "../quiz/mod.ts";
import { learnerOf, questionOf, roundPath } from "./access.ts";
import { type Reply, roundPage } from "./round.tsx";
import { released, updateLearner } from "./tables.ts";

/** Without JavaScript an answer is timed here, so its two journeys over the network are allowed for. */
const NETWORK_MS = 1000;

/** An answer, with the question that its page showed. */
interface Sent {
  card: string;
  turn: number;
  typed: string;
  /** By the server's clock. */
  shownAt: number;
  elapsedMs: number;
  question: Question;
  mark: Mark;
  /** It came from a page of release 1, which counted turns in its own way. */
  isReleased: boolean;
}

export async function startRound(c: AppContext): Promise<Response> {
  const wanted = (await readFields(c)).get("focus");
  const focus = OPERATORS.find((operator) => operator === wanted);
  await updateLearner(c.env.store, await ensurePlayer(c), (learner) => openRound(learner, todayOf(c), focus));
  return c.redirect(roundPath(focus), 303);
}

export async function showRound(c: AppContext): Promise<Response> {
  return roundPage(c, inRound(c, await learnerOf(c)));
}

export async function answerQuestion(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  return keepingAnswers(c, fields, "page", async () => {
    const sent = await readSent(c, fields);
    if (!sent) return showRound(c);
    const { card, question, mark, shownAt } = sent;
    // Nothing, or what is no number, is not a miss: the question stays, and its clock runs on.
    if (mark.verdict === "unanswered" || mark.hint === "notANumber") {
      return roundPage(c, inRound(c, await learnerOf(c)), { question, mark, shownAt });
    }
    const { learner, counted } = await count(c, sent);
    const { id, outcome } = learner.round?.answers.at(-1) ?? {};
    // Answering at once spares the read that a redirect would cost. A reload sends a repeat, which does nothing.
    const reply: Reply = { question, mark, counted, slow: id === card && outcome === "slow" };
    return roundPage(c, inRound(c, learner), reply);
  });
}

function focusOf(c: AppContext): Operator | undefined {
  const name = c.req.param("operator");
  const focus = OPERATORS.find((operator) => operator === name);
  if (!focus && name !== "today") throw notFound(c);
  return focus;
}

/** The learner in this address's round. One that was finished today stays so, until Start is pressed again. */
function inRound(c: AppContext, learner: Learner): Learner {
  const [day, focus, { round }] = [todayOf(c), focusOf(c), learner];
  return round?.day === day && round.focus === focus ? learner : openRound(learner, day, focus);
}

async function readSent(c: AppContext, fields: URLSearchParams): Promise<Sent | undefined> {
  const turn = wholeField(fields, "turn") ?? NaN;
  const isReleased = !fields.has("card");
  const card = isReleased ? await releasedCard(c, turn) : fields.get("card");
  const question = card && turn >= 0 && questionOf(card, turn);
  if (!question) return undefined;
  const typed = typedAnswers(fields)[0] ?? "";
  const shownAt = Number(fields.get("shownAt")) || 0;
  const sentAt = c.get("firstSent")?.at ?? c.env.now();
  const elapsedMs = wholeField(fields, "ms") || sentAt - shownAt - NETWORK_MS;
  const mark = markQuestion(question, typed, localeOf(c).notation);
  return { card, turn, typed, shownAt, elapsedMs, question, mark, isReleased };
}

/** What a page that release 1 made was asking. */
async function releasedCard(c: AppContext, turn: number): Promise<string | undefined> {
  const [playerId, operator] = [currentPlayerId(c), PRACTICE_OPERATORS.find((name) => name === focusOf(c))];
  if (!operator) return undefined;
  const progress = playerId && await c.env.store.get(released, [playerId, operator]) || NO_PROGRESS;
  return progress.turn === turn ? factId(operator, nextFact(operator, progress)) : undefined;
}

/** Stores the answer if it is to the question in hand. `counted` is also true for a repeat of the last one. */
async function count(c: AppContext, sent: Sent): Promise<{ learner: Learner; counted: boolean }> {
  const { card, turn, typed, elapsedMs, mark, isReleased } = sent;
  const right = mark.verdict === "right";
  let [counted, needsPlayer] = [false, true];
  const take = (mayOpen: boolean) => (stored: Learner, isStored: boolean): Learner => {
    const learner = inRound(c, stored);
    // An answer that opens a round first renews the player, who may be new or deleted. No other pays for that.
    needsPlayer = learner !== stored && !mayOpen;
    if (needsPlayer) return stored;
    // A question that was shown before midnight counts towards the new day's round.
    const isAsked = turn === learner.turn && [learner, stored].some(({ round }) => round?.asking === card);
    const isInHand = isReleased ? !isStored : isAsked && learner.round!.asking !== undefined;
    counted = isInHand || (right && turn + 1 === learner.turn);
    if (!isInHand) return stored;
    return answerRound(learner.round!.asking === card ? learner : putQuestion(learner, card), {
      typed,
      right,
      elapsedMs,
    });
  };
  const playerId = currentPlayerId(c);
  const first = playerId ? await updateLearner(c.env.store, playerId, take(false)) : undefined;
  const learner = needsPlayer ? await updateLearner(c.env.store, await ensurePlayer(c), take(true)) : first!;
  return { learner, counted };
}
