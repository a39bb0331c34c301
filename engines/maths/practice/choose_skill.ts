import { isSkillChoice, type SkillChoice } from "../skills/choice.ts";
import { isKnown, masteryOf } from "./cards.ts";
import { operatorOfFact } from "./facts.ts";
import type { Learner, Round } from "./learner.ts";
import { least, type SoFar } from "./so_far.ts";
import {
  ageOfCard,
  comingSkills,
  FAR_BELOW_YEARS,
  FIRST_STEPS,
  nextLevel,
  skillsOfYear,
  stepBack,
  workingAge,
  YOUNGEST,
} from "./year.ts";

/** A skill that will not come today is left for tomorrow. */
const MAX_QUESTIONS_PER_SKILL = 6;
const RECENT_ANSWERS = 4;

/** The best skill for each purpose, if there is one. */
export interface SkillChoices {
  /** Those that are being practised, and may be asked now. */
  open: SkillChoice[];
  /** One that the child or their teacher chose, and that is due. */
  chosen?: SkillChoice;
  /** One of the year's that is due, or else a new one. */
  next?: SkillChoice;
  harder?: SkillChoice;
  easier?: SkillChoice;
  spare?: SkillChoice;
}

export function skillChoices(learner: Learner, { day, focus, answers }: Round, sofar: SoFar): SkillChoices {
  if (focus) return { open: [] };
  const { cards } = learner, { isAside, outcomesOf, since } = sofar;
  const year = workingAge(learner);
  const dueOn = (id: string): number => cards[id]?.due ?? day;
  const mayAsk = (id: string): boolean => !isAside(id) && outcomesOf(id).length < MAX_QUESTIONS_PER_SKILL;
  const askable = (ids: readonly SkillChoice[]): SkillChoice[] => ids.map((id) => stepBack(cards, id)).filter(mayAsk);
  // Skills come one after another, as each needs several right answers in a row. The longest overdue is first.
  const firstDue = (ids: SkillChoice[]): SkillChoice | undefined => least(ids.filter((id) => dueOn(id) <= day), dueOn);

  const picked = learner.skills.filter(isSkillChoice), chosen = askable(picked);
  const spare = least(picked.map((id) => stepBack(cards, id)).filter((id) => !isAside(id)), (id) => -since(id));
  if (!year) {
    const easier = learner.operators.includes("add") ? FIRST_STEPS.findLast(mayAsk) : undefined;
    return { open: chosen, chosen: firstDue(chosen), easier, spare };
  }

  const met = Object.keys(cards).filter((id) => !operatorOfFact(id)).filter(isSkillChoice);
  const isOutgrown = (id: SkillChoice): boolean =>
    (ageOfCard(id) <= year - FAR_BELOW_YEARS && (isKnown(cards[id]) || !cards[id]!.misses)) ||
    (masteryOf(cards[id]) === "mastered" && isKnown(cards[nextLevel(id) ?? ""]));
  const current = askable(met.filter((id) => !isOutgrown(id)));
  const coming = comingSkills(learner), unknown = [...current, ...coming].filter((id) => !isKnown(cards[id]));
  const isWithinReach = (id: SkillChoice): boolean => ageOfCard(id) <= Math.max(year, ageOfCard(coming[0] ?? id));
  const oneUp = new Set(met.filter((id) => isKnown(cards[id]) && !cards[id]!.misses).map(nextLevel));
  const stretching = FIRST_STEPS.includes(coming[0]!) ? [] : unknown.filter((id) => oneUp.has(id));
  // A run of misses looks further back for something that the child can do, and so does being behind.
  const yearsBack = Math.max(
    answers.slice(-RECENT_ANSWERS).filter(({ outcome }) => outcome === "missed").length - 1,
    1,
  );
  const earlier = skillsOfYear(Math.max(year - yearsBack - (year < learner.age! ? 1 : 0), YOUNGEST)).filter((id) =>
    !cards[id]?.misses && mayAsk(id)
  );
  return {
    open: [...chosen, ...current],
    chosen: firstDue(chosen),
    next: firstDue(current.filter(isWithinReach)) ?? coming[0] ?? firstDue(current),
    harder: least(stretching.filter((id) => ageOfCard(id) <= year + 1), (id) => -ageOfCard(id)) ??
      unknown.find(isWithinReach),
    easier: earlier.find((id) => !isKnown(cards[id])) ?? least(earlier, (id) => -since(id)),
    spare: spare ?? least(current, dueOn),
  };
}
