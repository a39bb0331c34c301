// Every game's challenge of the day, with its scores.
import type { VNode } from "preact";
import type { Board } from "../../engines/realtime/ranking.ts";
import type { Locale } from "../_locales/locale.ts";
import { openBoards, todayAt } from "../_runs/challenges.ts";
import { readScoresOf, scoreRows } from "../_runs/score_tables.ts";
import { type ListedGame, servedGames } from "../_runs/served_game.ts";
import type { AppContext } from "../_shell/context.ts";
import { page } from "../_shell/page.tsx";
import { currentPlayerId } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { profiles } from "../_shell/visitor/profiles.ts";
import { type Best, type NamedRow, nameRows, OwnBest, readNamedScores, ROWS_PER_BOARD, ScoreTable } from "./table.tsx";

interface Standings {
  served: ListedGame;
  board: Board;
  top: NamedRow[];
  /** Every row of the visitor's class. */
  classRows: NamedRow[];
  best: Best | undefined;
}

export async function showToday(c: AppContext): Promise<Response> {
  const locale = localeOf(c), words = locale.words.challenge, now = c.env.now(), playerId = currentPlayerId(c);
  const classmates = await c.env.features.find(({ classmates }) => classmates)?.classmates?.(c);
  const games = servedGames(c).filter(({ challenge }) => challenge);
  const all = await Promise.all(games.map((served) => readStandings(c, served, now, classmates)));
  return page(
    c,
    { title: words.title, description: words.intro, styles: ["scores", "today"] },
    <div class="stack">
      <h1>{words.title}</h1>
      <p class="today-intro">{words.intro}</p>
      <div class="columns challenges">
        {all.map((standings) => <Panel key={standings.board.id} {...{ ...standings, playerId, locale, now }} />)}
      </div>
    </div>,
  );
}

async function readStandings(
  c: AppContext,
  served: ListedGame,
  now: number,
  classmates?: string[],
): Promise<Standings> {
  const { store } = c.env, board = openBoards(served, now)[0]!, playerId = currentPlayerId(c);
  const [top, near] = await Promise.all([
    store.recent(board.id, [scoreRows, profiles], () => readNamedScores(store, board, ROWS_PER_BOARD)),
    readScoresOf(store, classmates ?? (playerId ? [playerId] : []), served.game.id, board),
  ]);
  const own = near.find((row) => row.playerId === playerId);
  const classRows = classmates ? await nameRows(store, near) : [];
  return { served, board, top, classRows, best: own && { ...own, unit: board.unit } };
}

function Panel(
  { top, classRows, best, now, ...table }: Standings & { playerId: string | undefined; locale: Locale; now: number },
): VNode {
  const { served, locale } = table, { scores, challenge: words } = locale.words, { id } = served.game;
  const { gameTitle, name, text } = served.challenge!.describe(todayAt(now).day, locale.words);
  const tables = classRows.length > 0 ? [["yourClass", classRows], ["everyone", top]] as const : [];
  return (
    <section class="panel" id={id} data-accent={served.accent}>
      <div class="challenge">
        <div class="row spread">
          <h2 id={`${id}-name`}>{gameTitle}</h2>
          <a class="button primary" href={served.path} aria-describedby={`${id}-name`}>{scores.play}</a>
        </div>
        <p>
          <b>{name}</b> · {text}
        </p>
      </div>
      {top.length === 0 ? <p class="notice">{scores.empty}</p> : (
        <div class="standings">
          <b aria-hidden="true">{gameTitle}</b>
          {tables.length === 0 && <ScoreTable {...table} rows={top} labelledBy={`${id}-name`} />}
          {tables.map(([whose, rows]) => (
            <div key={whose}>
              <h3 id={`${id}-${whose}`}>{words[whose]}</h3>
              <ScoreTable {...table} rows={rows} labelledBy={`${id}-name ${id}-${whose}`} />
            </div>
          ))}
          {best && <OwnBest served={served} best={best} locale={locale} />}
        </div>
      )}
    </section>
  );
}
