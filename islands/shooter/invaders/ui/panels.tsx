import type { JSX } from "preact";
import { type InvadersState, MEDALS, SHIP_NAMES } from "../../../../engines/shooter/invaders/state.ts";
import { fill } from "../../../shared/format.ts";
import type { GameContext, StateProps, TouchProps } from "../../../shared/game.ts";
import { Gauge, TouchButton } from "../../../shared/ui/widgets.tsx";
import { Stick, Thumbs } from "../../thumbs.tsx";
import { Sprite, type SpriteName } from "../sprite.tsx";
import type { BookId, InvadersTypes } from "../types.ts";

/** Made once, so that Preact skips it each time that the display is rendered. */
const LIFE = <Sprite name="cannon" zoom={2} />;
const TIP_TICKS = 420;
/** These need no explaining. */
const PLAIN: readonly string[] = ["grub", "moth", "seer"];

export function Hud({ state, context }: StateProps<InvadersTypes>): JSX.Element {
  const { words, formatNumber } = context;
  return (
    <>
      <Gauge label={words.score} value={formatNumber(state.score)} />
      <Gauge label={words.wave} value={state.wave} />
      <div class="invaders-lives">
        {LIFE}
        <Gauge label={words.lives} value={state.lives} />
      </div>
      <Tip state={state} context={context} />
    </>
  );
}

/** The book's entry for something that the player has just met for the first time. */
function Tip({ state, context }: { state: InvadersState; context: GameContext<InvadersTypes> }): JSX.Element | null {
  const { campaign, tick } = state, id = campaign?.met.at(-1) as BookId, entry = context.words.book[id];
  // At tick 0 this may be the start screen, where a later invader's picture has not been downloaded yet.
  if (
    !campaign || !entry || tick === 0 || tick - campaign.metTick > TIP_TICKS || PLAIN.includes(id) ||
    context.met.has(id)
  ) {
    return null;
  }
  return (
    <p class="invaders-tip">
      {!SHIP_NAMES.some((name) => name === id) && <Sprite name={id as SpriteName} zoom={2} />}
      <span>
        <b>{entry[0]}</b> {entry[1]}
      </span>
    </p>
  );
}

/** What the list of keys does not say. */
export function Help({ context: { words } }: { context: GameContext<InvadersTypes> }): JSX.Element {
  return <p>{words.otherDevices}</p>;
}

export function Summary({ state, options, context: { words, formatNumber } }: StateProps<InvadersTypes>): JSX.Element {
  const { campaign } = state;
  return (
    <>
      <p class="invaders-summary">
        <strong>{fill(words.finalScore, { score: formatNumber(state.score) })}</strong>
        {!campaign?.won && fill(words.waveReached, { wave: state.wave })}{" "}
        {options.sky !== undefined && !campaign!.won && campaign!.sky > 0 &&
          fill(words.resumesIn, { sky: words.skies[campaign!.sky]! })}
      </p>
      {campaign && campaign.medals.length > 0 && (
        <ul class="invaders-worth">
          {MEDALS.map((medal, index) => (
            <li key={medal}>
              <Sprite name={medal} zoom={3} />
              {words.medals[medal]} × {campaign.medals.filter(({ won }) => won >> index & 1).length}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function TouchControls({ input, context: { words } }: TouchProps<InvadersTypes>): JSX.Element {
  return (
    <Thumbs buttons={<TouchButton input={input} control="fire" label={words.controls.fire} />}>
      <Stick input={input} name="move" label={words.move} />
    </Thumbs>
  );
}
