// What a pupil's class brings to their practice.
import type { Operator } from "../../engines/maths/mod.ts";
import { type Learner, openRound, withAgeNow } from "../../engines/maths/practice/mod.ts";
import type { AppContext } from "../_shell/context.ts";
import type { PracticeClass } from "../_shell/feature.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { todayOf } from "../_shell/visitor/time_zone.ts";

/** Undefined for anyone but a pupil. It shares the read that checks their sign-in, so await it after other reads. */
export async function classOf(c: AppContext): Promise<PracticeClass | undefined> {
  return await c.env.features.find(({ practiceClass }) => practiceClass)?.practiceClass?.(c);
}

/** The age that a class knows counts before the one that the child gave, which goes up with the years. */
export function withAge(c: AppContext, learner: Learner, inClass: PracticeClass | undefined): Learner {
  if (!inClass?.age) return withAgeNow(learner, todayOf(c));
  return inClass.age === learner.age ? learner : { ...learner, age: inClass.age, ageOn: inClass.today };
}

export function openOwnRound(c: AppContext, learner: Learner, inClass?: PracticeClass, focus?: Operator): Learner {
  const options = { focus, cash: localeOf(c).cash, isShort: inClass?.support.fewer };
  return openRound(withAge(c, learner, inClass), todayOf(c), options);
}
