// The things to choose among, one shelf at a time.
import type { VNode } from "preact";
import type { Purse } from "../../engines/maths/practice/mod.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import { isLookSlot, type Slot, type Thing, thingIn, withThing } from "../_shell/animal/outfit.ts";
import { Animal, Look, type Portrait } from "../_shell/animal/pictures.tsx";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { SPECIES, speciesOf, withSpecies } from "../_shell/visitor/nickname.ts";
import { PRACTICE_PATHS, Star } from "../practice/mod.ts";
import { shelfPath } from "./choosing.ts";
import { OFFERS } from "./prices.ts";

export const ANIMAL_PATH = `${PRACTICE_PATHS.stars}/animal`;
const TILE_SIZE = 88;

interface PictureProps {
  player: Portrait;
  slot: Slot;
  thing: Thing | undefined;
  size: number;
}

/** The player's animal trying a thing on, or a game's look. */
export function ThingPicture({ player, slot, thing, size }: PictureProps): VNode {
  const outfit = withThing(player.outfit, slot, thing);
  return isLookSlot(slot)
    ? <Look slot={slot} outfit={outfit} size={size} />
    : <Animal player={{ ...player, outfit }} pose="stand" size={size} />;
}

export function Things(
  { player, slot, purse, words }: { player: Portrait; slot: Slot; purse: Purse; words: Catalogue["stars"] },
): VNode {
  const worn = thingIn(player.outfit, slot);
  const picture = (thing?: Thing): VNode => (
    <ThingPicture player={{ nickname: player.nickname }} slot={slot} thing={thing} size={TILE_SIZE} />
  );
  const owned = (thing?: Thing): VNode => (
    <button key={thing} type="submit" name="thing" value={thing ?? ""} aria-pressed={thing === worn}>
      {picture(thing)}
      {thing ? words.things[thing] : isLookSlot(slot) ? words.usual : words.nothing}
      <small aria-hidden="true">{thing === worn && "✓"}</small>
    </button>
  );
  return (
    <PostForm class="things" action={PRACTICE_PATHS.stars}>
      <input type="hidden" name="slot" value={slot} />
      {owned()}
      {OFFERS.filter((offer) => offer.slot === slot).map(({ thing, price }) =>
        purse.things.includes(thing)
          ? owned(thing)
          : (
            <a key={thing} class={price <= purse.stars ? "button affordable" : "button"} href={shelfPath(slot, thing)}>
              {picture(thing)}
              {words.things[thing]}
              <small aria-hidden="true">
                {price} <Star />
              </small>
              <span class="unseen">{words.count(price)}</span>
            </a>
          )
      )}
    </PostForm>
  );
}

export function Animals({ player, words }: { player: Portrait; words: Catalogue }): VNode {
  return (
    <PostForm class="things" action={ANIMAL_PATH}>
      {SPECIES.map((species) => (
        <button
          key={species}
          type="submit"
          name="species"
          value={species}
          aria-pressed={species === speciesOf(player.nickname)}
        >
          <Animal player={{ nickname: withSpecies(0, species) }} pose="stand" size={TILE_SIZE} />
          {words.nicknames.animals[species]}
        </button>
      ))}
    </PostForm>
  );
}
