import { readLearner, updateLearner } from "../../routes/practice/mod.ts";
import { OFFERS } from "../../routes/stars/prices.ts";
import { playerIdOf } from "./practice.ts";

export const purseOf = async (site, child) => (await readLearner(site.store, playerIdOf(child))).purse;

export async function giveStars(site, child, stars) {
  if (!child.cookies.has("players")) await child.post("/me/stars/animal", { species: "fox" });
  await updateLearner(site.store, playerIdOf(child), (learner) => ({ ...learner, purse: { ...learner.purse, stars } }));
}

export const choose = (child, thing) =>
  child.post("/me/stars", { slot: OFFERS.find((offer) => offer.thing === thing).slot, thing });

/** A new player who has bought these things, and wears them. */
export async function dressed(site, ...things) {
  const child = site.visitor();
  await giveStars(site, child, 500);
  for (const thing of things) await choose(child, thing);
  return child;
}
