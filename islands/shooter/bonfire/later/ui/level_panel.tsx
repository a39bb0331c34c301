import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS, levelAction } from "../../../../../engines/shooter/bonfire/actions.ts";
import {
  fireballDamage,
  levelPrice,
  maxEnergy,
  maxHealth,
  priceBetween,
  totalLevel,
  walkingSpeed,
} from "../../../../../engines/shooter/bonfire/player/levels.ts";
import type { Levels, Stat } from "../../../../../engines/shooter/bonfire/state.ts";
import { LEVELS, STATS } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { fill } from "../../../../shared/format.ts";
import type { PanelProps } from "../../../../shared/game.ts";
import type { BonfireTypes, BonfireWords } from "../../types.ts";

type Effect = readonly [name: string, at: (levels: Levels) => number];

function effectsOf(words: BonfireWords): Record<Stat, Effect[]> {
  return {
    hp: [[words.health, maxHealth]],
    str: [[words.panel.damage, fireballDamage]],
    dex: [[words.panel.speed, walkingSpeed], [words.energy, maxEnergy]],
  };
}

/** The campfire's menu. Choices are only previewed until they are confirmed, and then they go to the engine as actions. */
export function LevelPanel({ state, context, send }: PanelProps<BonfireTypes>): JSX.Element {
  const { levels, experience } = state, { words, words: { panel }, formatNumber } = context;
  const [wanted, setWanted] = useState(levels);
  const changed = STATS.filter((stat) => wanted[stat] > levels[stat]);
  const left = experience - priceBetween(levels, wanted), nextPrice = levelPrice(totalLevel(wanted));
  const isHighest = STATS.every((stat) => wanted[stat] === LEVELS.highest);

  const preview = (now: number, then: number): JSX.Element => (
    <b>
      {formatNumber(now)}
      {then !== now && <ins>{` → ${formatNumber(then)}`}</ins>}
    </b>
  );

  // A button that is out of use stays focusable, so that the keyboard's place is not lost when the money runs out.
  const stepper = (stat: Stat, step: 1 | -1, isAllowed: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={fill(step > 0 ? panel.raise : panel.lower, { stat: panel.stats[stat] })}
      aria-disabled={!isAllowed}
      data-first={(isAllowed && step > 0) || undefined}
      onClick={() => isAllowed && setWanted({ ...wanted, [stat]: wanted[stat] + step })}
    >
      {step > 0 ? "+" : "−"}
    </button>
  );

  return (
    <div class="bonfire-levels" role="dialog" aria-label={panel.title}>
      <h2>{panel.title}</h2>
      <div class="bonfire-purse" aria-live="polite">
        <p>{panel.level} {preview(totalLevel(levels), totalLevel(wanted))}</p>
        <p>{words.experience} {preview(experience, left)}</p>
        <p>
          {panel.nextPrice} <b>{isHighest ? "–" : formatNumber(nextPrice)}</b>
        </p>
      </div>
      {STATS.map((stat) => (
        <div key={stat} class="bonfire-stat" role="group" aria-label={panel.stats[stat]} data-stat={stat}>
          <h3>{panel.stats[stat]}</h3>
          <div aria-live="polite">
            {effectsOf(words)[stat].map(([name, at]) => <p key={name}>{name} {preview(at(levels), at(wanted))}</p>)}
          </div>
          {stepper(stat, -1, wanted[stat] > levels[stat])}
          <b data-raised={wanted[stat] > levels[stat] || undefined}>{wanted[stat]}</b>
          {stepper(stat, 1, wanted[stat] < LEVELS.highest && nextPrice <= left)}
        </div>
      ))}
      <small>
        {changed.length > 0
          ? panel.unconfirmed
          : isHighest
          ? panel.highest
          : nextPrice <= left
          ? panel.affordable
          : fill(panel.short, { amount: formatNumber(nextPrice - left) })}
      </small>
      <div class="arcade-row">
        <button
          type="button"
          class="primary"
          aria-disabled={changed.length === 0}
          onClick={() => changed.length > 0 && send(changed.map((stat) => levelAction(stat, wanted[stat])))}
        >
          {panel.confirm}
        </button>
        <button type="button" data-first onClick={() => changed.length > 0 ? setWanted(levels) : send([ACTIONS.rise])}>
          {changed.length > 0 ? panel.discard : panel.leave}
        </button>
      </div>
    </div>
  );
}
