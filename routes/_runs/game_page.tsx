import { toBase64 } from "../../engines/realtime/compression.ts";
import { ChallengeShell } from "../../islands/shared/challenge/shell.tsx";
import type { GameTypes } from "../../islands/shared/game.ts";
import { PROPS_ID, ROOT_ID, type ShellProps } from "../../islands/shared/props.ts";
import type { SavedRun, SaveList } from "../../islands/shared/protocol.ts";
import { Shell } from "../../islands/shared/shell.tsx";
import { thingIn } from "../_shell/animal/outfit.ts";
import { lookUrl, type Portrait } from "../_shell/animal/pictures.tsx";
import type { AppContext } from "../_shell/context.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { Alert } from "../_shell/frame/widgets.tsx";
import { page, uncached } from "../_shell/page.tsx";
import { currentPlayerId, playersOf, publicName } from "../_shell/player.ts";
import { Refusal } from "../_shell/refusal.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { readPortraits } from "../_shell/visitor/profiles.ts";
import { isToken } from "../_shell/visitor/tokens.ts";
import { readMet } from "./books.ts";
import { challengePath, todayAt } from "./challenges.ts";
import { decompressState, revisionOf } from "./checkpoint.ts";
import { readReplay } from "./score_tables.ts";
import { scorerName, scoreText } from "./score_text.ts";
import type { ServedGame } from "./served_game.ts";
import { readSavedGames } from "./slots.ts";
import type { VNode } from "preact";

type Saved<T extends GameTypes> = SavedRun<T["options"], T["state"]>;

interface Extras {
  warning?: string;
  /** Whose looks the game is drawn with, if not the visitor's. */
  players?: readonly (Portrait | undefined)[];
}

/** The game's own page. It can be played even when the saved game cannot be read, and then says so. */
export async function showGame<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const words = localeOf(c).words.runs;
  try {
    const playerId = currentPlayerId(c);
    if (!playerId) return islandPage(c, served, {});
    const [{ runs: [saved, ...olderSaves], anyDamaged }, met] = await Promise.all([
      readSaved(c, playerId, served),
      readMet(c.env.store, playerId, served.game),
    ]);
    return islandPage(c, served, { saved, olderSaves, met }, { warning: anyDamaged ? words.damagedSave : undefined });
  } catch (error) {
    reportFailure(c, error);
    return islandPage(c, served, {}, { warning: words.saveUnreachable });
  }
}

/** The saves as they stand now, for a page that has been open for a while. */
export async function showSaves<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const playerId = currentPlayerId(c);
  const saves = playerId ? (await readSaved(c, playerId, served)).runs : [];
  return uncached(c.json({ player: publicName(playerId), saves } satisfies SaveList));
}

async function readSaved<T extends GameTypes>(
  c: AppContext,
  playerId: string,
  served: ServedGame<T>,
): Promise<{ runs: Saved<T>[]; anyDamaged: boolean }> {
  const { found, anyDamaged } = await readSavedGames(c.env.store, playerId, [served]);
  const runs = found.flatMap(({ save }) => {
    const { runId: id, seed, version, options, tick, digest, ranked, unrankedBy } = save;
    const state = decompressState(save, served.stateSchema);
    if (!state || !served.game.versions.some((rules) => rules.version === version)) return [];
    return { id, seed, version, options, state, tick, digest, ranked, unrankedBy, revision: revisionOf(save) };
  });
  return { runs, anyDamaged: anyDamaged || runs.length < found.length };
}

export async function showReplay<T extends GameTypes>(c: AppContext, served: ServedGame<T>): Promise<Response> {
  const locale = localeOf(c), { words } = locale;
  const replayId = c.req.param("replay");
  const replay = isToken(replayId) ? await readReplay(c.env.store, replayId) : undefined;
  const known = replay?.game === served.game.id &&
    served.game.versions.some(({ version }) => version === replay.version);
  if (!known) throw new Refusal(404, words.runs.noReplay);
  const [player] = await readPortraits(c.env.store, [replay.playerId]);
  const name = scorerName(player, locale);
  const { version, options, seed } = replay;
  const caption = `${name} · ${scoreText(replay, locale)}`;
  return islandPage(c, served, { replay: { version, options, seed, log: toBase64(replay.log), caption } }, {
    players: [player],
  });
}

function islandPage<T extends GameTypes>(
  c: AppContext,
  served: ServedGame<T>,
  content: Pick<ShellProps<T>, "saved" | "olderSaves" | "met" | "replay">,
  extras?: Extras,
): Response {
  const props = { ...shellProps(c, served), ...content }, { challenge } = served;
  if (!challenge) return arcadePage(c, served, props, <Shell game={served.game} {...props} />, extras);
  const today = todayAt(c.env.now()), { name, text } = challenge.describe(today.day, localeOf(c).words);
  const dated = { ...props, today, words: { ...props.words, tagline: `${name} · ${text}` } };
  return arcadePage(c, served, dated, <ChallengeShell game={challenge.game} {...dated} />, extras);
}

/** What every island is told, whatever it shows. */
export function shellProps<T extends GameTypes>(c: AppContext, served: ServedGame<T>): ShellProps<T> {
  const { words: catalogue, language } = localeOf(c), { game, path } = served;
  const visitor = { player: publicName(currentPlayerId(c)), sharesDevice: playersOf(c).length > 1 };
  const scoresUrl = served.challenge ? challengePath(game) : `/scores#${game.id}`;
  return { path, scoresUrl, language, shellWords: catalogue.realtime, words: served.words(catalogue), ...visitor };
}

/** The page around an island, which the browser hydrates from the same props. */
export function arcadePage<T extends GameTypes>(
  c: AppContext,
  { game, accent, look, script, styles }: ServedGame<T>,
  props: ShellProps<T>,
  island: VNode,
  { warning, players = [visitorOf(c).player] }: Extras = {},
): Response {
  const locale = localeOf(c), catalogue = locale.words, { words, replay } = props;
  const title = replay ? `${catalogue.runs.replayTitle(words.title)} · ${replay.caption}` : words.title;
  return uncached(page(
    c,
    {
      title,
      description: words.tagline,
      accent,
      layout: "game",
      styles: ["arcade", ...styles],
      scripts: [script],
      compressWell: true,
    },
    <>
      <noscript>
        <CannotPlay c={c} title={words.title} reason={catalogue.runs.needsScript} />
      </noscript>
      <div class="arcade-too-old">
        <CannotPlay c={c} title={words.title} reason={catalogue.runs.tooOld} />
      </div>

      {warning && <Alert>{warning}</Alert>}
      <div id={ROOT_ID} data-game={game.id}>{island}</div>
      {look &&
        players.map((player, index) =>
          thingIn(player?.outfit, look) && (
            <img key={index} data-look={index} src={lookUrl(look, player?.outfit, "sprite")} alt="" hidden />
          )
        )}
      <Props props={props} />
    </>,
  ));
}

/** In an attribute, escaped quotes would add half as much again. Without a `<`, no text can end the element. */
function Props({ props }: { props: object }): VNode {
  const __html = JSON.stringify(props).replaceAll("<", "\\u003c");
  // deno-lint-ignore react-no-danger
  return <script id={PROPS_ID} type="application/json" dangerouslySetInnerHTML={{ __html }} />;
}

/** Why this browser cannot play the game, and the games that it can. */
function CannotPlay({ c, title, reason }: { c: AppContext; title: string; reason: string }): VNode {
  const { words } = localeOf(c);
  const plain = c.env.served.flatMap((feature) => "games" in feature ? [] : feature.card ?? []);
  return (
    <section class="panel narrow">
      <h1>{title}</h1>
      <p>{reason}</p>
      {plain.length > 0 && <p>{words.runs.plainGames}</p>}
      <p class="row">
        {plain.map((card) => <a key={card.id} class="button primary" href={card.path}>{card.words(words).name}</a>)}
        <a class="button" href="/scores">{words.scores.title}</a>
      </p>
    </section>
  );
}
