import type { AreaWords } from "../../../maths_words.ts";
import { counting } from "./counting.ts";

export const areas: AreaWords[] = [counting];
