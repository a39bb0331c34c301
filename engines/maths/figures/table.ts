// The one list of figures. Each has a module here, a view in routes/_questions/figures/, and its words in `Wording`.
import type * as v from "valibot";
import { schemaByKind } from "../kinds.ts";
import * as number from "./number/mod.ts";
import { clock } from "./measures/clock.ts";

export const FIGURE_KINDS = {
  ...number.figures,
  clock,
};

/** What a picture shows, as data. Its view does the drawing. */
export type Figure = v.InferOutput<typeof FIGURE_KINDS[keyof typeof FIGURE_KINDS]["schema"]>;

export type FigureOf<Kind extends Figure["kind"]> = Extract<Figure, { kind: Kind }>;

export const FigureSchema = schemaByKind<Figure>(FIGURE_KINDS);
