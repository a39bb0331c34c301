import { isWithin } from "../../../../engines/shooter/bonfire/geometry.ts";
import { canRest, hasCampfire, isAtCampfire, isHunted } from "../../../../engines/shooter/bonfire/player/campfire.ts";
import { graveInSight } from "../../../../engines/shooter/bonfire/player/coins.ts";
import { levelPrice, maxHealth, totalLevel } from "../../../../engines/shooter/bonfire/player/levels.ts";
import type { BonfireState } from "../../../../engines/shooter/bonfire/state.ts";
import { DODGE, FLASK } from "../../../../engines/shooter/bonfire/tuning.ts";
import { fill } from "../../../shared/format.ts";
import { foeNamed, later } from "../download.ts";
import type { BonfireContext } from "../types.ts";

const MOVE_CONTROLS = ["up", "left", "down", "right"] as const;
/** An attack from this near makes the lesson on dodging urgent. */
const THREAT_RANGE = 320;

/**
 * The most urgent thing to say now, if any: staying alive, then what could be lost or is new, then the way on, and only
 * then a lesson that can wait. A lesson stops once it has been tried, and never asks for what cannot be done.
 */
export function choosePrompt(state: BonfireState, context: BonfireContext): string {
  const { tried, player, levels, enemies, journey } = state, { device, keyName, words: { prompts, touch } } = context;
  const naming = (sentence: string, control: "dodge" | "drink" | "rest"): string =>
    fill(sentence, { key: device === "touch" ? touch[control] : keyName(control) });
  const canRoll = player.energy >= DODGE.energy, isHurt = player.health <= maxHealth(levels) * (1 - FLASK.share);
  // In Duel, holding fire keeps the energy too low for a roll most of the time.
  const isDrained = !canRoll || (!journey && state.controls.firing);
  const dodging = tried.dodge ? "" : isDrained ? prompts.breathe : naming(prompts.dodge, "dodge");

  if (state.mode !== "fighting") return "";
  if (!tried.drink && isHurt && player.flasks > 0 && !canRest(state)) return naming(prompts.drink, "drink");
  if (!tried.move) return fill(prompts.move[device], { keys: MOVE_CONTROLS.map(keyName).join(" ") });
  if (!tried.fire) return fill(prompts.fire[device], { key: keyName("fire"), autoKey: keyName("autoFire") });
  if (dodging && enemies.some((foe) => foe.mode === "windUp" && isWithin(foe, player, THREAT_RANGE))) return dodging;
  if (graveInSight(state) && state.deaths === 1) return prompts.recover;
  if (canRest(state)) return naming(prompts.rest, "rest");
  const canSpend = hasCampfire(state) && !tried.rest && state.experience >= levelPrice(totalLevel(levels));
  const wayOn = journey ? later.promptOf?.(state) : state.won && prompts.nextRound;
  if (canSpend && !isHunted(state) && !state.won && journey?.stage !== "camp") return prompts.spend;
  if (wayOn) return wayOn;
  // The boss fight often passes the campfire, and on a phone this prompt would hide the boss.
  const isRefused = canSpend && isAtCampfire(state) && !enemies.some(({ kind }) => foeNamed(kind).isBoss);
  return dodging || (isRefused ? prompts.hunted : "");
}
