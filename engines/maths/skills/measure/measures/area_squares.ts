import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, shown } from "../working.ts";
import { blockRows, countSigns, edgesOf, onPaper, raggedRows, type Squares } from "./outlines.ts";

const [WHOLES, HALVES] = [/#/g, /[^#.]/g];

const covering = (rowsOf: (random: Random) => string[]): Draw => (random) => {
  const figure = onPaper(rowsOf(random));
  return ask("squaresCovered", [], countSigns(figure, WHOLES), figure);
};

const inUnits = (withHalves: boolean): Draw => (random) => {
  const figure = onPaper(raggedRows(random, withHalves));
  const [halves, unit] = [countSigns(figure, HALVES), random.pick(["cm²", "cm²", "m²", "m²", "in²", "ft²"])];
  if (withHalves && (halves === 0 || halves % 2)) return false;
  return ask("areaOnSquares", [unit], numberAnswer(`${countSigns(figure, WHOLES) + halves / 2}`, unit), figure);
};

export const skills = {
  "area-squares": skill("measures", ["equal-groups"], [
    level(7, covering(blockRows)),
    level(8, covering(raggedRows), inUnits(false)),
    level(9, inUnits(true)),
  ]),
};

function countSquares({ figure }: Asked<[], Squares>): Worked {
  const [wholes, halves] = [countSigns(figure, WHOLES), countSigns(figure, HALVES)];
  const byRow = figure.rows.map((row) => countSigns({ rows: [row] }, WHOLES)).filter(Boolean);
  const { across, upright } = edgesOf(figure);
  return {
    steps: [
      step("squaresByRow", addition(byRow)),
      ...halves ? [step("pairHalves", division(halves, 2)), step("together", addition([wholes, halves / 2]))] : [],
    ],
    picture: shown(figure, { worked: "squares" }),
    slips: halves
      ? [["halvesMiscounted", wholes + halves], ["halvesMiscounted", wholes]]
      : [["perimeterForArea", across + upright], ["offByOne", wholes - 1], ["offByOne", wholes + 1]],
  };
}

export const methods: Methods = { squaresCovered: countSquares, areaOnSquares: countSquares };
