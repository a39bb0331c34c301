import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import { type Gift, SHIP_NAMES } from "../state.ts";
import { FORMATION } from "../tuning.ts";
import { SHIPS } from "./ships.ts";
import { recruit, SPECIES } from "./species.ts";
import type { Content, Squad, Wave } from "./types.ts";

export const WAVES_PER_SKY = 6;

/**
 * The five waves before each sky's mothership. A wave is its squads, and perhaps the power-up that it brings. A squad is
 * a motion and the left halves of its rows, from the top down, in the letters of `species.ts`.
 */
// deno-fmt-ignore
const SKIES: readonly (readonly (readonly [squads: string, gift?: Gift])[])[] = [
  [
    ["march ssss mmmm gggg", "rapid"],
    ["sway ..ss .mmm gggg, sway s..s mmmm g..g, sway ssss ..mm gg..", "spread"],
    ["sway h..h mmmm gggg, sway hh.. .mmm ..gg"],
    ["circle sss mmmmm, circle hs mmmm gggggg, sway .hss mmmm .ggg", "bubble"],
    ["march sSsS mmmm gGgG, sway h.h.h .mMmm ..ggg"],
  ],
  [
    ["part sssss mmmmm .gggg, part hh... mmmm. ggggg"],
    ["sway .j.j mmmm gggg, circle jj smsms gggggg, part .j.j. sMsMs .ggg."],
    ["part Sh.hS mjmjm .ggg., sway jj.jj .MmMm ..ggg", "mend"],
    ["weave sssss mmmmm ggggg, weave h.h.h jmjmj GgGgG"],
    ["sway sssss mmmmm .w..w, part hshsh mjmjm g.w.g"],
  ],
  [
    ["part SsSsS mjmjm .w..w, circle hh sjsjs ggmggmg"],
    ["sway t.t.t mmmmm gGgGg, part thtst mjmjm gw.Gg"],
    ["eight smgsmgsmgsmg, eight hmGtmGhmGjmG"],
    ["circle TT hshsh gMgjgMg, weave tStSt jmjmj gwGwg", "pierce"],
    ["pulse shshs mMmMm ggggg, pulse tStSt MjMjM Gw.wG"],
  ],
  [
    ["sway .hshs MmMmM gGgGg, part tThtS jMjMj GwgwG"],
    ["sway .oooo mmmmm ggggg, sway ..f. .mmm gggg, circle oo tohoh gMgoGMg"],
    ["weave hThTh oMoMo GwgwG, eight oHotoJfHotoM", "nova"],
    ["wheels smgsmgsmgsmg, wheels hoMtoGhfMjoG"],
    ["surf HtHtH ojfjo GgGgG, flip hThTh oJfJo gwGwg"],
  ],
];

const TOP_Y = 40;
const PACE = { first: 0.85, gainPerWave: 0.02, marchingStride: 0.04 };
/** The medal for speed allows this long for each squad, and for each hit that the wave takes. */
const QUICK_SECONDS = { squad: 6, invader: 0.55, shipHealth: 0.7 };

function readSquad(text: string, index: number, wave: number): Squad {
  const [motion, ...halves] = text.split(" ") as [Squad["motion"], ...string[]];
  const rows = halves.map((half) => [...half, ...[...half].reverse()].map(recruit));
  const speed = PACE.first + wave * PACE.gainPerWave;
  const pace = motion === "march" ? speed * PACE.marchingStride * rows.flat().length : speed;
  const bottomY = TOP_Y + (rows.length - 1) * FORMATION.rowPitch;
  return { rows, motion, bottomY, pace, direction: (wave + index) % 2 ? 1 : -1 };
}

export const CAMPAIGN_WAVES: readonly Wave[] = SKIES.flatMap((waves, sky) =>
  Array.from({ length: WAVES_PER_SKY }, (_, place): Wave => {
    const gifts = [...SKIES.slice(0, sky).flat(), ...waves.slice(0, place + 1)].flatMap(([, gift]) => gift ?? []);
    const number = sky * WAVES_PER_SKY + place + 1, plan = waves[place];
    const squads = plan?.[0].split(", ").map((text, index) => readSquad(text, index, number)) ?? [];
    const ship = plan ? undefined : SHIPS[SHIP_NAMES[sky]!];
    const hits = squads.flatMap(({ rows }) => rows.flat()).reduce((sum, one) => sum + (one ? 1 + +one.armoured : 0), 0);
    const health = ship?.parts.reduce((sum, { health }) => sum + health, 0) ?? 0;
    const seconds = squads.length * QUICK_SECONDS.squad + hits * QUICK_SECONDS.invader +
      health * QUICK_SECONDS.shipHealth;
    return { squads, ship, sky, gifts, quickTicks: Math.ceil(seconds) * TICKS_PER_SECOND };
  })
);

export const CAMPAIGN: Content = {
  species: SPECIES,
  wave: (number) => CAMPAIGN_WAVES[number - 1],
  lives: 3,
  extraLifeScores: [],
  hasShields: true,
  reloadTicks: 20,
  maxBombs: 8,
  bombSpeed: (wave) => 1.15 + wave * 0.062,
  bombReloadTicks: ({ wave }) => Math.round(4400 / (wave + 44)),
  campaign: { wavesPerSky: WAVES_PER_SKY, killsPerGift: 12, attackGapTicks: 150 },
};
