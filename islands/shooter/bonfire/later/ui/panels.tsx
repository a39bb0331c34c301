// Journey's menus: the choice of an ember, the ending, and the embers held.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ACTIONS, FIRST_CHOICE } from "../../../../../engines/shooter/bonfire/actions.ts";
import { challengeScore } from "../../../../../engines/shooter/bonfire/challenge.ts";
import { totalLevel } from "../../../../../engines/shooter/bonfire/player/levels.ts";
import { formatTicks } from "../../../../shared/format.ts";
import type { PanelProps, StateProps } from "../../../../shared/game.ts";
import { Gauge } from "../../../../shared/ui/widgets.tsx";
import { later } from "../../download.ts";
import type { BonfireTypes } from "../../types.ts";
import { Picture } from "./pictures.tsx";

/** These menus open in the middle of play, and a dodge or a shot that was meant for the game must not answer them. */
const GUARD_MS = 500;

export function JourneyPanel(props: PanelProps<BonfireTypes>): JSX.Element {
  const { state, context: { words, formatNumber }, send } = props, journey = state.journey!;
  const { entries, ending, choose, notYet } = later.words!;
  const [isGuarded, setGuarded] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setGuarded(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  const sending = (action: number): JSX.IntrinsicElements["button"] => (
    { "aria-disabled": isGuarded, onClick: () => isGuarded || send([action]) }
  );

  if (state.mode === "ending") {
    return (
      <div class="bonfire-choice" role="dialog" aria-label={ending.title}>
        <h2>{ending.title}</h2>
        <p>{ending.text}</p>
        <div class="bonfire-summary">
          <Gauge label={words.time} value={formatTicks(state.clock, false)} />
          <Gauge label={words.panel.level} value={totalLevel(state.levels)} />
          <Gauge label={ending.kills} value={formatNumber(journey.kills)} />
          <Gauge label={ending.deaths} value={state.deaths} />
        </div>
        <button type="button" class="primary" data-first {...sending(ACTIONS.rise)}>{ending.next}</button>
        <HeldEmbers {...props} />
      </div>
    );
  }
  return (
    <div class="bonfire-choice" role="dialog" aria-label={choose}>
      <h2>{choose}</h2>
      {journey.offer.map((ember, index) => (
        <button
          key={ember}
          type="button"
          class="bonfire-ember"
          data-first={index === 0 || undefined}
          {...sending(FIRST_CHOICE + index)}
        >
          <Picture id={ember} />
          <b>{entries[ember][0]}</b> <span>{entries[ember][1]}</span>
        </button>
      ))}
      <button type="button" class="quiet" {...sending(ACTIONS.rise)}>{notYet}</button>
    </div>
  );
}

export function HeldEmbers({ state: { journey } }: StateProps<BonfireTypes>): JSX.Element | null {
  if (!journey?.embers.length) return null;
  const { entries, chapters } = later.words!;
  return (
    <ul class="bonfire-held" aria-label={chapters.embers}>
      {journey.embers.map((ember) => (
        <li key={ember} title={entries[ember][1]}>
          <Picture id={ember} />
          {entries[ember][0]}
        </li>
      ))}
    </ul>
  );
}

export function ChallengeSummary({ state, context: { words, formatNumber } }: StateProps<BonfireTypes>): JSX.Element {
  const { score, scoring, ending } = later.words!;
  return (
    <div class="bonfire-summary">
      <Gauge label={score} value={formatNumber(challengeScore(state))} />
      <Gauge label={ending.kills} value={state.journey!.kills} />
      <Gauge label={words.time} value={formatTicks(state.clock, false)} />
      <p>{scoring}</p>
    </div>
  );
}
