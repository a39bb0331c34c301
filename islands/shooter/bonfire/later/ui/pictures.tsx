import type { JSX } from "preact";
import type { FoeKind, Met } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import type { TriangleKind } from "../../../../../engines/shooter/bonfire/state.ts";
import { css, INK } from "../../drawing/paint.ts";
import { COLOURS } from "../../drawing/triangles.ts";
import { ICONS } from "../drawing/icons.ts";
import { type Shape, SHAPES } from "../drawing/shapes.ts";

function triangle(kind: TriangleKind): Shape {
  const trim = kind === "boss" ? "M-1.1 0h-.6M-1.1-.5l-.45-.15M-1.1 .5l-.45 .15" : "";
  const [outline, shade] = ["M1.5 0L-.85 .95V-.95z", "M1.5 0L-.85 .95L-.15 0z"];
  return { colour: COLOURS[kind], outline, shade, light: "", trim, trimColour: "#ffd27a" };
}

/** Anything that can be met, as a small decorative picture. */
export function Picture({ id }: { id: Met }): JSX.Element {
  if (id in ICONS) {
    const { colour, path } = ICONS[id as keyof typeof ICONS];
    return (
      <svg class="bonfire-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} fill="none" stroke={colour} stroke-width="1.8" />
      </svg>
    );
  }
  const { colour, outline, shade, light, trim, trimColour } = SHAPES[id as FoeKind] ?? triangle(id as TriangleKind);
  return (
    <svg class="bonfire-icon" viewBox="-1.8 -1.6 3.6 3.2" aria-hidden="true">
      <path d={outline} fill={css(colour)} />
      <path d={shade} fill="#0d0a1659" />
      <path d={light} fill="#ffffff4d" />
      <path d={trim} fill="none" stroke={trimColour} stroke-width="0.11" />
      <ellipse rx="0.27" ry="0.39" fill="#fff6e3" stroke={INK} stroke-width="0.08" />
      <circle cx="0.07" r="0.15" fill={INK} />
    </svg>
  );
}
