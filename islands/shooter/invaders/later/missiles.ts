// What toads and motherships throw, in the letters of `pictures.ts`.
// deno-fmt-ignore-file
import type { MissileKind } from "../../../../engines/shooter/invaders/state.ts";
import { frames, palette, type Picture } from "../drawing/art/pictures.ts";
import { animateAll } from "../drawing/scene.ts";

/** Each ends, at its foot, where the rules have its tip. */
const pictures: Record<MissileKind, Picture> = {
  wide: {
    palette: palette("#ff8a2a", "#ffe08a", "#b3283c", "#b86cf0"),
    frames: frames(
      "..a....a...a....a.. ...a...a...a...a...",
      "....ooooooooooo.... ....ooooooooooo....",
      ".ooo###########ooo. .ooo###########ooo.",
      "o###k###k#k###k###o o##k###k###k###k##o",
      "a#+++++++++++++++#a a#+++wwwwwwwww+++#a",
      ".###+++wwwww+++###. .###++++www++++###.",
      "..a.###########.a.. ...a###########a...",
      ".....a...a...a..... ......a..a..a......",
    ),
  },
  orb: {
    palette: palette("#ff7a2a", "#ffe08a", "#e0482f", ""),
    frames: frames("..o.. .o.o.", ".o#o. ..#..", ".###. .###.", "#+++# #+w+#", "#+w+# #www#", "#+++# #+w+#", ".###. .###."),
  },
  sting: {
    palette: palette("#ffd23f", "#fff6c9", "#8a4b10", ""),
    frames: frames("+.+ .+.", "### ###", "ooo ooo", "### ###", "ooo ooo", ".+. .+.", ".w. .w."),
  },
  icicle: {
    palette: palette("#8fe8ff", "#ffffff", "#4c9cf0", ""),
    frames: frames("+#o #+o", "+#o +#o", "+#o +#o", "+#. +#.", ".#. .+.", ".+. .#.", ".w. .w."),
  },
  star: {
    palette: palette("#ff5bd0", "#ffd0f4", "#a02ca8", ""),
    frames: frames("..... .....", "..o.. ..o..", "..#.. #...#", ".+++. .+++.", "#+w+# .+w+.", ".+++. .+++.", "..#.. #...#"),
  },
};

export const MISSILES = { pictures, art: animateAll(pictures) };
