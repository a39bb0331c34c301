import type { Attack } from "./content/types.ts";
import type { Gift, Point, ShipName, Species } from "./state.ts";

export type InvadersEvent =
  | { type: "marched" | "waveBegan" | "waveCleared" | "saucerCame" | "lifeGained" | "landed" }
  | { type: "squadCame" | "medalsAwarded" }
  | { type: "fired" | "bombDropped" | "armourBroke" | "shieldHit" | "shotsMet" | "groundHit" } & Point
  | { type: "cannonHit" | "cannonReturned" | "bubbleBurst" | "deflected" | "giftDropped" } & Point
  | { type: "armourForged" | "partHit" | "partCharging" | "coreOpened" } & Point
  | { type: "invaderHit"; species: Species; points: number } & Point
  | { type: "woundUp" | "attacked"; species: Species } & Point
  | { type: "saucerHit" | "partBroke" | "shipDestroyed"; points: number } & Point
  | { type: "partFired"; attack: Attack["kind"]; ship: ShipName } & Point
  | { type: "shipCame"; ship: ShipName }
  | { type: "giftCaught"; gift: Gift } & Point
  | { type: "met"; id: string };

/** Where a tick reports what happened. The server, which only wants the outcome, passes none. */
export type Events = InvadersEvent[] | undefined;
