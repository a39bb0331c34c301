import type { BonfireTwist } from "../../../engines/shooter/bonfire/challenge.ts";
import type { InvadersTwist } from "../../../engines/shooter/invaders/challenge.ts";
import type { TetrisTwist } from "../../../engines/tetris/challenge.ts";

type Twists<Name extends string> = Record<Name, readonly [name: string, text: string]>;

export const challenge = {
  title: "Today’s challenge",
  intro:
    "One short game with a twist, the same for everyone here. Try as often as you like: your best counts. Tomorrow brings a new one.",
  yourClass: "Your class",
  everyone: "Everyone",
};

export const twists = {
  tetris: {
    rubble: ["Rubble", "Two minutes, on top of eight grey rows."],
    twins: ["Twins", "Two minutes, and every piece comes twice."],
    fast: ["Full speed", "Two minutes at level 7, for seven times the points."],
    sticks: ["Sticks", "Two minutes, with three times as many long pieces."],
    flood: ["Flood", "Two minutes, while grey rows rise from below."],
    noSticks: ["No sticks", "Two minutes without a single long piece."],
  } as Twists<TetrisTwist>,
  invaders: {
    spread: ["Triple shot", "Three waves, and you always fire three shots at once."],
    noShields: ["Nowhere to hide", "Three waves without shields."],
    pierce: ["Straight through", "Three waves, and every shot pierces."],
    ghosts: ["Ghost night", "Ghosts fill two waves, and a mothership follows."],
    ships: ["Motherships", "Three in a row, and your rapid fire never runs out."],
    oneLife: ["One life", "Three waves, and you start with just one life."],
  } as Twists<InvadersTwist>,
  bonfire: {
    wildfire: ["Wildfire", "A spray that sets the whole courtyard alight."],
    pinball: ["Pinball", "Your fireballs bounce and split on the frozen lake."],
    storm: ["Thunderstorm", "A lance, lightning and meteors in the forge."],
    orbit: ["In orbit", "Three sparks circle you on the way to the Cold Star."],
    noFlasks: ["No flasks", "Only beating foes can heal you."],
    dancer: ["Fire dance", "Your dodges leave fire, and can slow time."],
  } as Twists<BonfireTwist>,
};
