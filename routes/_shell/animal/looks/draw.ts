// A look as its game draws it, and as a square picture for shelves and score tables.
import { type LookSlot, type Outfit, thingIn } from "../outfit.ts";
import { box, flat, moved, svg } from "../shapes.ts";
import { BLOCKS } from "./blocks.ts";
import { CANNONS } from "./cannons.ts";
import { KEEPER_FACE, KEEPER_FEET, KEEPERS } from "./keepers.ts";
import { MARKS } from "./marks.ts";

/** Marks have two sprites, `X` and `O`. */
export const LOOK_PARTS = ["picture", "sprite", "X", "O"] as const;
export type LookPart = typeof LOOK_PARTS[number];

const NIGHT = "#262147";
const SAMPLE_BLOCKS = [[0, 60, "#68c5db"], [30, 60, "#ed5056"], [60, 60, "#ed5056"], [0, 30, "#f6c643"], [
  30,
  30,
  "#4aba54",
], [30, 0, "#c57cea"]] as const;

export function drawLook(slot: LookSlot, outfit: Outfit | undefined, part: LookPart): string {
  switch (slot) {
    case "marks": {
      const marks = MARKS[thingIn(outfit, slot) ?? "usual"];
      if (part === "X" || part === "O") return svg("-50 -50 100 100", marks[part]);
      return svg("-76 -76 152 152", moved("translate(-30 -30)", marks.X), moved("translate(30 30)", marks.O));
    }
    case "blocks": {
      const block = BLOCKS[thingIn(outfit, slot) ?? "usual"];
      if (part !== "picture") return svg("0 0 30 30", block);
      const stack = SAMPLE_BLOCKS.map(([x, y, colour]) =>
        moved(`translate(${x} ${y})`, box(0.6, 0.6, 28.8, 28.8, 4.5, colour), block)
      );
      return svg("-10 -10 110 110", flat(box(-10, -10, 110, 110, 14, NIGHT), ...stack));
    }
    case "cannon": {
      const cannon = `<g shape-rendering="crispEdges">${CANNONS[thingIn(outfit, slot) ?? "usual"]}</g>`;
      return part !== "picture"
        ? svg("0 0 15 11", cannon)
        : svg("-2 -4 19 19", flat(box(-2, -4, 19, 19, 2.4, NIGHT)), cannon);
    }
    case "keeper": {
      const costume = KEEPERS[thingIn(outfit, slot) ?? "usual"];
      if (part !== "picture") return svg("-32 -40 64 64", costume);
      return svg("-36 -43 72 72", flat(box(-36, -43, 72, 72, 9, NIGHT)), KEEPER_FEET, costume, KEEPER_FACE);
    }
  }
}
