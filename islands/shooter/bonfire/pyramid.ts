// An enemy's body: a one-eyed pyramid seen from above, one unit in radius, with its tip to the right.
import type { EnemyMode } from "../../../engines/shooter/bonfire/state.ts";
import { type Canvas, INK, TURN } from "./paint.ts";

export const PYRAMID_BACK = -0.85;

const TIP = "1.5 0", PEAK = "-0.15 0", LEFT = `${PYRAMID_BACK} -0.95`, RIGHT = `${PYRAMID_BACK} 0.95`;
const EYE_CENTRE = -0.08;
/** How dark a face is when it is turned away from the light. */
const DEEPEST_SHADE = 0.44;

function oval(x: number, along: number, across: number): Path2D {
  const path = new Path2D();
  path.ellipse(x, 0, along, across, 0, 0, TURN);
  return path;
}

type Part = "outline" | "ridges" | "socket" | "shut" | "open" | "narrowed" | "pupil" | "slit";
type Paths = Record<Part, Path2D> & { faces: { path: Path2D; normal: number }[] };

let traced: Paths | undefined;

/** Traced once, since a crowd would otherwise spend most of a frame on it, and on first use, as the server cannot. */
export function pyramidPaths(): Paths {
  return traced ??= {
    outline: new Path2D(`M${TIP} ${RIGHT} ${LEFT}z`),
    ridges: new Path2D(`M${RIGHT} ${PEAK} ${TIP}M${PEAK} ${LEFT}`),
    faces: [
      { path: new Path2D(`M${TIP} ${RIGHT} ${PEAK}z`), normal: TURN / 5 },
      { path: new Path2D(`M${TIP} ${LEFT} ${PEAK}z`), normal: -TURN / 4 },
      { path: new Path2D(`M${RIGHT} ${LEFT} ${PEAK}z`), normal: TURN / 2 },
    ],
    socket: oval(EYE_CENTRE, 0.3, 0.42),
    shut: oval(EYE_CENTRE, 0.12, 0.42),
    open: oval(EYE_CENTRE, 0.23, 0.35),
    narrowed: oval(EYE_CENTRE, 0.12, 0.35),
    pupil: oval(0, 0.16, 0.14),
    slit: oval(0, 0.16, 0.06),
  };
}

/** `lightAngle` is where the light comes from, measured from the tip. */
export function drawPyramid(canvas: Canvas, colour: string, lightAngle: number, isLarge: boolean): void {
  const { outline, faces, ridges } = pyramidPaths();
  canvas.strokeStyle = INK;
  canvas.lineWidth = isLarge ? 0.15 : 0.26;
  canvas.stroke(outline);
  canvas.fillStyle = colour;
  canvas.fill(outline);
  canvas.fillStyle = INK;
  for (const { path, normal } of faces) {
    canvas.globalAlpha = DEEPEST_SHADE * (1 - Math.cos(normal - lightAngle)) / 2;
    canvas.fill(path);
  }
  canvas.globalAlpha = 1;
  if (!isLarge) return;
  canvas.strokeStyle = "#ffffff59";
  canvas.lineWidth = 0.03;
  canvas.stroke(ridges);
}

export function drawEye(canvas: Canvas, mode: EnemyMode, colour: string): void {
  const paths = pyramidPaths();
  canvas.fillStyle = INK;
  if (mode === "idle" || mode === "stagger") return canvas.fill(paths.shut);
  canvas.fill(paths.socket);
  canvas.fillStyle = colour;
  canvas.fill(mode === "recover" ? paths.narrowed : paths.open);
  canvas.fillStyle = INK;
  canvas.fill(mode === "windUp" || mode === "lunge" ? paths.slit : paths.pupil);
}
