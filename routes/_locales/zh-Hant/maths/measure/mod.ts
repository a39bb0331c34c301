import { angles } from "./angles.ts";
import { area } from "./area.ts";
import { charts } from "./charts.ts";
import { measures } from "./measures.ts";
import { shapes } from "./shapes.ts";
import { time } from "./time.ts";

export const areas = [time, measures, area, shapes, angles, charts];
