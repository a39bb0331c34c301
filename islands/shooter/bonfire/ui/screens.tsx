// Bonfire's parts of the shared menus, and its touch controls.
import type { JSX } from "preact";
import { totalLevel } from "../../../../engines/shooter/bonfire/player/levels.ts";
import { BOARDS, modeOf, MODES } from "../../../../engines/shooter/bonfire/ranking.ts";
import { fill, formatTicks } from "../../../shared/format.ts";
import type { FormProps, OptionsProps, StateProps, TouchProps } from "../../../shared/game.ts";
import { Gauge, Toggle, TouchButton } from "../../../shared/ui/widgets.tsx";
import { Stick, Thumbs } from "../../thumbs.tsx";
import { later } from "../download.ts";
import { lostExperience } from "../effects/losses.ts";
import { FLASK_OUTLINE, roomText } from "./hud.tsx";
import type { BonfireContext, BonfireTypes } from "../types.ts";

const TOUCH_ICONS = {
  rest: "M12 22c-8 0-8-9-4-13l2 3c0-5 1-7 4-10 0 6 5 8 5 14 0 4-3 6-7 6z",
  drink: FLASK_OUTLINE,
  dodge: "M2 4h5l7 8-7 8H2l7-8zm9 0h5l7 8-7 8h-5l7-8z",
} as const;

export function Help({ context: { words } }: { context: BonfireContext }): JSX.Element {
  return <>{Object.values(words.help).map((line) => <p key={line}>{line}</p>)}</>;
}

export function ModeForm({ value, onChange, context: { words } }: OptionsProps<BonfireTypes>): JSX.Element {
  return (
    <div class="arcade-modes" role="group" aria-label={words.mode}>
      {MODES.map((mode) => (
        <label key={mode}>
          <input
            type="radio"
            name="mode"
            checked={mode === modeOf(value)}
            onChange={() => onChange(BOARDS[mode].options)}
          />
          <b>{words.modes[mode][0]}</b> <span>{words.modes[mode][1]}</span>
        </label>
      ))}
    </div>
  );
}

export function PreferencesForm(
  { value, onChange, context }: FormProps<BonfireTypes, BonfireTypes["preferences"]>,
): JSX.Element {
  return <Toggle label={context.words.selfAim} checked={value.selfAim} onChange={(selfAim) => onChange({ selfAim })} />;
}

export function Summary(props: StateProps<BonfireTypes>): JSX.Element {
  const { state, state: { journey }, context: { words, formatNumber } } = props, lost = lostExperience(state);
  if (state.over) return later.ChallengeSummary!(props);
  return (
    <div class="bonfire-summary">
      <Gauge label={words.panel.level} value={totalLevel(state.levels)} />
      {journey
        ? <Gauge label={words.room} value={roomText(journey)} />
        : <Gauge label={words.round} value={state.round} />}
      {state.firstWin && <Gauge label={words.firstWin} value={formatTicks(state.firstWin.clock)} />}
      <p>{journey ? later.words!.kept : words.kept}</p>
      {lost > 0 && <p>{fill(words.lost, { amount: formatNumber(lost) })}</p>}
      {state.grave && <p>{fill(words.dropped, { amount: formatNumber(state.grave.experience) })}</p>}
    </div>
  );
}

export function TouchControls({ input, context: { words: { touch } } }: TouchProps<BonfireTypes>): JSX.Element {
  const buttons = (["rest", "drink", "dodge"] as const).map((control) => (
    <TouchButton key={control} input={input} control={control} label={touch[control]}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={TOUCH_ICONS[control]} />
      </svg>
      {touch[control]}
    </TouchButton>
  ));
  return (
    <Thumbs buttons={buttons}>
      <Stick input={input} name="move" label={touch.move} />
      <Stick input={input} name="aim" label={touch.aim} />
    </Thumbs>
  );
}
