import { GIFTS, SPECIES_NAMES } from "../../../../engines/shooter/invaders/state.ts";
import type { Burst } from "../../../shared/drawing/particles.ts";
import { GIFT_PICTURES } from "./art/icons.ts";
import { type Palette, PALETTES } from "./art/pictures.ts";
import { SHIELD_COLOURS } from "./shields.ts";

const SPARK = ["#ffffff", "#ffe08a", "#ff9a3d"];
const FLAME = ["#ffc24d", "#ff7a2a", "#e0482f", "#8c2a3a"];

function light(colour: string, radius: number, lifeMs: number): Burst {
  return { shape: "glow", count: 1, colours: [colour], size: [radius, radius], lifeMs: [lifeMs, lifeMs] };
}

function ring(colour: string, radius: number, lifeMs: number): Burst {
  return { ...light(colour, radius, lifeMs), shape: "ring" };
}

function chips(colours: string[], count: number, speed: number): Burst {
  return {
    shape: "chip",
    count,
    colours,
    size: [1, 2],
    lifeMs: [350, 850],
    speed: [speed / 4, speed],
    radius: 3,
    gravity: 150,
    drag: 2,
  };
}

function sparks(colours: string[], count: number, speed: number): Burst {
  return { shape: "spark", count, colours, size: [0.5, 1], lifeMs: [160, 380], speed: [speed / 2, speed], drag: 5 };
}

function smoke(count: number, radius: number): Burst {
  const colours = ["#8d7f9e", "#554b70"];
  return { shape: "smoke", count, colours, size: [radius / 2, radius], lifeMs: [600, 1300], gravity: -22, radius };
}

/** A creature or a machine flying apart in its own colours. An invader's `force` is 1. */
function shatter(palette: Palette, force: number): Burst[] {
  return [
    light(palette["#"], 22 * force, 320 * force),
    light("#ffffff", 10 * force, 140 * force),
    ring(palette["+"], 13 * force, 280 * force),
    chips([palette["+"], palette["#"], palette["#"], palette.o], 20 * force, 50 + 30 * force),
    sparks(["#ffffff", palette["+"]], 7 * force, 90 + 50 * force),
  ];
}

const FIREBALL: Burst = {
  shape: "glow",
  count: 16,
  colours: FLAME,
  size: [5, 11],
  lifeMs: [350, 900],
  speed: [15, 70],
  radius: 5,
  gravity: -40,
  drag: 3,
};

export const SPECIES_BURSTS = Object.fromEntries(SPECIES_NAMES.map((name) => [name, shatter(PALETTES[name], 1)]));

/** The ring of a nova crosses the whole sky. */
export const GIFT_BURSTS = Object.fromEntries(GIFTS.map((gift) => {
  const { "#": body, "+": lit } = GIFT_PICTURES[gift].palette;
  return [gift, [
    light(body, 30, 450),
    gift === "nova" ? ring(lit, 260, 900) : ring(lit, 24, 450),
    sparks([lit], 12, 150),
  ]];
}));

/** The particles of everything else that happens. Those with a spread are sent upwards. */
export const BURSTS = {
  blast: [light("#ffe08a", 30, 300), ring("#ffc24d", 26, 400), sparks(SPARK, 8, 160), FIREBALL],
  deflection: [light("#9ffcff", 9, 160), ring("#9ffcff", 7, 200)],
  saucer: [...shatter(PALETTES.saucer, 2), FIREBALL],
  cannon: [...shatter(PALETTES.cannon, 3), FIREBALL, smoke(10, 8)],
  armour: [light("#ffffff", 10, 140), chips([PALETTES.steel["+"], PALETTES.steel.o], 10, 60), sparks(SPARK, 8, 130)],
  muzzle: [light("#c4f4ff", 9, 110), { ...sparks(["#ffffff", "#4cc9f0"], 3, 90), spread: 1.4 }],
  bombLaunch: [light("#ffe08a", 7, 200)],
  shield: [light("#ffe08a", 8, 160), chips([SHIELD_COLOURS.lit, SHIELD_COLOURS.brick, SHIELD_COLOURS.shaded], 9, 45)],
  clash: [light("#ffffff", 12, 200), ring("#ffe08a", 9, 240), sparks(SPARK, 10, 130)],
  ground: [light("#ff9a3d", 11, 300), { ...chips(["#3f9b6b", "#6b5a86"], 8, 75), spread: 1.6 }, smoke(2, 3)],
  respawn: [light("#4cc9f0", 26, 500), ring("#c4f4ff", 22, 450)],
  wreck: [{ ...FIREBALL, count: 1, size: [3, 6], speed: [0, 8], radius: 3, gravity: -110 }, smoke(1, 4)],
  wake: [{ ...chips([PALETTES.saucer.a, PALETTES.saucer["#"]], 1, 6), size: [1, 1], gravity: 14 }],
  confetti: [PALETTES.grub, PALETTES.moth, PALETTES.seer].map((palette): Burst => (
    { ...chips([palette["+"], palette["#"]], 14, 110), lifeMs: [800, 1500], gravity: 45, drag: 3 }
  )),
} satisfies Record<string, Burst[]>;
