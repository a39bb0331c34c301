import * as v from "valibot";
import { compress, toBase64 } from "../../../engines/realtime/compression.ts";
import { duelRules, forBoth } from "../../../engines/tetris/versus/duel.ts";
import { type LinkMatch, newLinkMatch } from "../../../engines/tetris/versus/referee.ts";
import { type Pair, PLAYERS, WINS_TO_CHOOSE } from "../../../engines/tetris/versus/rules.ts";
import { termsSchema } from "../../../engines/tetris/versus/schema.ts";
import { Shell } from "../../../islands/shared/shell.tsx";
import { duelGame } from "../../../islands/tetris/versus/duel_game.tsx";
import { LinkIsland } from "../../../islands/tetris/versus/link/island.tsx";
import type { LinkProps } from "../../../islands/tetris/versus/link/protocol.ts";
import { linkGame } from "../../../islands/tetris/versus/link/session.ts";
import { handicapChoices, Opponents } from "../../../islands/tetris/versus/options_form.tsx";
import { MATCH_PATH } from "../../../islands/tetris/versus/paths.ts";
import { type FullMatch, isFull, showLobby } from "../../_matches/lobby.tsx";
import { createMatch, matchId, matchPath, readMatch } from "../../_matches/seats.ts";
import { seatOf, SEATS, withPortraits } from "../../_matches/tables.ts";
import { arcadePage, shellProps } from "../../_runs/game_page.tsx";
import { animalUrl, type Portrait } from "../../_shell/animal/pictures.tsx";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { SelectField } from "../../_shell/forms/fields.tsx";
import { postSeed } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { numberFrom, readPost, Text } from "../../_shell/forms/schema.ts";
import { currentPlayerId } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { nicknameText } from "../../_shell/visitor/nickname.ts";
import { againstComputer, duelWords } from "../versus.ts";
import { mergeRound } from "./jobs.ts";
import { readNews } from "./news.ts";
import { readSides, tetrisMatches } from "./tables.ts";

const TermsForm = v.object({
  firstTo: numberFrom(WINS_TO_CHOOSE),
  handicap: v.pipe(Text, v.transform(Number), termsSchema.entries.handicap),
});

export function showTerms(c: AppContext): Response {
  const { words } = localeOf(c), { versus, versusInvitation } = words, title = tetrisMatches.heading(words);
  const form = { fields: new URLSearchParams({ firstTo: `${duelGame.defaultOptions.firstTo}` }), errors: {} };
  const handicaps = handicapChoices(versus, [versus.you, versusInvitation.yourFriend]);
  return tetrisMatches.screen(
    c,
    <PostForm class="sheet panel" action={MATCH_PATH}>
      <h1>{title}</h1>
      <Opponents words={versus} chosen="friend" />
      <div class="match-terms">
        <SelectField
          form={form}
          name="firstTo"
          label={versus.firstTo}
          choices={WINS_TO_CHOOSE.map((wins) => [`${wins}`, `${wins}`])}
        />
        <SelectField
          form={form}
          name="handicap"
          label={versus.handicap}
          hint={versus.handicapHint}
          choices={handicaps.map(([value, text]) => [`${value}`, text])}
        />
      </div>
      <button type="submit" class="primary">{words.tictactoe.playFriend}</button>
    </PostForm>,
    { title, description: versus.tagline },
  );
}

export async function invite(c: AppContext): Promise<Response> {
  return createMatch(c, tetrisMatches, newLinkMatch(await readPost(c, TermsForm), postSeed(c)));
}

async function portraitsOf(c: AppContext, stored: FullMatch<LinkMatch>): Promise<Pair<Portrait>> {
  const named = (await withPortraits(c.env.store, [stored]))[0]!;
  return forBoth((player) => named[SEATS[player]]);
}

function namesOf(c: AppContext, portraits: Pair<Portrait>): Pair<string> {
  return forBoth((player) => nicknameText(portraits[player].nickname, localeOf(c).words));
}

export async function showMatch(c: AppContext): Promise<Response> {
  const stored = await readMatch(c, tetrisMatches);
  if (!isFull(stored)) return showLobby(c, tetrisMatches, stored);
  // The invitation page is polling, and the friend has joined. A 410 makes it reload, to get the game's own script.
  if (wantsFragment(c)) return c.body(null, 410);
  const [news, portraits] = await Promise.all([readNews(c, stored), portraitsOf(c, stored)]);
  const seat = PLAYERS.find((player) => SEATS[player] === seatOf(stored, currentPlayerId(c))) ?? null;
  const words = duelWords(localeOf(c).words, "friend");
  // A player's own field is always the first.
  const shown: Pair<Portrait> = seat === 1 ? [portraits[1], portraits[0]] : portraits, names = namesOf(c, shown);
  const players: Pair<string> = seat === null ? names : [words.versus.you, names[1]];
  const animals = forBoth((player) => animalUrl(shown[player], "stand"));
  const served = { ...againstComputer, game: linkGame, script: "islands/tetris/versus/link/link" };
  const path = matchPath(c, tetrisMatches);
  const props: LinkProps = { ...shellProps(c, served), path, words: { ...words, players }, seat, news, animals };
  return arcadePage(c, served, props, <LinkIsland {...props} />, { players: shown });
}

/** A finished round, as a duel on one screen that is made of the two logs. */
export async function showReplay(c: AppContext): Promise<Response> {
  const stored = await readMatch(c, tetrisMatches), catalogue = localeOf(c).words;
  const { guest, match } = stored, round = Number(c.req.param("round"));
  const lastFinished = match.startedAt === null ? match.round : match.round - 1;
  const missing = new Refusal(404, catalogue.runs.noReplay);
  if (!guest || !Number.isInteger(round) || round < 1 || round > lastFinished) throw missing;
  const [portraits, sides] = await Promise.all([
    portraitsOf(c, { ...stored, guest }),
    readSides(c.env.store, matchId(c), { ...match, round }),
  ]);
  const log = await mergeRound(c, forBoth((player) => sides[player].log));
  if (log.length === 0) throw missing;
  const players = namesOf(c, portraits);
  const replay = {
    version: duelRules.version,
    options: { firstTo: 1, handicap: match.handicap, relayed: true } as const,
    seed: match.seed + round,
    log: toBase64(await compress(log)),
    caption: players.join(" – "),
  };
  const words = { ...duelWords(catalogue, "friend"), players };
  const props = { ...shellProps(c, againstComputer), scoresUrl: matchPath(c, tetrisMatches), words, replay };
  return arcadePage(c, againstComputer, props, <Shell game={againstComputer.game} {...props} />, {
    players: portraits,
  });
}
