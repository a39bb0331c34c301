import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engines/realtime/rules.ts";
import { waitingRows } from "../../../engines/tetris/garbage.ts";
import { COUNTDOWN_TICKS, type DuelState } from "../../../engines/tetris/versus/duel.ts";
import { type Contestant, PLAYERS } from "../../../engines/tetris/versus/rules.ts";
import { fill } from "../../shared/format.ts";
import type { GameContext, StateProps } from "../../shared/game.ts";
import { Gauge } from "../../shared/ui/widgets.tsx";
import { formatRate } from "../hud.tsx";
import type { Duel, DuelWords } from "./types.ts";
import { showsBoth } from "./view.ts";

const COUNTDOWN_STEPS = 3;

/** Who has won the round on show or, if that decided it, the match. */
export function resultText({ outcome, over }: DuelState, { versus: { results, you }, players }: DuelWords): string {
  if (outcome === null || outcome === "draw") return outcome === null ? "" : results.draw;
  if (players[outcome] === you) return over ? results.yourMatch : results.yourRound;
  return fill(over ? results.match : results.round, { name: players[outcome] });
}

export function Hud({ state, context }: StateProps<Duel>): JSX.Element {
  const { breakTicks, wins } = state, { players } = context.words, both = showsBoth(context.size);
  const count = state.outcome === null ? Math.ceil(breakTicks / COUNTDOWN_TICKS * COUNTDOWN_STEPS) : 0;
  return (
    <div class="duel" data-both={both || undefined}>
      <SideText state={state} context={context} player={0} />
      {both ? <SideText state={state} context={context} player={1} /> : (
        <span class="duel-small">
          <span>{players[1]}</span> {wins[1]}
        </span>
      )}
      <p class="duel-result" role="status">{breakTicks > 0 && resultText(state, context.words)}</p>
      {count > 0 && <div class="arcade-countdown" key={count}>{count}</div>}
    </div>
  );
}

function SideText(
  { state, context, player }: { state: DuelState; context: GameContext<Duel>; player: Contestant },
): JSX.Element {
  const { gauges, players, versus: { figures } } = context.words, { chained, garbage } = state.sides[player];
  const wins = `${state.wins[player]}/${state.options.firstTo}`, waiting = waitingRows(garbage);
  // This runs in every frame, and Preact passes over an element that it has seen before.
  return useMemo(() => (
    <div class="tetris-picture">
      <span class="tetris-hold">{gauges.hold}</span>
      <span class="tetris-next">{gauges.next}</span>
      {chained && <span class="tetris-chain">{gauges.chained}</span>}
      <div class="tetris-gauges" role="group" aria-label={players[player]}>
        <b class="duel-name">{players[player]}</b>
        <Gauge label={figures.wins} value={wins} />
        <Gauge label={figures.rowsSent} value={garbage.rowsSent} />
        <Gauge label={figures.waiting} value={waiting} />
      </div>
    </div>
  ), [chained, wins, waiting, garbage.rowsSent]);
}

export function Summary({ state, context: { words, language, formatNumber } }: StateProps<Duel>): JSX.Element {
  const { figures, wins } = state;
  const rows: [label: string, value: (player: Contestant) => string][] = [
    [words.versus.figures.wins, (player) => formatNumber(wins[player])],
    [words.versus.figures.rowsSent, (player) => formatNumber(figures[player].rowsSent)],
    [
      words.statistics.piecesPerSecond,
      (player) => formatRate(figures[player].pieces, figures[player].ticks / TICKS_PER_SECOND, language),
    ],
  ];
  return (
    <table class="duel-summary">
      <thead>
        <tr>
          <td />
          {words.players.map((name, player) => <th key={player} scope="col">{name}</th>)}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, value]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {PLAYERS.map((player) => <td key={player}>{value(player)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
