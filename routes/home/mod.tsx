import { Hono } from "hono";
import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import { type Feature, type GameCard, servedFeatures } from "../_shell/feature.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { page } from "../_shell/page.tsx";
import { currentPlayerId, refreshPlayers } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";

/** The cards do not wait longer than this for a slow database: they go without "Continue". */
const CONTINUE_WAIT_MS = 1000;

export const home: Feature = { routes: () => new Hono<AppEnv>().get("/", showHome) };

async function showHome(c: AppContext): Promise<Response> {
  const locale = localeOf(c), { words } = locale;
  const features = servedFeatures(c.env.features, c.env.settings);
  const cards = features.flatMap(({ card }) => card ?? []);
  const saved = await findSavedGames(c, cards);
  return page(
    c,
    { title: words.home.title, styles: ["home"] },
    <>
      <div class="welcome">
        <h1>{words.home.title}</h1>
        <p>{words.shell.tagline}</p>
      </div>
      {features.map((feature) => feature.homeLead?.(c))}
      <ul class="game-cards">
        {cards.map((card, index) => <Card key={card.id} card={card} locale={locale} continuePath={saved[index]} />)}
      </ul>
      <div class="home-extras">{features.map((feature) => feature.homeSection?.(c))}</div>
    </>,
  );
}

function findSavedGames(c: AppContext, cards: GameCard[]): Promise<(string | undefined)[]> {
  const playerId = currentPlayerId(c);
  return new Promise((resolve) => {
    if (!playerId) return resolve([]);
    const timer = setTimeout(() => resolve([]), CONTINUE_WAIT_MS);
    Promise.all([refreshPlayers(c, 1), ...cards.map((card) => card.continuePath?.(c, playerId))])
      .then(([, ...paths]) => paths)
      .catch((error) => (reportFailure(c, error), []))
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}

function Card({ card, locale, continuePath }: { card: GameCard; locale: Locale; continuePath?: string }): VNode {
  const { words } = locale, { name, blurb } = card.words(words);
  return (
    <li class="game-card" data-accent={card.id}>
      <card.Picture />
      <h2 id={`${card.id}-name`}>
        <a class="covering" href={card.path}>{name}</a>
      </h2>
      <p>{blurb}</p>
      {card.link && (
        <a class="button quiet" href={card.link.path} aria-describedby={`${card.id}-name`}>{card.link.label(words)}</a>
      )}
      {continuePath && (
        <a class="button primary" href={continuePath} aria-describedby={`${card.id}-name`}>{words.home.continue}</a>
      )}
    </li>
  );
}
