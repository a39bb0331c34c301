import * as en from "./en/mod.ts";
import * as hu from "./hu/mod.ts";
import * as ko from "./ko/mod.ts";
import * as zhHans from "./zh-Hans/mod.ts";
import * as zhHant from "./zh-Hant/mod.ts";

/** English sets the shape. A language that lacks a key, or has one too many, fails the type check. */
export type Catalogue = typeof en;

export const CATALOGUES = { en, hu, "zh-Hans": zhHans, "zh-Hant": zhHant, ko } satisfies Record<string, Catalogue>;
