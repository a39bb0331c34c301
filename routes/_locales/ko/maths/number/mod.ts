import type { AreaWords } from "../../../maths_words.ts";
import { calculating } from "./calculating.ts";
import { counting } from "./counting.ts";
import { fractions } from "./fractions.ts";
import { pictures } from "./pictures.ts";
import { placeValue } from "./place_value.ts";
import { stories } from "./stories.ts";

export const areas: AreaWords[] = [counting, placeValue, calculating, fractions, stories, pictures];
