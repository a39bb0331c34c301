import type { VNode } from "preact";
import { fill, formatTicks } from "../../islands/shared/format.ts";
import type { AppContext } from "../_shell/context.ts";
import { TimeAgo } from "../_shell/frame/widgets.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { isOfAnotherDay } from "./challenges.ts";
import { servedGames } from "./served_game.ts";
import { readSavedGames } from "./slots.ts";

export async function savedGamesSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const locale = localeOf(c), { words } = locale;
  const found = (await readSavedGames(c.env.store, playerId, servedGames(c))).found
    .filter(({ save, served }) => !isOfAnotherDay(served.game.ranking.boardFor(save.options), c.env.now()));
  if (found.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.runs.savedGames}</h2>
      <ul class="plain-list stack">
        {found.map(({ save, served }) => {
          const { modes } = served.game, gameWords = served.words(words), id = `saved-${save.runId}`;
          return (
            <li key={id} class="row spread" data-accent={served.accent}>
              <div>
                <h3 id={id}>{gameWords.title}{modes && ` · ${modes.name(save.options, gameWords)}`}</h3>
                <p class="hint">
                  {fill(words.realtime.played, { time: formatTicks(save.tick, false) })} ·{" "}
                  <TimeAgo time={save.savedAt} now={c.env.now()} locale={locale} />
                </p>
              </div>
              <a
                class="button primary"
                href={served.path + (modes ? `#${modes.of(save.options)}` : "")}
                aria-describedby={id}
              >
                {words.realtime.continue}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
