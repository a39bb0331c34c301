/** Daily practice: what to ask a child next, and what their answers have shown. */
export { withAgeNow } from "./age.ts";
export { type Card, cardAt, type Day, KNOWN_LEVEL, type Mastery, masteryOf, SKILL_STREAK } from "./cards.ts";
export * from "./check_rules.ts";
export { FACT_IDS, factId, factQuestion, LADDERS, operatorOfFact, sideOf } from "./facts.ts";
export * from "./learner.ts";
export * from "./round.ts";
export * from "./summary.ts";
export * from "./tables_check.ts";
export * from "./stars.ts";
export { isPictured, nextSkills, OLDEST, skillsOfYear, YOUNGEST } from "./year.ts";
