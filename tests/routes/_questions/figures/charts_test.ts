// Every answer is read back from the drawing, as a child would read it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { explain } from "../../../../engines/maths/mod.ts";
import { apart, drawingOf, heading, near, nearest, readBack, scaleOf, sum, sweep } from "../../../support/drawings.ts";
import { drawnAtAll } from "../../../support/skills.ts";

const isName = ({ text }) => /^[a-z]+$/.test(text);

/** `votes` are by option, and `each` is what a symbol or a step stands for. */
function answerPoll(votes, each, { code, values: [first, second, third] }) {
  return {
    votesFor: votes[first],
    mostVotes: nearest(Object.keys(votes), (option) => -votes[option]),
    votesMore: votes[first] - votes[second],
    votesBoth: votes[first] + votes[second],
    votesInAll: sum(Object.values(votes)),
    votesBothMore: votes[first] + votes[second] - votes[third],
    votesLeft: first - sum(Object.values(votes)),
    symbolsToDraw: first / each,
    stepsToDraw: first / each,
  }[code];
}

function countLeaves({ runs, texts, code, values: [length] }) {
  const { x } = texts.find(({ text }) => text === length);
  const strokes = runs("stroke").filter(([[fromX, fromY], [toX, toY]]) => toX > fromX && toY > fromY);
  return strokes.filter(([[fromX]]) => code === "leavesLonger" ? fromX > x : near(fromX, x, 8)).length;
}

describe("charts show their answers", () => {
  it("by their symbols, tallies, numbers and crosses", () => {
    readBack("pictogram", (drawing) => {
      const { texts, numbers, all, runs, code } = drawing;
      if (code.startsWith("leaves")) return countLeaves(drawing);
      const each = Number(texts.find(({ text }) => text.startsWith("="))?.text.slice(1));
      const signs = [
        ...all("half-tone thin").filter(({ cy }) => cy).map(({ cy }) => [cy, each]),
        ...runs("half-tone thin").map(([[, y]]) => [y, each / 2]),
        ...runs("stroke").map(([[, y]]) => [y, 1]),
        ...numbers.map(({ y, value }) => [y, value]),
      ];
      const inRow = (row) => sum(signs.filter(([y]) => near(y, row.y, 12)).map(([, worth]) => worth));
      return answerPoll(Object.fromEntries(texts.filter(isName).map((row) => [row.text, inRow(row)])), each, drawing);
    });
  });

  it("by the length of their bars, upright or sideways", () => {
    readBack("bar-chart", (drawing) => {
      const { texts, numbers, runs } = drawing;
      const axis = +(numbers[0].x === numbers[1].x);
      const read = scaleOf(numbers, ({ at }) => at[axis]);
      const votes = runs("half-tone thin").map(([foot, end]) => {
        assert(near(read(foot[axis]), 0, 0.01));
        return [nearest(texts.filter(isName), ({ at }) => apart(at, foot)).text, Math.round(read(end[axis]))];
      });
      return answerPoll(Object.fromEntries(votes), numbers[1].value, drawing);
    });
  });

  it("by the height of their line", () => {
    readBack("line-graph", ({ texts, numbers, runs, code, values: [amount, from, to] }) => {
      const read = scaleOf(numbers.filter((number) => number.class === "little end"), ({ y }) => y);
      const [line] = runs("pointer fine");
      const heights = line.map(([, y]) => Math.round(read(y)));
      const under = ([x]) => texts.find((text) => text.x === x && text.class === "little").text;
      if (code === "graphWhen") return line.filter((_, at) => heights[at] === parseFloat(amount)).map(under);
      return {
        graphValue: heights[from],
        graphRise: heights[to] - heights[from],
        graphFall: heights[from] - heights[to],
      }[code];
    });
  });

  it("by the angles of their sectors", () => {
    readBack("pie-chart", ({ runs, texts, code, values }) => {
      const sectors = ["tint", "blank", "half-tone", "warm"].flatMap(runs);
      const shareAt = (at) => {
        const [from, to, centre] = sectors.find(([from, to, centre]) =>
          sweep(centre, from, at) < sweep(centre, from, to)
        );
        return Math.round((heading(centre, to) - heading(centre, from) + 360) % 360) / 360;
      };
      for (const { text, at } of texts.filter(({ text }) => /^\d/.test(text))) {
        assert(near(parseFloat(text), shareAt(at) * (text.endsWith("%") ? 100 : 360)));
      }
      return shareAt(texts.find(({ text }) => text === values.at(-1)).at) *
        { pieShare: 1, pieAmount: values[0], pieRest: 100 }[code];
    });
  });

  it("and a mean's line stands where its columns would be level", () => {
    for (const question of drawnAtAll("mean", 10)) {
      const { runs } = drawingOf(explain(question).picture.figure);
      const tops = runs("tint thin").map(([, [, y]]) => y);
      assert(near(sum(tops) / tops.length, runs("pointer dashed")[0][0][1]));
    }
  });
});
