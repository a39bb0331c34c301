// Puts an animal together with what it wears.
import type { Species } from "../visitor/nickname.ts";
import { BACKS, EYEWEAR, HELD, NECKWEAR } from "./clothes.ts";
import { HATS } from "./hats.ts";
import { type Outfit, type Slot, type Thing, thingIn } from "./outfit.ts";
import { dot, flat, INK, line, moved, oval, pair, shape, svg, tube, WHITE } from "./shapes.ts";
import { ANATOMY } from "./species.ts";

export const POSES = ["face", "stand", "cheer", "pull"] as const;
export type Pose = typeof POSES[number];

const ROUND_SKULL = "M0-30C22-30 36-16 36 2S22 30 0 30-36 20-36 2-22-30 0-30Z";
const OPEN_EYES = flat(pair(oval(14, 0, 4.6, 5.6, INK)), dot(-15.4, -2, 1.8, WHITE), dot(12.6, -2, 1.8, WHITE));
const LAUGHING_EYES = pair(line("M9.5 2q4.5-8 9 0", INK, 3));
const CHEEKS = flat(pair(oval(24, 11, 5.5, 3.6, "#ff6f8f77")));

/** The left arm, the right arm, and where the right hand is. Both hands of a pulling animal are on the rope. */
const ARMS: Record<Exclude<Pose, "face">, [left: string, right: string, hand?: string]> = {
  stand: ["M-17 38-27 52", "M17 39 34 46", "36 46"],
  cheer: ["M-17 40-39 29", "M17 39 37 29", "38 28"],
  pull: ["M-12 40Q0 52 18 51", "M16 39 36 54"],
};

export function drawAnimal(species: Species, outfit: Outfit | undefined, pose: Pose): string {
  const { fur, belly = WHITE, arms = fur, legs, tail = "", coat = "", ears = "", skull = ROUND_SKULL, face, raised } =
    ANATOMY[species];
  function worn<S extends Slot>(slot: S, art: Record<Thing<S>, string>): string {
    const thing = thingIn(outfit, slot);
    return thing ? art[thing] : "";
  }
  const eyesUp = `translate(0 ${-(raised?.eyes ?? 0)})`;
  const head = [
    ears,
    shape(skull, fur),
    face,
    CHEEKS,
    moved(eyesUp, pose === "cheer" ? LAUGHING_EYES : OPEN_EYES),
    worn("neck", NECKWEAR),
    moved(thingIn(outfit, "eyes") === "moustache" ? "" : eyesUp, worn("eyes", EYEWEAR)),
    moved(`translate(0 ${-(raised?.hat ?? 0)})`, worn("head", HATS)),
  ];
  if (pose === "face") return svg("-54 -61 108 108", ...head);
  const [left, right, hand] = ARMS[pose], held = worn("hand", HELD);
  const figure = [
    worn("back", BACKS),
    tail,
    legs ?? pair(oval(12, 70, 10, 6, fur)),
    oval(0, 47, 22, 23, fur),
    flat(oval(0, 52, 13, 14, belly)),
    coat,
    held || !hand ? tube(right, arms, 8) + tube(left, arms, 8) : pair(tube(left, arms, 8)),
    ...head,
    held && hand ? moved(`translate(${hand})`, held, dot(0, 0, 5.5, arms)) : "",
  ];
  return svg(
    "-72 -66 144 144",
    pose === "pull" ? moved("rotate(-12 0 74) translate(8 0)", ...figure) : figure.join(""),
  );
}
