// An enemy's body: a one-eyed pyramid seen from above, one unit in radius, with its tip to the right.
import type { EnemyMode } from "../../../../engines/shooter/bonfire/state.ts";
import { type Canvas, INK, TURN } from "./paint.ts";
import { drawSprite, paintSprite } from "./sprites.ts";

export const PYRAMID_BACK = -0.85;

const TIP = "1.5 0", PEAK = "-0.15 0", LEFT = `${PYRAMID_BACK} -0.95`, RIGHT = `${PYRAMID_BACK} 0.95`;
const EYE_CENTRE = -0.08;
/** How dark a face is when it is turned away from the light. */
const DEEPEST_SHADE = 0.44;
const EYE = "#fff6e3", ENRAGED_EYE = "#ffe14d";
const EYES = ["shut", "open", "narrowed", "slit"] as const;
/** How many directions of light a small pyramid tells apart. */
const LIGHT_STEPS = 24;
const SHELL_BOX = { left: -1.05, top: -1.15, width: 2.75, height: 2.3, density: 40 };

function oval(x: number, along: number, across: number): Path2D {
  const path = new Path2D();
  path.ellipse(x, 0, along, across, 0, 0, TURN);
  return path;
}

type Part = "outline" | "shadow" | "ridges" | "socket" | "shut" | "open" | "narrowed" | "pupil" | "slit";
type Paths = Record<Part, Path2D> & { faces: { path: Path2D; normal: number }[] };

let traced: Paths | undefined;

/** The paths are built once, or a crowd would spend most of a frame on them, and lazily: the server has no `Path2D`. */
export function pyramidPaths(): Paths {
  return traced ??= {
    outline: new Path2D(`M${TIP} ${RIGHT} ${LEFT}z`),
    shadow: new Path2D("M1.3 -0.2Q1.7 0 1.3 0.2L-0.6 1Q-1 1.15 -1 0.7V-0.7Q-1 -1.15 -0.6 -1z"),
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

type Eye = typeof EYES[number];

export function eyeOf(mode: EnemyMode): Eye {
  if (mode === "idle" || mode === "stagger") return "shut";
  return mode === "recover" ? "narrowed" : mode === "windUp" || mode === "lunge" ? "slit" : "open";
}

/** `lightAngle` is where the light comes from, measured from the tip. */
export function shadeFaces(canvas: Canvas, lightAngle: number): void {
  canvas.fillStyle = INK;
  for (const { path, normal } of pyramidPaths().faces) {
    canvas.globalAlpha = DEEPEST_SHADE * (1 - Math.cos(normal - lightAngle)) / 2;
    canvas.fill(path);
  }
  canvas.globalAlpha = 1;
}

export function drawEye(canvas: Canvas, eye: Eye, isEnraged = false): void {
  const paths = pyramidPaths();
  canvas.fillStyle = INK;
  if (eye === "shut") return canvas.fill(paths.shut);
  canvas.fill(paths.socket);
  canvas.fillStyle = isEnraged ? ENRAGED_EYE : EYE;
  canvas.fill(eye === "narrowed" ? paths.narrowed : paths.open);
  canvas.fillStyle = INK;
  canvas.fill(eye === "slit" ? paths.slit : paths.pupil);
}

/** All of a small pyramid but its colour, which shows through: its edge, its shading and its eye. */
function paintShell(canvas: Canvas, eye: Eye, lightAngle: number): void {
  const { outline } = pyramidPaths();
  canvas.strokeStyle = INK;
  canvas.lineWidth = 0.28;
  canvas.stroke(outline);
  canvas.globalCompositeOperation = "destination-out";
  canvas.fill(outline);
  canvas.globalCompositeOperation = "source-over";
  canvas.lineWidth = 0.04; // covers the seam between the edge and the colour
  canvas.stroke(outline);
  shadeFaces(canvas, lightAngle);
  drawEye(canvas, eye);
}

let shells: ImageBitmap[] | undefined;

/** One picture for each eye and direction of light. Call it before play, so that no frame of a fight paints them. */
export function pyramidShells(): ImageBitmap[] {
  return shells ??= EYES.flatMap((eye) =>
    Array.from(
      { length: LIGHT_STEPS },
      (_, step) => paintSprite(SHELL_BOX, (canvas) => paintShell(canvas, eye, step / LIGHT_STEPS * TURN)),
    )
  );
}

export function drawSmallPyramid(canvas: Canvas, colour: string, lightAngle: number, mode: EnemyMode): void {
  const step = (Math.round(lightAngle / TURN * LIGHT_STEPS) % LIGHT_STEPS + LIGHT_STEPS) % LIGHT_STEPS;
  canvas.fillStyle = colour;
  canvas.fill(pyramidPaths().outline);
  drawSprite(canvas, pyramidShells()[EYES.indexOf(eyeOf(mode)) * LIGHT_STEPS + step]!, SHELL_BOX);
}
