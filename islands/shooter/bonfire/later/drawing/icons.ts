// A line drawing, 24 units square, and a colour for each weapon, ember and place. Menus and the canvas share them.
import type { EmberName, PlaceName, WeaponName } from "../../../../../engines/shooter/bonfire/journey/state.ts";

const icon = (colour: string, path: string): { colour: string; path: string } => ({ colour, path });
const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const FLAME = "M12 21c-7 0-7-8-3-12l2 3c0-4 1-7 3-9 0 5 4 7 4 12 0 4-2 6-6 6z";

export const ICONS: Record<WeaponName | EmberName | PlaceName, ReturnType<typeof icon>> = {
  courtyard: icon("#b9b3d6", "M3 21V5h3v3h4V5h4v3h4V5h3v16zM9 21v-5a3 3 0 0 1 6 0v5"),
  lake: icon("#a8e0ff", "M12 2v20M3 7l18 10M3 17L21 7M9 4l3 3 3-3M9 20l3-3 3 3"),
  forge: icon("#ff8a4d", "M2 8h20q-1 5-7 5v3l3 4H6l3-4v-3Q3 12 2 8zM9 5l-1-2M14 5l1-3"),
  summit: icon("#d2b8ff", "M2 21l8-14 4 7 2-3 6 10zM18 2v5M15.5 4.5h5"),
  fireball: icon("#ff9626", `${ring(15, 9, 6)}M9 10L3 18M14 15l-7 6M10 14l-7 7`),
  spray: icon("#ffcf4d", "M3 12h4M11 12h4M19 12h3M9 8l4-2M17 5l3-2M9 16l4 2M17 19l3 2"),
  lance: icon("#ffd9a0", "M2 22L15 9M22 2l-9 3 6 6zM5 15l4 4"),
  wheel: icon("#ff6a3d", `${ring(12, 12, 5)}M12 7q1-4 6-5M17 12q4 1 5 6M12 17q-1 4-6 5M7 12q-4-1-5-6`),
  fork: icon("#ffb757", "M12 22v-9L5 4M12 13l7-9M4 9V3h6M20 9V3h-6"),
  trident: icon("#ffd257", "M12 22V2M5 4v6q0 5 7 5t7-5V4M9 5l3-3 3 3"),
  ricochet: icon("#8fe8d8", "M3 21h18M3 6l8 13L20 5M14 5h6v6"),
  chain: icon("#9fd4ff", "M14 2L5 14h6l-1 8 9-12h-6z"),
  kindling: icon("#ff8a3d", FLAME),
  wildfire: icon("#ff5f3d", "M7 21c-6 0-5-7 0-12 0 4 4 5 4 8s-2 4-4 4zM17 21c-6 0-6-10 1-18-1 6 4 9 4 13 0 3-2 5-5 5z"),
  seeker: icon("#ff9ec7", `${ring(16, 8, 5)}M16 8h.1M3 22q0-12 8-13`),
  blast: icon("#ffb23e", "M12 2l2 6 6-4-3 6 5 3-6 2 2 6-6-4-5 5v-7l-5-3 6-2-2-6 5 3z"),
  puddle: icon("#ff7a45", "M2 18a10 3 0 1 0 20 0a10 3 0 1 0-20 0M12 17c-6 0-4-7 1-14 0 5 6 14-1 14z"),
  tail: icon("#ffc58a", "M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5"),
  giant: icon("#ff7d6b", ring(15, 12, 7) + ring(3.5, 17, 1.5)),
  daze: icon("#ffe97a", "M12 12q3-1 2 2t-5 1-1-6 8-2 3 9-9 5-7-9"),
  snuffer: icon("#c9c2e8", `${ring(12, 12, 9)}M6 6l12 12M12 12h.1`),
  bellows: icon("#bfe6ff", "M2 8h12a3 3 0 1 0-3-3M2 12h17a3 3 0 1 1-3 3M2 16h8a2.5 2.5 0 1 1-2 4"),
  trail: icon("#ff9d4d", "M2 21h20M4 17q0-3 2-4 2 4-2 4M10 17q-1-5 3-7 3 7-3 7M17 17q-2-8 4-13 3 13-4 13"),
  hourglass: icon("#7cc4ff", "M5 3h14M5 21h14M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18"),
  spark: icon("#ffd257", `${ring(12, 12, 2)}${ring(18, 6, 2.5)}M20.5 12A8.5 8.5 0 1 1 12 3.5`),
  halo: icon("#fff0b8", ring(12, 4.5, 2.5) + ring(5, 17, 2.5) + ring(19, 17, 2.5) + "M5 11l2-4M19 11l-2-4M10 20h4"),
  firefly: icon("#d4f56b", `${ring(12, 16, 4)}M12 12V6M12 10Q3 2 3 9t9 1q9-8 9-1t-9 1M10 3l2 3 2-3`),
  meteor: icon("#ffb23e", `${ring(8, 16, 5)}M9 8l6-6M13 11l9-9M16 15l6-6`),
  popcorn: icon("#fff3c9", "M6 11l2 11h8l2-11zM6 11a3 3 0 0 1 2-5 4 4 0 0 1 8 0 3 3 0 0 1 2 5M12 14v5"),
  bubble: icon("#bfe6ff", `${ring(12, 12, 9)}M7 11q1-4 5-4`),
  thorns: icon("#8fe8a8", `${ring(12, 12, 4)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2`),
  warmth: icon("#ff8a9d", "M12 21C-4 10 6-1 12 7c6-8 16 3 0 14z"),
  pepper: icon("#ff5f52", "M15 7c8 2 2 14-12 14 8-3 6-15 12-14zM16 7q0-4 4-4"),
  phoenix: icon("#ff7a3d", "M3 22L14 10M7 17C4 8 12 2 21 3c0 9-5 16-14 14zM12 12h6"),
};
