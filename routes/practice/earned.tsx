// The end of a round: the stars that it earned, the way to spend them, and a game.
import type { VNode } from "preact";
import type { Purse } from "../../engines/maths/practice/mod.ts";
import { Animal } from "../_shell/animal/pictures.tsx";
import type { AppContext } from "../_shell/context.ts";
import { type Feature } from "../_shell/feature.ts";
import { page, uncached } from "../_shell/page.tsx";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { PATHS } from "./access.ts";

/** Needs the `earned` style sheet. */
export function Earned({ c, purse: { stars, award } }: { c: AppContext; purse: Purse }): VNode {
  const { player, pupil } = visitorOf(c), words = localeOf(c).words.stars;
  return (
    <div class="earned stack">
      {player && <Animal player={player} pose="cheer" size={144} />}
      {award && (
        <ul class="plain-list" data-announce>
          <li>
            <b>
              +{award.forRound} <Star />
            </b>{" "}
            {words.forRound}
          </li>
          {award.forSkill > 0 && (
            <li>
              <b>
                +{award.forSkill} <Star />
              </b>{" "}
              {words.forSkill}
            </li>
          )}
        </ul>
      )}
      <p>{words.balance(stars)}</p>
      <a class="button primary large" href={PATHS.stars}>{words.spend}</a>
      {/* A class's rule takes more reading than an answer has time for, so a pupil's games replace this link in a moment. */}
      {pupil
        ? (
          <div
            hx-get={PATHS.games}
            hx-trigger="load"
            hx-target="this"
            hx-select=".game-offer"
            hx-swap="outerHTML ignoreTitle:true"
          >
            <a class="button" href={PATHS.games}>{localeOf(c).words.home.title}</a>
          </div>
        )
        : <GameOffer c={c} games={gamesOf(c)} />}
    </div>
  );
}

export function Star(): VNode {
  return (
    <svg class="star" viewBox="-14 -15 28 28" aria-hidden="true">
      <path d="M0-12 4-5 12-4 6 3 7 11 0 7-7 11-6 3-12-4-4-5Z" />
    </svg>
  );
}

/** The games that nothing bars the visitor from just now. */
export async function showGames(c: AppContext): Promise<Response> {
  const [first] = gamesOf(c), { words } = localeOf(c);
  const refusals = await Promise.all(c.env.features.map(({ gate }) => first && gate?.(first)?.(c)));
  const games = refusals.some(Boolean) ? [] : gamesOf(c);
  return uncached(page(
    c,
    { title: words.home.title, styles: ["earned"] },
    <section class="narrow panel centred">
      <h1>{games.length > 0 ? words.home.title : words.term.desk.notNow}</h1>
      <GameOffer c={c} games={games} />
    </section>,
  ));
}

function gamesOf(c: AppContext): Feature[] {
  return c.env.served.filter(({ card }) => card && card.id !== "quiz");
}

function GameOffer({ c, games }: { c: AppContext; games: Feature[] }): VNode | null {
  const { words } = localeOf(c);
  return games.length === 0 ? null : (
    <nav class="game-offer" aria-labelledby="game-offer">
      <h2 id="game-offer">{words.stars.playGame}</h2>
      {games.flatMap(({ card }) => card ?? []).map((card) => (
        <a key={card.id} href={card.path} data-accent={card.id}>
          <card.Picture />
          {card.words(words).name}
        </a>
      ))}
    </nav>
  );
}
