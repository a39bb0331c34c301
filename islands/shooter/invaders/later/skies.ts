// The four skies of Campaign.
import { FIELD } from "../../../../engines/shooter/invaders/tuning.ts";
import { box, type Brush, paintDisc } from "../drawing/art/pixel_art.ts";
import { type Bounds, type Scenery, zigzag } from "../drawing/scenery/landscape.ts";
import { TOWNS } from "../drawing/scenery/town.ts";
import { specks } from "./weather.ts";

const GROUND = FIELD.groundY;

/** A dome has the cannon's size and colour, so none may stand where the cannon rolls. */
const isBehindCannon = (x: number): boolean => x > -24 && x < FIELD.width + 24;

/** Fills from a skyline down to the ground, with a lit edge on the slopes that face left. */
function paintRidge(
  brush: Brush,
  { left, right }: Bounds,
  body: string,
  lit: string,
  yAt: (x: number) => number,
): void {
  for (let x = left; x < right; x++) {
    const y = Math.round(yAt(x));
    box(brush, body, x, y, 1, GROUND - y);
    box(brush, lit, x, y, 1, 1 + Math.max(0, yAt(x - 3) - yAt(x + 3)) * 1.5);
  }
}

const DESERT: Scenery = {
  sky: ["#170a24", "#240d2b", "#351130", "#4a1733", "#631f34", "#742833", "#883332", "#9c4230"],
  soil: ["#e0a050", "#96562f", "#4d2630", "#3a1c2b", "#2a1424", "#63352f"],
  drawWeather: specks({ colour: "#ffc98a", count: 28, speedX: 70, speedY: 5, length: 3, opacity: 0.2 }),
  paint(brush, bounds, scatter) {
    // A ringed planet, with the near side of its ring painted last.
    const paintRing = (from: number): void => {
      for (let turn = from; turn < from + Math.PI; turn += 0.01) {
        const across = Math.cos(turn), down = Math.sin(turn) - across * 1.1;
        box(brush, "#84444a", 48 + across * 40, 66 + down * 8, 2, 2);
      }
    };
    paintRing(Math.PI);
    paintDisc(brush, "#4f2240", 48, 66, 22);
    paintDisc(brush, "#692f47", 46, 64, 19);
    for (const y of [54, 61, 72]) box(brush, "#4f2240", 31, y, 34, 2);
    paintRing(0);
    for (const halo of [44, 36, 30]) paintDisc(brush, "#ffa24d10", 168, 196, halo);
    paintDisc(brush, "#b85c34", 168, 196, 25);
    for (const [x, height] of [[-130, 58], [-60, 36], [62, 50], [108, 28], [300, 54], [362, 32]] as const) {
      for (let row = 0; row < height; row++) {
        const y = 218 - height + row, isJoint = row % 5 === 4;
        box(brush, isJoint ? "#471c30" : "#532233", x - row, y, row * 2 + 1, 1);
        box(brush, isJoint ? "#7a3732" : "#8c4433", x + row / 3, y, row * 2 / 3 + 1, 1);
      }
    }
    paintRidge(brush, bounds, "#4a1d2e", "#8c4433", (x) => 214 + 5 * Math.sin(x / 27) + 2 * Math.sin(x / 11));
    paintRidge(brush, bounds, "#321528", "#5f2b2f", (x) => 227 + 4 * Math.sin(x / 35 + 2));
    for (let x = bounds.left; x < bounds.right; x += scatter(24, 60)) {
      const height = scatter(10, x > 0 && x < FIELD.width ? 14 : 30), green = "#1c1024";
      box(brush, green, x, GROUND - height, 3, height);
      for (const [side, y] of [[-1, GROUND - height * 0.45], [1, GROUND - height * 0.6]] as const) {
        box(brush, green, x + side * 3, y, 3, 2);
        box(brush, green, x + side * 4 + 0.4, y - height / 4, 2, height / 4 + 1);
      }
    }
  },
};

const ICE: Scenery = {
  sky: ["#030a1c", "#041026", "#06172f", "#082039", "#0a2b45", "#0e3851", "#14485e", "#1e5c6e"],
  soil: ["#eaf8ff", "#8fc4e6", "#2c5686", "#1f3d68", "#162a4d", "#4a7fb0"],
  drawWeather: specks({ colour: "#e8f6ff", count: 28, speedX: -7, speedY: 14, length: 1, opacity: 0.5 }),
  paint(brush, bounds, scatter) {
    for (const [colour, baseY, phase] of [["#9a6bff", 66, 2], ["#3dffb0", 112, 0]] as const) {
      for (let x = bounds.left; x < bounds.right; x++) {
        const y = baseY + 20 * Math.sin(x / 53 + phase) + 6 * Math.sin(x / 17),
          height = 34 + 9 * Math.sin(x / 5) + scatter(0, 9);
        for (const share of [1, 0.7, 0.45, 0.25, 0.1]) {
          box(brush, `${colour}0e`, x, Math.round(y) - Math.round(height * share), 1, height * share);
        }
      }
    }
    paintRidge(brush, bounds, "#173a5e", "#4d86b0", (x) => 150 + 40 * zigzag(x, 41) + 12 * zigzag(x + 9, 13));
    paintRidge(brush, bounds, "#102849", "#356593", (x) => 196 + 22 * zigzag(x + 30, 29) + 5 * zigzag(x, 7));
    for (let x = bounds.left; x < bounds.right; x += Math.round(scatter(10, 34))) {
      if (!isBehindCannon(x) && scatter(0, 3) < 1) {
        paintDisc(brush, "#4d7aa6", x, GROUND, 10);
        for (const y of [3, 6]) box(brush, "#356593", x - 8, GROUND - y, 16, 1);
        paintDisc(brush, "#e0a850", x + 2, GROUND, 2, 4);
        continue;
      }
      const height = Math.round(scatter(12, x > 0 && x < FIELD.width ? 16 : 32));
      for (let row = 0; row < height; row++) {
        const half = Math.round(row / 5 + row % 5 / 2);
        box(brush, row % 5 === 0 ? "#5f93bd" : "#09182f", x - half, GROUND - height + row, half * 2 + 1, 1);
      }
    }
  },
};

const MOON: Scenery = {
  sky: ["#020108", "#04020d", "#060312", "#090518", "#0d071f", "#120927", "#180c30", "#20103a"],
  soil: ["#c9c6e0", "#77739c", "#3b385c", "#2c2948", "#201d36", "#55517a"],
  drawWeather: specks({ colour: "#b9c4ff", count: 3, speedX: -130, speedY: 0, length: 14, opacity: 0.22 }),
  paint(brush, bounds, scatter) {
    // The Milky Way.
    for (let x = bounds.left; x < bounds.right; x++) {
      const y = (): number => 110 - x / 4 + scatter(-18, 18) + scatter(-18, 18);
      if (x % 4 === 0) paintDisc(brush, x % 8 ? "#7a4bff07" : "#ff5bb007", x, y(), 18, 12);
      box(brush, "#cfc4ff50", x, y(), 1, 1);
    }
    // The Earth, which the clouds and the night are painted onto.
    for (const halo of [39, 36]) paintDisc(brush, "#4c9cf020", 190, 128, halo);
    for (let y = -34; y < 34; y++) {
      for (let x = -34; x < 34; x++) {
        if (Math.hypot(x + 0.5, y + 0.5) > 34) continue;
        const isLand = Math.sin(x / 8 + 1) + Math.sin(y / 7 + Math.sin(x / 5)) + Math.sin((x + y) / 4) / 3 > 0.6;
        const isCloud =
          Math.sin(y / 2.4 + Math.sin(x / 9) * 2) + Math.sin(x / 6 + y) / 4 + Math.sin(x / 11 + y / 6) > 1.5;
        box(brush, isCloud ? "#7690b8" : isLand ? "#27664f" : "#1c4488", 190 + x, 128 + y, 1, 1);
        if (Math.hypot(x + 14, y + 10) > 38 + (x + y & 1) * 4) box(brush, "#04020da0", 190 + x, 128 + y, 1, 1);
      }
    }
    paintRidge(brush, bounds, "#24213f", "#55517a", (x) => 192 + Math.max(8, 24 * zigzag(x, 37)) + 4 * zigzag(x, 9));
    paintRidge(brush, bounds, "#17152c", "#3b385c", (x) => 224 + 3 * Math.sin(x / 19) + 2 * zigzag(x, 6));
    for (let x = bounds.left; x < bounds.right; x += Math.round(scatter(38, 70))) {
      const radius = Math.round(scatter(9, 22));
      if (isBehindCannon(x)) {
        paintDisc(brush, "#2c2948", x, GROUND - 7, radius / 2, 2);
        paintDisc(brush, "#0e0c1e", x + 1, GROUND - 7, radius / 2 - 1, 1);
        continue;
      }
      box(brush, "#3b385c", x, GROUND - 4, 40, 3);
      box(brush, "#55517a", x, GROUND - radius - 7, 1, 8);
      box(brush, "#ff5d6c", x, GROUND - radius - 8, 1, 1);
      paintDisc(brush, "#45659c", x, GROUND, radius);
      paintDisc(brush, "#1f2f5c", x + 1, GROUND, radius - 1);
      for (let pane = 4 - radius; pane < radius - 3; pane += 4) box(brush, "#b98a45", x + pane, GROUND - 5, 2, 2);
    }
  },
};

export const SKIES: readonly Scenery[] = [TOWNS[0]!, DESERT, ICE, MOON];
