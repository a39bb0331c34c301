import { barChart, lineGraph } from "./axes.tsx";
import { levelled } from "./levelled.tsx";
import { linePlot, pictogram } from "./pictogram.tsx";
import { pie } from "./pie.tsx";

export const views = { barChart, levelled, lineGraph, linePlot, pictogram, pie };
