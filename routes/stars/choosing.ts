// Buying and wearing. The stars and the outfit change in one write, and a repeated post pays nothing more.
import * as v from "valibot";
import { buyThing } from "../../engines/maths/practice/mod.ts";
import { type Slot, SLOTS, withThing } from "../_shell/animal/outfit.ts";
import { malformed } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { readPost, Text } from "../_shell/forms/schema.ts";
import { ensurePlayer } from "../_shell/player.ts";
import { changeDevice, visitorOf } from "../_shell/visitor/device.ts";
import { SPECIES, withSpecies } from "../_shell/visitor/nickname.ts";
import { changePortrait } from "../_shell/visitor/profiles.ts";
import { PRACTICE_PATHS, updateLearner } from "../practice/mod.ts";
import { OFFERS } from "./prices.ts";

export type Shelf = Slot | "animal";

export function shelfPath(shelf: Shelf, thing?: string): string {
  return `${PRACTICE_PATHS.stars}?shelf=${shelf}${thing ? `&try=${thing}` : ""}`;
}

/** Wears a thing, and first buys it if need be. With no thing, it empties the slot. */
export async function chooseThing(c: AppContext): Promise<Response> {
  const { slot, thing } = await readPost(c, v.object({ slot: v.picklist(SLOTS), thing: Text }));
  const offer = OFFERS.find((offer) => offer.slot === slot && offer.thing === thing);
  if (thing && !offer) throw malformed(c);
  const playerId = await ensurePlayer(c), before = visitorOf(c).player!;
  let player = before, isTooDear = false;
  await updateLearner(c.env.store, playerId, async (learner, transaction) => {
    const after = offer ? buyThing(learner, offer.thing, offer.price) : learner;
    isTooDear = !after;
    player = !after ? before : await changePortrait(transaction, before, ({ outfit }) => ({
      outfit: withThing(outfit, slot, offer?.thing),
    }));
    return after ?? learner;
  });
  changeDevice(c, { player });
  return c.redirect(shelfPath(slot, isTooDear ? thing : undefined), 303);
}

/** Every animal is free. The rest of the nickname stays. */
export async function chooseAnimal(c: AppContext): Promise<Response> {
  const { species } = await readPost(c, v.object({ species: v.picklist(SPECIES) }));
  await ensurePlayer(c);
  const player = await c.env.store.transact((transaction) =>
    changePortrait(transaction, visitorOf(c).player!, ({ nickname }) => ({ nickname: withSpecies(nickname, species) }))
  );
  changeDevice(c, { player });
  return c.redirect(shelfPath("animal"), 303);
}
