// The one list of figures. Each has a module here, a view in routes/_questions/figures/, and its words in `Wording`.
import type * as v from "valibot";
import { schemaByKind } from "../kinds.ts";
import * as charts from "./charts.ts";
import * as measures from "./measures/mod.ts";
import * as number from "./number/mod.ts";
import * as shape from "./shape/mod.ts";

export const FIGURE_KINDS = {
  ...number.figures,
  ...measures.figures,
  ...shape.figures,
  ...charts.figures,
};

/** What a picture shows, as data. Its view does the drawing. */
export type Figure = v.InferOutput<typeof FIGURE_KINDS[keyof typeof FIGURE_KINDS]["schema"]>;

export type FigureOf<Kind extends Figure["kind"]> = Extract<Figure, { kind: Kind }>;

export const FigureSchema = schemaByKind<Figure>(FIGURE_KINDS);
