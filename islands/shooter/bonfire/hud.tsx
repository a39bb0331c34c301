import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findBoss } from "../../../engines/shooter/bonfire/boss.ts";
import { canRest } from "../../../engines/shooter/bonfire/campfire.ts";
import { maxEnergy, maxHealth } from "../../../engines/shooter/bonfire/levels.ts";
import type { BonfireState } from "../../../engines/shooter/bonfire/state.ts";
import { FLASK, ROUND, WAVES } from "../../../engines/shooter/bonfire/tuning.ts";
import { fill, formatTicks } from "../../shared/format.ts";
import type { StateProps } from "../../shared/game.ts";
import { Gauge } from "../../shared/widgets.tsx";
import { choosePrompt } from "./prompts.ts";
import type { BonfireTypes, BonfireWords } from "./types.ts";

const BANNER_TICKS = 150;

export const FLASK_OUTLINE = "M9 2h6v2l-1 1v4a7 7 0 1 1-4 0V5L9 4z";

/** Repeats a number that stands beside it as text, so it is hidden from screen readers. */
function Bar({ share }: { share: number }): JSX.Element {
  return <progress aria-hidden="true" value={share} />;
}

function bannerText({ won, roundTicks, round }: BonfireState, words: BonfireWords): string {
  const sinceStart = roundTicks - (WAVES[0].tick - ROUND.markTicks);
  if (won) return words.victory;
  return sinceStart >= 0 && sinceStart < BANNER_TICKS ? fill(words.roundBanner, { round }) : "";
}

export function Hud({ state, context }: StateProps<BonfireTypes>): JSX.Element {
  const { player, levels, firstWin } = state, { words, formatNumber } = context;
  const boss = findBoss(state), banner = bannerText(state, words);
  const time = formatTicks(firstWin?.clock ?? state.clock, false);
  // The display is rendered for every frame, and most of it changes only now and then.
  const counters = useMemo(() => (
    <>
      <div class="bonfire-flasks">
        <Gauge label={words.flasks} value={player.flasks} />
        {Array.from(
          { length: FLASK.count },
          (_, index) => (
            <svg key={index} viewBox="4 0 16 24" aria-hidden="true" data-full={index < player.flasks || undefined}>
              <path d={FLASK_OUTLINE} />
            </svg>
          ),
        )}
      </div>
      <div class="bonfire-tally">
        <Gauge label={words.experience} value={formatNumber(state.experience)} />
        <Gauge label={words.round} value={state.round} />
        {state.round === 1 && <Gauge label={words.time} value={time} />}
      </div>
    </>
  ), [player.flasks, state.experience, state.round, time]);
  return (
    <>
      <div class="bonfire-vitals">
        <div class="bonfire-health">
          <Bar share={player.health / maxHealth(levels)} />
          <Gauge label={words.health} value={player.health} />
        </div>
        <div class="bonfire-energy">
          <Bar share={player.energy / maxEnergy(levels)} />
          <Gauge label={words.energy} value={Math.floor(player.energy)} />
        </div>
      </div>
      {counters}
      {boss && (
        <label class="bonfire-boss" data-boss-phase={state.bossPhase}>
          {words.boss}
          <progress value={boss.health} max={boss.maxHealth} />
        </label>
      )}
      <div class="bonfire-news" role="status" data-can-rest={canRest(state) || undefined}>
        {banner && <p class="bonfire-banner" key={banner}>{banner}</p>}
        <p class="bonfire-prompt">{choosePrompt(state, context)}</p>
      </div>
    </>
  );
}
