import { Kind } from "./pieces.ts";

export type Offset = readonly [x: number, y: number];
type KickTable = readonly (readonly (readonly Offset[])[])[];

// Both tables go by the rotation before the turn, and then by the turn: clockwise, half, anticlockwise.

// deno-fmt-ignore
const THREE_WIDE_KICKS: KickTable = [
  [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  ],
  [
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  ],
  [
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  ],
  [
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
    [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
];

// deno-fmt-ignore
const I_KICKS: KickTable = [
  [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [0, 1]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  ],
  [
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [1, 0]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  ],
  [
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [0, -1]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  [
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
    [[0, 0], [-1, 0]],
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  ],
];

/** A turn, as quarter turns clockwise. */
export const Turn = { clockwise: 1, half: 2, anticlockwise: 3 } as const;
export type Turn = typeof Turn[keyof typeof Turn];

/** The offsets that a turn tries, in order. An O covers the same cells after a turn, so its first always fits. */
export function kicksFor(kind: Kind, rotation: number, turn: Turn): readonly Offset[] {
  return (kind === Kind.I ? I_KICKS : THREE_WIDE_KICKS)[rotation]![turn - 1]!;
}
