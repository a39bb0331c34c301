import type { VNode } from "preact";
import { CHALLENGES_PATH } from "../_runs/challenges.ts";
import { type Finish, readShelves, scoreRows } from "../_runs/score_tables.ts";
import { boardTitle, servedGames, startPath } from "../_runs/served_game.ts";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { page } from "../_shell/page.tsx";
import { currentPlayerId } from "../_shell/player.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { nicknameText } from "../_shell/visitor/nickname.ts";
import { profiles } from "../_shell/visitor/profiles.ts";
import { type NamedRow, OwnBest, readNamedScores, ROWS_PER_BOARD, ScoreTable, type TableProps } from "./table.tsx";

export async function showScores(c: AppContext): Promise<Response> {
  const { store, now } = c.env;
  const locale = localeOf(c), words = locale.words.scores;
  const playerId = currentPlayerId(c), { player } = visitorOf(c);
  const boards = servedGames(c).filter(({ challenge }) => !challenge).flatMap((served) =>
    served.game.ranking.boards.map((board) => ({ served, board }))
  );
  const readBoards = (): Promise<NamedRow[][]> =>
    Promise.all(boards.map(({ board }) => readNamedScores(store, board, ROWS_PER_BOARD)));
  const [shelves, tables] = await Promise.all([
    playerId ? readShelves(store, playerId, now()) : undefined,
    store.recent("boards", [scoreRows, profiles], readBoards),
  ]);
  return page(
    c,
    { title: words.title, description: words.intro, styles: ["scores"] },
    <div class="stack">
      <h1>{words.title}</h1>
      <p>
        {words.intro} <a href={CHALLENGES_PATH}>{locale.words.challenge.title}</a>
      </p>
      {player && (
        <PostForm class="row" action="/me/nickname">
          <span>{words.youAre(nicknameText(player.nickname, locale.words))}</span>
          <button type="submit">{words.redraw}</button>
        </PostForm>
      )}
      <div class="columns">
        {boards.map(({ served, board }, index) => {
          const best = shelves?.get(served.game.id)?.bests.find((finish) => finish.board === board.id);
          return <BoardPanel key={board.id} {...{ served, board, best, playerId, locale }} rows={tables[index]!} />;
        })}
      </div>
    </div>,
  );
}

function BoardPanel({ best, ...table }: Omit<TableProps, "labelledBy"> & { best: Finish | undefined }): VNode {
  const { served, board, rows, locale } = table, words = locale.words.scores;
  const { rule } = served.describeBoard(board, locale.words);
  const { id, ranking } = served.game;
  return (
    <section class="panel" id={board === ranking.boards[0] ? id : undefined} data-accent={served.accent}>
      <div class="row spread">
        <h2 id={`board-${board.id}`}>{boardTitle(served, board, locale.words)}</h2>
        <a
          class="button"
          href={startPath(served, board.options ? board.id : "")}
          aria-describedby={`board-${board.id}`}
        >
          {words.play}
        </a>
      </div>
      <p class="hint">{rule}</p>
      {rows.length > 0
        ? <ScoreTable {...table} labelledBy={`board-${board.id}`} />
        : <p class="notice">{words.empty}</p>}
      {best && <OwnBest served={served} best={best} locale={locale} />}
    </section>
  );
}
