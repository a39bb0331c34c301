import * as v from "valibot";
import { type Operator, OPERATORS } from "../../engines/maths/mod.ts";
import {
  answerRound,
  awardStars,
  type Learner,
  NEW_LEARNER,
  putQuestion,
  withFinishedDay,
} from "../../engines/maths/practice/mod.ts";
import { type SentAnswer, sentAnswer, takeAnswer, type Taken } from "../_questions/drill/take_answer.ts";
import { handInOrHandBack } from "../_questions/paper/paper_form.tsx";
import type { AppContext } from "../_shell/context.ts";
import type { PracticeClass } from "../_shell/feature.ts";
import { readFields } from "../_shell/forms/reading.ts";
import { expectFields, MaybeWhole } from "../_shell/forms/schema.ts";
import { notFound } from "../_shell/frame/errors.tsx";
import { currentPlayerId, ensurePlayer } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { todayOf } from "../_shell/visitor/time_zone.ts";
import type { Transaction } from "../_store/store.ts";
import { drillOf, learnerOf, roundPath } from "./access.ts";
import { sentAge } from "./age.tsx";
import { classOf, openOwnRound } from "./pupil.ts";
import { roundPage } from "./round.tsx";
import { updateLearner } from "./tables.ts";

/** Without JavaScript an answer is timed here, so its two journeys over the network are allowed for. */
const NETWORK_MS = 1000;

const Start = v.object({ focus: v.fallback(v.optional(v.picklist(OPERATORS)), undefined) });
const Timing = v.object({ shownAt: v.fallback(v.pipe(v.string(), v.toNumber()), 0), ms: MaybeWhole });

export async function startRound(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const [{ focus }, age] = [expectFields(c, Start, fields), sentAge(fields)];
  await updateLearner(c.env.store, await ensurePlayer(c), async (stored) => {
    // A page left open asks again, and must not wipe the age that was given since.
    const isNews = age ? age !== stored.age : age === null && stored.age === undefined;
    const learner = isNews ? { ...stored, age, ageOn: todayOf(c) } : stored;
    return openOwnRound(c, learner, await classOf(c), focus);
  });
  return c.redirect(roundPath(focus), 303);
}

export async function showRound(c: AppContext): Promise<Response> {
  const [learner, inClass] = await Promise.all([learnerOf(c), classOf(c)]);
  return roundPage(c, inRound(c, learner, inClass), inClass);
}

export async function answerQuestion(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  return handInOrHandBack(c, fields, "page", async () => {
    const { shownAt, ms } = expectFields(c, Timing, fields);
    const elapsedMs = ms || (c.get("firstSent")?.at ?? c.env.now()) - shownAt - NETWORK_MS;
    const { learner, taken } = await storeAnswer(c, sentAnswer(fields), elapsedMs);
    // Rendering the next question here saves the database read that a redirect would cost. A reload sends a repeat,
    // which does nothing.
    const inClass = await classOf(c);
    return roundPage(c, inRound(c, learner, inClass), inClass, taken, taken.outcome === "unread" ? shownAt : undefined);
  });
}

function focusOf(c: AppContext): Operator | undefined {
  const name = c.req.param("operator");
  const focus = OPERATORS.find((operator) => operator === name);
  if (!focus && name !== "today") throw notFound(c);
  return focus;
}

/** The learner in this address's round. One that was finished today stays so, until Start is pressed again. */
function inRound(c: AppContext, learner: Learner, inClass?: PracticeClass): Learner {
  const [day, focus, { round }] = [todayOf(c), focusOf(c), learner];
  return round?.day === day && round.focus === focus ? learner : openOwnRound(c, learner, inClass, focus);
}

/** The learner with the question that an answer is for: one that was shown before midnight joins the new day's round. */
function asking(c: AppContext, stored: Learner, { turn }: SentAnswer, inClass?: PracticeClass): Learner {
  const learner = inRound(c, stored, inClass);
  const isCarriedOver = learner !== stored && learner.round!.asking && drillOf(stored).inHand?.turn === turn;
  return isCarriedOver ? putQuestion(learner, stored.round!.asking!) : learner;
}

async function storeAnswer(
  c: AppContext,
  sent: SentAnswer,
  elapsedMs: number,
): Promise<{ learner: Learner; taken: Taken }> {
  let [taken, needsPlayer]: [Taken, boolean] = [{ outcome: "behind" }, true];
  const take = (mayOpen: boolean) => async (stored: Learner, transaction?: Transaction): Promise<Learner> => {
    const inClass = await classOf(c);
    const learner = asking(c, stored, sent, inClass);
    taken = takeAnswer(sent, drillOf(learner), localeOf(c).notation);
    // Only an answer that opens a round checks that its player exists, which would cost the others a round trip.
    needsPlayer = taken.outcome === "counted" && learner !== stored && !mayOpen;
    if (taken.outcome !== "counted" || needsPlayer) return stored;
    const after = answerRound(learner, { typed: taken.typed, right: taken.mark.verdict === "right", elapsedMs });
    return after.round!.asking ? after : finishRound(after, transaction!, inClass);
  };
  const playerId = currentPlayerId(c);
  const first = playerId ? await updateLearner(c.env.store, playerId, take(false)) : await take(false)(NEW_LEARNER);
  const learner = needsPlayer ? await updateLearner(c.env.store, await ensurePlayer(c), take(true)) : first;
  return { learner, taken };
}

/** The stars are awarded, and a pupil's class notes the day, in the same write. */
function finishRound(before: Learner, transaction: Transaction, inClass?: PracticeClass): Learner {
  const day = inClass?.today ?? before.round!.day, learner = awardStars(withFinishedDay(before, day), day);
  inClass?.noteDays(transaction, learner.finishedDays);
  return learner;
}
