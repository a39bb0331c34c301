import type { ComponentChildren, VNode } from "preact";
import { fill, formatTicks } from "../../islands/shared/format.ts";
import { KEPT_ASIDE_DAYS } from "../../islands/shared/protocol.ts";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { TimeAgo } from "../_shell/frame/widgets.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import type { Table } from "../_store/table.ts";
import { isOfAnotherDay } from "./challenges.ts";
import { replacedSaves } from "./earlier.ts";
import { type Save, saves } from "./run_tables.ts";
import { type ListedGame, servedGames, startPath } from "./served_game.ts";
import { readSavedGames, type SavedGame } from "./slots.ts";

/** On My page: the games that can be continued and, folded away, those that can be brought back. */
export async function savedGamesSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const { words } = localeOf(c), { store, now } = c.env, games = servedGames(c);
  const read = async (table: Table<Save>): Promise<SavedGame<ListedGame>[]> =>
    (await readSavedGames(store, playerId, games, table)).found
      .filter(({ save, served }) => !isOfAnotherDay(served.game.ranking.boardFor(save.options), now()));
  const [found, replaced] = await Promise.all([read(saves), read(replacedSaves)]);
  if (found.length + replaced.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.runs.savedGames}</h2>
      <Games c={c} games={found} name="saved">
        {({ served, mode }, id) => (
          <a class="button primary" href={startPath(served, mode)} aria-describedby={id}>{words.realtime.continue}</a>
        )}
      </Games>
      {replaced.length > 0 && (
        <details>
          <summary>{words.runs.replacedGames}</summary>
          <p class="hint">{words.runs.replacedNote(KEPT_ASIDE_DAYS)}</p>
          <Games c={c} games={replaced} name="replaced">
            {({ served, mode, save }, id) => (
              <PostForm action={`${served.path}/saves/back`}>
                <input type="hidden" name="mode" value={mode} />
                <button type="submit" name="run" value={save.runId} aria-describedby={id}>
                  {words.runs.bringBack}
                </button>
              </PostForm>
            )}
          </Games>
        </details>
      )}
    </section>
  );
}

interface GamesProps {
  c: AppContext;
  games: SavedGame<ListedGame>[];
  /** Starts the ids of the headings. */
  name: string;
  /** A game's control, given the id of its heading. */
  children(game: SavedGame<ListedGame>, id: string): ComponentChildren;
}

function Games({ c, games, name, children: control }: GamesProps): VNode {
  const locale = localeOf(c), { words } = locale;
  return (
    <ul class="plain-list stack">
      {games.map((game) => {
        const { save, served } = game, { modes } = served.game;
        const gameWords = served.words(words), id = `${name}-${save.runId}`;
        return (
          <li key={id} class="row spread" data-accent={served.accent}>
            <div>
              <h3 id={id}>{gameWords.title}{modes && ` · ${modes.name(save.options, gameWords)}`}</h3>
              <p class="hint">
                {fill(words.realtime.played, { time: formatTicks(save.tick, false) })} ·{" "}
                <TimeAgo time={save.savedAt} now={c.env.now()} locale={locale} />
              </p>
            </div>
            {control(game, id)}
          </li>
        );
      })}
    </ul>
  );
}
