// The one list of figures. Each has a module here, a view in routes/_questions/figures/, and its words in `Wording`.
import type * as v from "valibot";
import { schemaByKind } from "../kinds.ts";

export const FIGURE_KINDS: Record<string, { readonly schema: v.GenericSchema }> = {};

/** What a picture shows, as data. Its view does the drawing. */
export type Figure = { readonly kind: string };

export const FigureSchema = schemaByKind<Figure>(FIGURE_KINDS);
