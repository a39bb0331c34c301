import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../../engines/realtime/rules.ts";
import { type JourneyState, ROOM_COUNT } from "../../../../engines/shooter/bonfire/journey/state.ts";
import { canRest } from "../../../../engines/shooter/bonfire/player/campfire.ts";
import { maxEnergy, maxHealth } from "../../../../engines/shooter/bonfire/player/levels.ts";
import type { BonfireState } from "../../../../engines/shooter/bonfire/state.ts";
import { FLASK, ROUND, WAVES } from "../../../../engines/shooter/bonfire/tuning.ts";
import { fill, formatTicks } from "../../../shared/format.ts";
import type { StateProps } from "../../../shared/game.ts";
import { Gauge } from "../../../shared/ui/widgets.tsx";
import { later } from "../download.ts";
import { choosePrompt } from "./prompts.ts";
import type { BonfireTypes, BonfireWords } from "../types.ts";

const BANNER_TICKS = 150;
/** Energy changes in every tick, and each change costs a layout of the page. Twenty updates a second look as smooth. */
const ENERGY_TICKS = 3;

export const FLASK_OUTLINE = "M9 2h6v2l-1 1v4a7 7 0 1 1-4 0V5L9 4z";

/** The bar repeats the number that stands on it, so it is hidden from screen readers. */
function Vital(
  { name, label, value, most }: { name: string; label: string; value: number; most: number },
): JSX.Element {
  return (
    <div class={`bonfire-${name}`}>
      <progress aria-hidden="true" value={value / most} />
      <Gauge label={label} value={value} />
    </div>
  );
}

function Flasks({ label, count }: { label: string; count: number }): JSX.Element {
  return (
    <div class="bonfire-flasks">
      <Gauge label={label} value={count} />
      {Array.from(
        { length: FLASK.count },
        (_, index) => (
          <svg key={index} viewBox="4 0 16 24" aria-hidden="true" data-full={index < count || undefined}>
            <path d={FLASK_OUTLINE} />
          </svg>
        ),
      )}
    </div>
  );
}

export const roomText = ({ room }: JourneyState): string => `${room + 1}/${ROOM_COUNT}`;

function bannerText(state: BonfireState, words: BonfireWords): string {
  const { won, roundTicks, round, journey } = state;
  const sinceStart = roundTicks - (WAVES[0].tick - ROUND.markTicks);
  if (won) return state.mode === "ending" ? "" : words.victory;
  if (journey) {
    return state.clock === 0 || journey.stageTicks >= BANNER_TICKS ? "" : later.bannerOf?.(state) ?? words.firstPlace;
  }
  return sinceStart >= 0 && sinceStart < BANNER_TICKS ? fill(words.roundBanner, { round }) : "";
}

/** This renders in every frame, so its parts are memoised: Preact skips an element that is the same object as before. */
export function Hud({ state, context }: StateProps<BonfireTypes>): JSX.Element {
  const { player, levels, firstWin, experience, round, bossPhase, journey } = state, { words, formatNumber } = context;
  const boss = later.bossBarOf?.(state), banner = bannerText(state, words), prompt = choosePrompt(state, context);
  const seconds = Math.floor((firstWin?.clock ?? state.clock) / TICKS_PER_SECOND), isRestful = canRest(state);
  const points = useMemo(() => Math.floor(player.energy), [
    Math.floor(state.tick / ENERGY_TICKS),
    state.mode,
    player,
    levels,
  ]);

  const health = useMemo(
    () => <Vital name="health" label={words.health} value={player.health} most={maxHealth(levels)} />,
    [player.health, levels],
  );
  const energy = useMemo(
    () => <Vital name="energy" label={words.energy} value={points} most={maxEnergy(levels)} />,
    [points, levels],
  );
  const flasks = useMemo(() => <Flasks label={words.flasks} count={player.flasks} />, [player.flasks]);
  const tally = useMemo(() => (
    <div class="bonfire-tally">
      <Gauge label={words.experience} value={formatNumber(experience)} />
      {journey
        ? !journey.twist && <Gauge label={words.room} value={roomText(journey)} />
        : <Gauge label={words.round} value={round} />}
      {round === 1 && <Gauge label={words.time} value={formatTicks(seconds * TICKS_PER_SECOND, false)} />}
    </div>
  ), [experience, round, seconds, journey?.room]);
  const bossBar = useMemo(() =>
    boss && (
      <label class="bonfire-boss" data-boss-phase={bossPhase}>
        {boss.name}
        <progress value={boss.health} max={boss.most} />
      </label>
    ), [boss?.name, boss?.health, bossPhase]);
  const news = useMemo(() => (
    <div class="bonfire-news" role="status">
      {banner && <p class="bonfire-banner" key={banner}>{banner}</p>}
      <p class="bonfire-prompt">{prompt}</p>
    </div>
  ), [banner, prompt]);
  // The touch controls are not rendered with each tick, so the style sheet shows their Rest button by this.
  useLayoutEffect(() => void document.body.toggleAttribute("data-can-rest", isRestful), [isRestful]);

  return useMemo(() => (
    <>
      <div class="bonfire-vitals">{health}{energy}</div>
      {flasks}
      {tally}
      {bossBar}
      {news}
    </>
  ), [health, energy, flasks, tally, bossBar, news]);
}
