// Each figure of the number skills is drawn, and its answer is read back from the markup alone.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { markQuestion } from "../../../engines/maths/mod.ts";
import { drawn, drawnAtAll, shapesOf } from "../../support/skills.ts";

const withTag = (figure, name) => shapesOf(figure).filter(({ tag }) => tag === name);
const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);
const iconsOf = (figure) =>
  withTag(figure, "path").filter((shape) => shape.class.includes("icon-shape")).map((icon) => {
    const [x, y, scale] = numbersIn(icon.transform);
    return { outline: icon.d, x, y, radius: 13 * scale };
  });
const withCode = (questions, ...codes) => questions.filter(({ prompt }) => codes.includes(prompt.code));

function assertRead(questions, read) {
  assert(questions.length >= 20);
  for (const question of questions) {
    const typed = `${read(question.figure, question)}`;
    assert.equal(markQuestion(question, typed).verdict, "right", `${typed} for ${JSON.stringify(question)}`);
  }
}

describe("a picture of things", () => {
  it("shows as many as the answer, none touching another", () => {
    assertRead(drawnAtAll("count-things"), (figure) => {
      const icons = iconsOf(figure);
      for (const [at, { x, y, radius }] of icons.entries()) {
        for (const other of icons.slice(at + 1)) assert(Math.hypot(x - other.x, y - other.y) >= 2 * radius);
      }
      return icons.length;
    });
    assertRead(drawnAtAll("picture-add"), (figure) => iconsOf(figure).length);
  });

  it("leaves the answer not crossed out", () => {
    const crosses = (figure) => withTag(figure, "path").filter((shape) => shape.class === "stroke").length;
    assertRead(drawnAtAll("picture-subtract"), (figure) => iconsOf(figure).length - crosses(figure));
  });

  it("is picked by the tower that has the tick", () => {
    assertRead(withCode(drawnAtAll("more-or-fewer"), "whichHasMore", "whichHasFewer"), (figure, { answer }) => {
      const tickX = numbersIn(withTag(figure, "path")[0].d)[0];
      const towers = [...Map.groupBy(withTag(figure, "rect"), ({ x }) => x)];
      const ticked = towers.findLast(([x]) => x < tickX)[1].length;
      const best = towers.some(([, bricks]) => bricks.length < ticked) ? Math.max : Math.min;
      const counts = answer.options.map((option) => iconsOf(option.figure).length);
      assert.notEqual(counts[0], counts[1]);
      return "AB"[counts.indexOf(best(...counts))];
    });
  });

  it("in two rows shows their difference", () => {
    assertRead(drawn("more-or-fewer", 3), (figure, { prompt }) => {
      const [top, bottom] = Map.groupBy(iconsOf(figure), ({ y }) => y).values();
      return (top.length - bottom.length) * (prompt.code === "topHasMore" ? 1 : -1);
    });
  });

  it("in groups has the same number in each, and can be shared as asked", () => {
    const questions = drawnAtAll("equal-groups");
    function groupsIn(figure) {
      const plates = withTag(figure, "circle");
      const plateOf = ({ x, y }) => plates.findIndex(({ cx, cy, r }) => Math.hypot(x - cx, y - cy) < r);
      const sizes = [...Map.groupBy(iconsOf(figure), (icon) => plates.length ? plateOf(icon) : icon.y).values()].map((
        { length },
      ) => length);
      assert.equal(new Set(sizes).size, 1);
      return [sizes.length, sizes[0]];
    }
    assertRead(
      withCode(questions, "groupsInAll"),
      (figure) => groupsIn(figure).reduce((groups, each) => groups * each),
    );
    assertRead(
      withCode(questions, "whichSumFits"),
      (figure, { answer }) => "ABCD"[answer.options.findIndex(({ text }) => text === groupsIn(figure).join(" × "))],
    );
    assertRead(
      withCode(questions, "shareThings", "groupThings"),
      (figure, { prompt }) => iconsOf(figure).length / prompt.values[1],
    );
  });
});

describe("a picture of dots", () => {
  it("shows the answer on dice and in frames", () => {
    assertRead(
      drawnAtAll("quick-look"),
      (figure) => new Set(withTag(figure, "circle").map(({ cx, cy }) => `${cx} ${cy}`)).size,
    );
  });

  it("has a dot with no partner just when the number is odd", () => {
    assertRead(drawn("odd-even", 1), (figure) => {
      const columns = Map.groupBy(withTag(figure, "circle"), ({ cx }) => cx);
      return [...columns.values()].some(({ length }) => length % 2) ? "A" : "B";
    });
  });
});

describe("a row of shapes", () => {
  it("repeats in only one way, which fills its gap with the right choice", () => {
    assertRead(drawnAtAll("patterns"), (figure, { answer }) => {
      const gap = { x: withTag(figure, "text")[0].x };
      const row = [...iconsOf(figure), gap].sort((one, other) => one.x - other.x).map(({ outline }) => outline);
      const repeats = (shapes) =>
        [1, 2, 3, 4].some((unit) =>
          shapes.length >= 2 * unit && shapes.every((shape, at) => shape === shapes[at % unit])
        );
      const fits = answer.options.map((option) =>
        repeats(row.map((shape) => shape ?? iconsOf(option.figure)[0].outline))
      );
      assert.equal(fits.filter(Boolean).length, 1);
      return "ABC"[fits.indexOf(true)];
    });
  });
});

describe("base-ten blocks", () => {
  it("are made of as many small cubes as the answer, and fit a phone", () => {
    assertRead(drawnAtAll("base-ten"), (figure) => {
      const shapes = shapesOf(figure);
      const faces = shapes.filter(({ tag }) => tag === "rect");
      const unit = Math.max(...faces.map(({ height }) => height)) / 10;
      const cubes = shapes.filter(({ transform }) => transform?.startsWith("matrix")).length / 2;
      for (const { transform } of shapes) assert(!transform?.startsWith("translate") || numbersIn(transform)[0] < 280);
      // A thousand shows three faces of a hundred.
      return faces.reduce((sum, { width, height }) => sum + width * height / unit ** 2, 0) + 700 * cubes;
    });
  });
});

describe("a number line", () => {
  function readArrow(figure) {
    const labels = withTag(figure, "text").map(({ x, text }) => [x, Number(text.replace("−", "-"))]);
    const [[left, low], [right, high]] = [labels[0], labels.at(-1)];
    const valueAt = (x) => low + (x - left) / (right - left) * (high - low);
    const marks = withTag(figure, "line").map(({ x1 }) => x1);
    const size = (high - low) / (marks.length - 1);
    for (const [x, value] of labels) assert(Math.abs(valueAt(x) - value) < size / 50);
    const [tip] = numbersIn(withTag(figure, "path").at(-1).d);
    assert(marks.includes(tip));
    return { low, size, steps: Math.round((valueAt(tip) - low) / size) };
  }

  it("is to scale, with its arrow at the answer", () => {
    assertRead(drawnAtAll("number-line"), (figure) => {
      const { low, size, steps } = readArrow(figure);
      return (low + steps * size).toFixed(4);
    });
    assertRead(drawnAtAll("fraction-line"), (figure) => {
      const { size, steps } = readArrow(figure);
      return `${steps}/${Math.round(1 / size)}`;
    });
  });
});

describe("a shape in parts", () => {
  /** A rectangle's area, or a sector's angle. */
  function partsOf(figure) {
    return shapesOf(figure).map(({ d, width, height, class: look }) => {
      const isShaded = look.includes("half-tone");
      if (!d) return { isShaded, size: width * height };
      const [x0, y0, , , , , , x1, y1, cx, cy] = numbersIn(d);
      return {
        isShaded,
        size: (Math.atan2(y1 - cy, x1 - cx) - Math.atan2(y0 - cy, x0 - cx) + 2 * Math.PI) % (2 * Math.PI),
      };
    });
  }
  const spread = (parts) => Math.max(...parts.map(({ size }) => size)) / Math.min(...parts.map(({ size }) => size));
  const questions = drawnAtAll("fraction-picture");

  it("has equal parts, of which the answer is shaded", () => {
    assertRead(withCode(questions, "fractionShaded", "equalShaded"), (figure, { prompt, answer }) => {
      const parts = partsOf(figure);
      const shaded = parts.filter(({ isShaded }) => isShaded).length;
      assert(spread(parts) < 1.02);
      if (prompt.code === "equalShaded") return shaded * prompt.values[0] / parts.length;
      const fraction = `${shaded}/${parts.length}`;
      return answer.options ? "ABC"[answer.options.findIndex(({ text }) => text === fraction)] : fraction;
    });
  });

  it("or has parts that plainly differ", () => {
    assertRead(withCode(drawn("fraction-picture", 1), "arePartsEqual"), (figure) => {
      const ratio = spread(partsOf(figure));
      return ratio < 1.02 ? "A" : ratio > 1.6 && "B";
    });
  });
});

describe("a bar model", () => {
  it("draws several bars to one scale, so that the asked part is as long as its answer", () => {
    const figure = {
      kind: "barModel",
      bars: [[{ size: 12, label: "12" }], [{ size: 9, label: "?" }, { size: 3, label: "3", isGap: true }]],
    };
    const [whole, asked, gap] = withTag(figure, "rect");
    assert.deepEqual([asked, gap].map(({ width }) => Math.round(12 * width / whole.width)), [9, 3]);
    assert.equal(gap.x + gap.width, whole.x + whole.width);
  });
});
