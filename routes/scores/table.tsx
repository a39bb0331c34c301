import type { VNode } from "preact";
import type { Board } from "../../engines/realtime/ranking.ts";
import type { Locale } from "../_locales/locale.ts";
import { type Finish, readTopScores, type ScoreRow } from "../_runs/score_tables.ts";
import { scorerName, scoreText } from "../_runs/score_text.ts";
import { type ListedGame, replayPath } from "../_runs/served_game.ts";
import { thingIn } from "../_shell/animal/outfit.ts";
import { Animal, Look, type Portrait } from "../_shell/animal/pictures.tsx";
import { readPortraits } from "../_shell/visitor/profiles.ts";
import type { Store } from "../_store/store.ts";

export const ROWS_PER_BOARD = 10;
const MEDALS = 3;

export type Best = Pick<Finish, "unit" | "value" | "replayId">;

export interface NamedRow extends ScoreRow {
  /** Undefined for a player who is gone. */
  player: Portrait | undefined;
}

export interface TableProps {
  served: ListedGame;
  board: Board;
  rows: NamedRow[];
  playerId: string | undefined;
  locale: Locale;
  /** The ids of its headings. */
  labelledBy: string;
}

export async function readNamedScores(store: Store, board: Board, limit: number): Promise<NamedRow[]> {
  return await nameRows(store, await readTopScores(store, board, limit));
}

export async function nameRows(store: Store, rows: ScoreRow[]): Promise<NamedRow[]> {
  const players = await readPortraits(store, rows.map(({ playerId }) => playerId));
  return rows.map((row, index) => ({ ...row, player: players[index] }));
}

export function ScoreTable({ served, board, rows, playerId, locale, labelledBy }: TableProps): VNode {
  const words = locale.words.scores, { look } = served;
  return (
    <table class="score-table" aria-labelledby={labelledBy}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{words.place}</span>
          </th>
          <th scope="col">{words.player}</th>
          <th scope="col">{words.units[board.unit]}</th>
          <th scope="col">
            <span class="unseen">{words.replay}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, value, replayId, playerId: owner }, index) => {
          const name = scorerName(player, locale);
          return (
            <tr key={replayId} aria-current={owner === playerId || undefined}>
              <td>
                <span class={index < MEDALS ? "medal" : undefined}>{index + 1}</span>
              </td>
              <th scope="row">
                <div class="scorer">
                  {player && <Animal player={player} pose="stand" size={44} />}
                  <span>{name} {owner === playerId && <b class="hint">{words.you}</b>}</span>
                  {look && thingIn(player?.outfit, look) && <Look slot={look} outfit={player?.outfit} size={28} />}
                </div>
              </th>
              <td>{scoreText({ unit: board.unit, value }, locale)}</td>
              <td>
                <WatchLink href={replayPath(served, replayId)} label={words.watch(name)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function OwnBest({ served, best, locale }: Pick<TableProps, "served" | "locale"> & { best: Best }): VNode {
  return (
    <p class="notice row spread own-best">
      <b>{locale.words.scores.yourBest(scoreText(best, locale))}</b>
      <WatchLink href={replayPath(served, best.replayId)} label={locale.words.realtime.watchReplay} />
    </p>
  );
}

function WatchLink({ href, label }: { href: string; label: string }): VNode {
  return (
    <a class="button quiet watch" href={href} aria-label={label} title={label}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M8 5v14l11-7z" fill="currentColor" />
      </svg>
    </a>
  );
}
