// A player's animal is an image whose address says all that is in it, so a page grows by one tag and browsers cache it.
import { gzipSync } from "node:zlib";
import type { VNode } from "preact";
import { acceptsEncoding, CACHED_FOR_GOOD } from "../assets.ts";
import type { AppContext } from "../context.ts";
import { notFound } from "../frame/errors.tsx";
import { SPECIES, speciesOf } from "../visitor/nickname.ts";
import { hashToken } from "../visitor/tokens.ts";
import { drawAnimal, type Pose, POSES } from "./draw.ts";
import { drawLook, LOOK_PARTS, type LookPart } from "./looks/draw.ts";
import { isLookSlot, isOutfit, type LookSlot, type Outfit, SLOTS, thingIn, THINGS, withThing } from "./outfit.ts";

/** Enough of a player to draw them. */
export interface Portrait {
  nickname: number;
  outfit?: Outfit | undefined;
}

/** It changes with any drawing, and with it every address. */
const ART_HASH = hashToken(JSON.stringify([
  POSES.map((pose) => SPECIES.map((species) => drawAnimal(species, "", pose))),
  SLOTS.map((slot) =>
    THINGS[slot].map((thing) => {
      const outfit = withThing("", slot, thing);
      return isLookSlot(slot) ? drawLook(slot, outfit, "picture") : drawAnimal("fox", outfit, "stand");
    })
  ),
])).slice(0, 6);

const SVG_HEADERS = { ...CACHED_FOR_GOOD, "content-type": "image/svg+xml" };

export const ANIMAL_ROUTE = "/animals/:hash/:species/:pose/:outfit";
export const LOOK_ROUTE = "/looks/:hash/:slot/:part/:outfit";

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

export function lookUrl(slot: LookSlot, outfit: Outfit | undefined, part: LookPart): string {
  return `/looks/${ART_HASH}/${slot}/${part}/${withThing("", slot, thingIn(outfit, slot)) || 0}`;
}

/** A picture of how a game looks with this outfit. */
export function Look({ slot, outfit, size }: { slot: LookSlot; outfit: Outfit | undefined; size: number }): VNode {
  return <img class="animal" src={lookUrl(slot, outfit, "picture")} alt="" width={size} height={size} />;
}

export function showLook(c: AppContext): Response {
  const { slot, outfit } = c.req.param(), part = LOOK_PARTS.find((one) => one === c.req.param("part"));
  if (!isLookSlot(slot) || !part || !isOutfit(outfit)) throw notFound(c);
  return svgResponse(c, drawLook(slot, outfit, part));
}

export function showAnimal(c: AppContext): Response {
  const species = SPECIES.find((one) => one === c.req.param("species"));
  const pose = POSES.find((one) => one === c.req.param("pose")), outfit = c.req.param("outfit");
  if (!species || !pose || !isOutfit(outfit)) throw notFound(c);
  return svgResponse(c, drawAnimal(species, outfit, pose));
}

function svgResponse(c: AppContext, svg: string): Response {
  return acceptsEncoding(c.req.header("accept-encoding"), "gzip")
    ? c.body(new Uint8Array(gzipSync(svg)), 200, { ...SVG_HEADERS, "content-encoding": "gzip" })
    : c.body(svg, 200, SVG_HEADERS);
}
