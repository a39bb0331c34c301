// A player's animal is an image whose address says all that is in it, so a page grows by one tag and browsers cache it.
import type { VNode } from "preact";
import type { AppContext } from "../context.ts";
import { notFound } from "../frame/errors.tsx";
import { SPECIES, speciesOf } from "../visitor/nickname.ts";
import { hashToken } from "../visitor/tokens.ts";
import { BACKS, EYEWEAR, HELD, NECKWEAR } from "./clothes.ts";
import { drawAnimal, type Pose, POSES } from "./draw.ts";
import { HATS } from "./hats.ts";
import { isOutfit, type Outfit } from "./outfit.ts";

/** Enough of a player to draw them. */
export interface Portrait {
  nickname: number;
  outfit?: Outfit | undefined;
}

/** It changes with any drawing, and with it every address. */
const ART_HASH = hashToken(
  JSON.stringify([
    POSES.map((pose) => SPECIES.map((one) => drawAnimal(one, "", pose))),
    HATS,
    EYEWEAR,
    NECKWEAR,
    HELD,
    BACKS,
  ]),
).slice(0, 6);

export const ANIMAL_ROUTE = "/animals/:hash/:species/:pose/:outfit";

/** The address of a square picture. In "pull", the animal leans left and holds a rope that is 78% of the way down. */
export function animalUrl({ nickname, outfit }: Portrait, pose: Pose): string {
  return `/animals/${ART_HASH}/${speciesOf(nickname)}/${pose}/${outfit || 0}`;
}

interface AnimalProps {
  player: Portrait;
  pose?: Pose;
  /** In CSS pixels, unless a style says otherwise. */
  size?: number;
}

/** By its animal, a child who cannot read yet finds their player. It is decorative, so name the player beside it. */
export function Animal({ player, pose = "face", size = 36 }: AnimalProps): VNode {
  return <img class="animal" src={animalUrl(player, pose)} alt="" width={size} height={size} />;
}

export function showAnimal(c: AppContext): Response {
  const species = SPECIES.find((one) => one === c.req.param("species"));
  const pose = POSES.find((one) => one === c.req.param("pose")), outfit = c.req.param("outfit");
  if (!species || !pose || !isOutfit(outfit)) throw notFound(c);
  return svgResponse(c, drawAnimal(species, outfit, pose));
}

function svgResponse(c: AppContext, svg: string): Response {
  return c.body(svg, 200, { "content-type": "image/svg+xml", "cache-control": "public, max-age=31536000, immutable" });
}
