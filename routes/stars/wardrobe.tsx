import type { VNode } from "preact";
import { EMPTY_PURSE, type Purse, STARS } from "../../engines/maths/practice/mod.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import { isLookSlot, type LookSlot, SLOTS, thingIn, THINGS } from "../_shell/animal/outfit.ts";
import { Animal, type Portrait } from "../_shell/animal/pictures.tsx";
import type { AppContext } from "../_shell/context.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { page, uncached } from "../_shell/page.tsx";
import { currentPlayerId, refreshPlayers } from "../_shell/player.ts";
import type { GameId } from "../_shell/settings.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { PRACTICE_PATHS, readLearner, Star } from "../practice/mod.ts";
import { type Shelf, shelfPath } from "./choosing.ts";
import { type Offer, OFFERS } from "./prices.ts";
import { Animals, ThingPicture, Things } from "./shelves.tsx";

const GAME_OF: Record<LookSlot, GameId> = {
  marks: "tictactoe",
  blocks: "tetris",
  cannon: "shooter",
  keeper: "shooter",
};
/** Shows the things to a visitor who has no player yet. */
const MODEL: Portrait = { nickname: 0 };
const MIRROR_SIZE = 240;
const TAB_SIZE = 52;

export async function showWardrobe(c: AppContext): Promise<Response> {
  const playerId = currentPlayerId(c), { words } = localeOf(c), { stars } = words;
  const [learner] = await Promise.all([
    playerId ? readLearner(c.env.store, playerId) : undefined,
    refreshPlayers(c, 1),
  ]);
  const purse = learner?.purse ?? EMPTY_PURSE, player = visitorOf(c).player ?? MODEL;
  const shelves: Shelf[] = [
    ...SLOTS.filter((slot) => !isLookSlot(slot) || c.env.settings.games.includes(GAME_OF[slot])),
    "animal",
  ];
  const shelf = shelves.find((one) => one === c.req.query("shelf")) ?? shelves[0]!;
  const tried = OFFERS.find(({ slot, thing }) =>
    slot === shelf && thing === c.req.query("try") && !purse.things.includes(thing)
  );
  return uncached(page(
    c,
    { title: stars.title, styles: ["stars"] },
    <div class="wardrobe">
      <section class="panel mirror">
        {shelf === "animal" ? <Animal player={player} pose="stand" size={MIRROR_SIZE} /> : (
          <ThingPicture
            player={player}
            slot={shelf}
            thing={tried?.thing ?? thingIn(player.outfit, shelf)}
            size={MIRROR_SIZE}
          />
        )}
        <div class="stack">
          <h1>
            <Star /> {stars.balance(purse.stars)}
          </h1>
          {tried
            ? <Purchase offer={tried} purse={purse} words={stars} />
            : <a class="button" href={PRACTICE_PATHS.today}>{stars.earn}</a>}
        </div>
      </section>
      <section class="panel">
        <nav class="shelves" aria-label={stars.title}>
          {shelves.map((one) => (
            <a
              key={one}
              href={shelfPath(one)}
              aria-label={stars.shelves[one]}
              title={stars.shelves[one]}
              aria-current={one === shelf ? "page" : undefined}
            >
              {one === "animal" ? <Animal player={{ nickname: player.nickname }} size={TAB_SIZE} /> : (
                <ThingPicture
                  player={{ nickname: player.nickname }}
                  slot={one}
                  thing={THINGS[one][0]}
                  size={TAB_SIZE}
                />
              )}
            </a>
          ))}
        </nav>
        <h2>{stars.shelves[shelf]}</h2>
        {shelf === "animal"
          ? <Animals player={player} words={words} />
          : <Things player={player} slot={shelf} purse={purse} words={stars} />}
        <p class="hint">{stars.how(STARS.firstRound, STARS.skill)}</p>
      </section>
    </div>,
  ));
}

/** A thing is tried on before it is bought, so that no stray tap spends stars. */
function Purchase(
  { offer: { slot, thing, price }, purse, words }: { offer: Offer; purse: Purse; words: Catalogue["stars"] },
): VNode {
  return (
    <PostForm class="stack" action={PRACTICE_PATHS.stars}>
      <input type="hidden" name="slot" value={slot} />
      <h2>{words.things[thing]}</h2>
      {price <= purse.stars
        ? <button type="submit" class="primary" name="thing" value={thing}>{words.buy(price)}</button>
        : (
          <>
            <p role="status">{words.toGo(price - purse.stars)}</p>
            <a class="button primary" href={PRACTICE_PATHS.today}>{words.earn}</a>
          </>
        )}
    </PostForm>
  );
}

/** The stars' part of `/me`. */
export async function starsSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const { purse: { stars, things, award } } = await readLearner(c.env.store, playerId), words = localeOf(c).words.stars;
  if (stars === 0 && things.length === 0 && !award) return null;
  return (
    <section class="panel">
      <div class="row spread">
        <div>
          <h2>
            <Star /> {words.balance(stars)}
          </h2>
          <p class="hint">{words.owned(things.length, OFFERS.length)}</p>
        </div>
        <a class="button" href={PRACTICE_PATHS.stars}>{words.spend}</a>
      </div>
    </section>
  );
}
