import { Hono } from "hono";
import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import { type Feature, type GameCard, type HomeTask } from "../_shell/feature.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { page, uncached } from "../_shell/page.tsx";
import { currentPlayerId, refreshPlayers } from "../_shell/player.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { Today } from "./today.tsx";

/** The page waits no longer than this for a slow database, and then shows what a newcomer sees. */
const WAIT_MS = 1000;

/** What the page shows of one player. */
interface Own {
  tasks: (HomeTask | undefined)[];
  /** For each card, where "Continue" leads. */
  saved: (string | undefined)[];
  name?: string;
}

export const home: Feature = { routes: () => new Hono<AppEnv>().get("/", showHome) };

async function showHome(c: AppContext): Promise<Response> {
  const locale = localeOf(c), { words } = locale;
  const features = c.env.served;
  const cards = features.flatMap(({ card }) => card ?? []);
  const playerId = currentPlayerId(c);
  const { tasks, saved, name }: Own = playerId && await readOwn(c, features, cards, playerId) ||
    { tasks: await findTasks(c, features), saved: [] };
  const task = tasks.find((each) => each?.isSet) ?? tasks.find(Boolean);
  const Heading = task ? "h2" : "h1";
  const response = page(
    c,
    { title: words.home.title, styles: ["home"] },
    <>
      {task && <Today task={task} player={visitorOf(c).player} name={name} words={words} />}
      <div class="games-head">
        <Heading>{words.home.title}</Heading>
        {features.map((feature) => feature.homeLead?.(c))}
      </div>
      <ul class="game-cards">
        {cards.map((card, index) => <Card key={card.id} card={card} locale={locale} continuePath={saved[index]} />)}
      </ul>
      <div class="home-extras">{features.map((feature) => feature.homeSection?.(c))}</div>
    </>,
  );
  return playerId ? uncached(response) : response;
}

function findTasks(c: AppContext, features: readonly Feature[], playerId?: string): Promise<Own["tasks"]> {
  return Promise.all(features.map(({ homeTask }) => homeTask?.(c, playerId)));
}

/** Undefined if the database is slow or down. */
function readOwn(
  c: AppContext,
  features: readonly Feature[],
  cards: GameCard[],
  playerId: string,
): Promise<Own | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), WAIT_MS);
    const saved = Promise.all(cards.map((card) => card.continuePath?.(c, playerId)));
    const name = features.find(({ homeName }) => homeName)?.homeName?.(c);
    Promise.all([findTasks(c, features, playerId), saved, name, refreshPlayers(c, 1)])
      .then(([tasks, saved, name]) => ({ tasks, saved, name }))
      .catch((error) => void reportFailure(c, error))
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
      <div class="card-links">
        {card.links?.map(({ path, label }) => (
          <a key={path} class="button quiet" href={path} aria-describedby={`${card.id}-name`}>{label(words)}</a>
        ))}
      </div>
      {continuePath && (
        <a class="button primary" href={continuePath} aria-describedby={`${card.id}-name`}>{words.home.continue}</a>
      )}
    </li>
  );
}
