// The cast, as letters: "#" body, "+" lit, "o" shaded, "a" accent, "w" white, "k" black.
// deno-fmt-ignore-file
import type { Species } from "../../../../../engines/shooter/invaders/state.ts";

export type Palette = Readonly<Record<"#" | "+" | "o" | "a" | "w" | "k", string>>;

export interface Picture {
  frames: string[][];
  palette: Palette;
}

export function palette(body: string, lit: string, shaded: string, accent: string): Palette {
  return { "#": body, "+": lit, o: shaded, a: accent, w: "#ffffff", k: "#171033" };
}

export const PALETTES = {
  grub: palette("#6fdc5a", "#c6f98a", "#2f9a5c", "#ffe66b"),
  moth: palette("#ff6fb5", "#ffc0e0", "#b53a94", "#ffe66b"),
  seer: palette("#ffb63d", "#ffe9a1", "#d8682c", "#2aa8e8"),
  hawk: palette("#ff5a48", "#ffb08a", "#a8243f", "#ffe66b"),
  jelly: palette("#3fe0d0", "#c8fff4", "#1f8fa8", "#ff8fd0"),
  drop: palette("#3fe0d0", "#c8fff4", "#1f8fa8", "#ff8fd0"),
  warden: palette("#6f8dff", "#cdd9ff", "#3a44b8", "#9ffcff"),
  toad: palette("#b86cf0", "#e9c2ff", "#6b35ad", "#ffa63d"),
  ghost: palette("#dfe0ff", "#ffffff", "#9390d8", "#ff7ab0"),
  smith: palette("#c9793f", "#ffd0a0", "#7a3f26", "#cfdcf5"),
  partner: palette("#ffa63d", "#ffe9b8", "#c2561f", "#7df9e3"),
  steel: palette("#a9b8d8", "#eef4ff", "#5f6c9a", "#ff5d6c"),
  cannon: palette("#4cc9f0", "#c4f4ff", "#2b63b8", "#ffd23f"),
  wreck: palette("#55648f", "#8fa0c9", "#343a63", "#ff9a3d"),
  saucer: palette("#a78bfa", "#e4d9ff", "#5f43b8", "#7df9e3"),
  dart: palette("#ff5a48", "#ffc27a", "#b3283c", "#ffffff"),
  coil: palette("#d2ff5e", "#f6ffd0", "#6fb53a", "#ffffff"),
} as const;

/** Cuts a strip of frames, drawn side by side, into its frames. */
export function frames(...rows: string[]): string[][] {
  const cut = rows.map((row) => row.split(" "));
  return cut[0]!.map((_, frame) => cut.map((row) => row[frame]!));
}

/** Gives each species' frames its colours. */
export function coloured<Name extends Species>(all: Record<Name, string[][]>): Record<Name, Picture> {
  const names = Object.keys(all) as Name[];
  return Object.fromEntries(names.map((name) => [name, { frames: all[name], palette: PALETTES[name] }])) as Record<Name, Picture>;
}

/** The invaders of Classic and of the first sky. The rest are downloaded later. */
export const FIRST_INVADERS = coloured({
  grub: frames(
    "..ww.....ww.. .............",
    "..wk.....kw.. .ww.......ww.",
    "...o.....o... .kw.......wk.",
    "..+++++++++.. ..o+++++++o..",
    ".+#########+. .+#########+.",
    "###wkwkwkw### #############",
    "###kkkkkkk### ##kwkwkwkwk##",
    ".o##kkkkk##o. .o#########o.",
    "..ooooooooo.. ..ooooooooo..",
    ".oo..o.o..oo. ...oo...oo...",
  ),
  moth: frames(
    "++..a...a..++ ...a.....a...",
    "+#+..o.o..+#+ ....o...o....",
    "#a#+.+++.+#a# .....+++.....",
    "####+###+#### ...++###++...",
    "o###ww#ww###o .++#ww#ww#++.",
    ".oo#wk#kw#oo. +###kw#wk###+",
    "..#o#####o#.. #a#########a#",
    ".o#o.###.o#o. ###oo###oo###",
    "..o..ooo..o.. o#o..ooo..o#o",
    "......a...... .o....a....o.",
  ),
  seer: frames(
    "....+++++.... ....+++++....",
    "..++#####++.. ..++#####++..",
    ".+##wwwww##+. .+##wwwww##+.",
    ".##wakawww##. .##wwwakaw##.",
    ".##waaawww##. .##wwwaaaw##.",
    ".o##wwwww##o. .o##wwwww##o.",
    "..ooooooooo.. ..ooooooooo..",
    "..#..#.#..#.. ...#.#.#.#...",
    ".#..#...#..#. ...#.#.#.#...",
    ".+..+...+..+. ....+...+....",
  ),
  hawk: frames(
    "+....+.+....+ .....+.+.....",
    "#+...o#o...+# .....o#o.....",
    "##+..+++..+## .+++.+++.+++.",
    "o##++###++##o +###+###+###+",
    ".o##k###k##o. ##o#k###k#o##",
    "..o#wk#kw#o.. #o.#wk#kw#.o#",
    "...o##a##o... o..o##a##o..o",
    "....oaaao.... ....oaaao....",
    ".....aaa..... .....aaa.....",
    "......a...... ......a......",
  ),
});

/** Worn over an invader, so that armour shows by its shape too. */
export const ARMOUR = [
  "+.............+",
  "#+...........+#",
  "o#+++++++++++#o",
  ".o#a###a###a#o.",
  "..ooooooooooo..",
];

/** The barrel out and recoiled. */
export const CANNON_FRAMES = frames(
  "......+w+...... ...............",
  "......+#o...... ...............",
  "......+#o...... ......awa......",
  ".....++##o..... .....++##o.....",
  "....++aaa#o.... ....++www#o....",
  "..+++#aaa##oo.. ..+++#awa##oo..",
  ".+###########o. .+###########o.",
  "+##ooooooooo##o +##ooooooooo##o",
);

export const TRACK_FRAMES = frames(
  ".o+oo+oo+oo+oo. .oo+oo+oo+oo+o. .+oo+oo+oo+oo+.",
  "o#k#k#k#k#k#k#o o#k#k#k#k#k#k#o o#k#k#k#k#k#k#o",
  ".oo+oo+oo+oo+o. .o+oo+oo+oo+oo. .+oo+oo+oo+oo+.",
);

export const WRECK = [
  "...........+#..",
  "....+.....+#...",
  "..+#a..a.+#o...",
  ".+##aaoaa##o.o.",
  "o#k#k#oak#k#k#o",
  ".oo.oo+oo.oo+o.",
];

export const SAUCER_FRAMES = frames(
  "........aaaaa........ ........aaaaa........ ........aaaaa........",
  ".......awaaaaa....... .......awaaaaa....... .......awaaaaa.......",
  "......aakaaakaa...... ......aakaaakaa...... ......aaakakaaa......",
  "....+++++++++++++.... ....+++++++++++++.... ....+++++++++++++....",
  ".+++#############+++. .+++#############+++. .+++#############+++.",
  "#ww####ww####ww####w# ###ww####ww####ww#### #####ww####ww####ww##",
  ".ooo#############ooo. .ooo#############ooo. .ooo#############ooo.",
  "....ooooooooooooo.... ....ooooooooooooo.... ....ooooooooooooo....",
  "........a.a.a........ .........a.a......... ........a.a.a........",
);

/** An aimed bomb is a dart, and a stray one a coil. */
export const BOMB_FRAMES = {
  dart: frames(
    "o.o .o.",
    "#o# .#.",
    ".#. o#o",
    ".#. .#.",
    "#+# #+#",
    "+w+ +w+",
    ".w. .w.",
  ),
  coil: frames(
    "o.. .o. ..o .o.",
    ".#. ..# .#. #..",
    "..# .#. #.. .#.",
    ".#. #.. .#. ..#",
    "+.. .+. ..+ .+.",
    ".+. ..+ .+. +..",
    ".w. .w. .w. .w.",
  ),
};

export const DIGITS = frames(
  "### .#. ### ### #.# ### ### ### ### ###",
  "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
  "#.# .#. ### .## ### ### ### .#. ### ###",
  "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
  "### ### ### ### ..# ### ### .#. ### ###",
);
