// Every answer is read back from the drawing, as a child would read it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  apart,
  drawingOf,
  heading,
  insideAngles,
  lieAt,
  midway,
  near,
  nearest,
  readBack,
  scaleOf,
  sides,
  sweep,
} from "../../../support/drawings.ts";

const alike = (one, other) => near(one / other, 1, 0.02);
const lengthsOf = (corners) => sides(corners).map((side) => apart(...side));
const parallelPairs = (corners) =>
  sides(corners).flatMap((side, at, all) => all.slice(at + 1).filter((other) => lieAt(0, side, other))).length;

/** Every name that fits a flat shape, the closest first. */
function namesOf({ runs, shapes: [{ rx, ry }] }) {
  if (rx) return [rx === ry ? "circle" : "oval"];
  const [corners] = runs("tint");
  const [lengths, widest] = [lengthsOf(corners), Math.max(...insideAngles(corners))];
  const equalPairs = sides(lengths).filter((pair) => alike(...pair)).length;
  const fits = corners.length === 3
    ? {
      equilateral: equalPairs === 3,
      isosceles: equalPairs > 0,
      scalene: equalPairs === 0,
      rightTriangle: near(widest, 90),
      acuteTriangle: widest < 85,
      obtuseTriangle: widest > 100,
      triangle: true,
    }
    : corners.length === 4
    ? {
      square: equalPairs === 4 && near(widest, 90),
      rectangle: near(widest, 90),
      rhombus: equalPairs === 4,
      parallelogram: parallelPairs(corners) === 2,
      trapezium: parallelPairs(corners) === 1,
      kite: equalPairs === 2,
      quadrilateral: true,
    }
    : { pentagon: corners.length === 5, hexagon: corners.length === 6 };
  return Object.keys(fits).filter((name) => fits[name]);
}

function isMirror(corners, from, to) {
  return corners.every((corner) =>
    corners.some((other) =>
      near(apart(from, corner), apart(from, other), 1) && near(apart(to, corner), apart(to, other), 1) &&
      (other !== corner || apart(from, corner) < 1 || lieAt(0, [from, corner], [from, to]))
    )
  );
}

/** The marked angle: from the first arm clockwise to the second, between which its mark must lie. */
function angleOf({ runs }, arms = "stroke thick") {
  const [[first, vertex, second]] = runs(arms);
  assert(near(Math.cos(sweep(vertex, first, runs("half-tone thin")[0][0]) * Math.PI / 180), 1, 0.01));
  return Math.round(sweep(vertex, first, second));
}

function solidOf({ runs, all, shapes }) {
  if (all("tint").some(({ tag, d }) => tag !== "path" || d.includes("A"))) {
    return {
      name: shapes.some(({ tag }) => tag === "circle")
        ? "sphere"
        : shapes.some(({ tag }) => tag === "ellipse")
        ? "cylinder"
        : "cone",
    };
  }
  const lines = [...runs("tint").flatMap(sides), ...runs("thin dashed")];
  const [edges, vertices] = [
    new Set(lines.map((line) => `${line.map(String).sort()}`)).size,
    new Set(lines.flat().map(String)).size,
  ];
  const lengths = lines.map((line) => apart(...line));
  const name = vertices === 5 ? "pyramid4" : Math.max(...lengths) / Math.min(...lengths) < 1.7 ? "cube" : "cuboid";
  return { name, edges, vertices, faces: 2 + edges - vertices };
}

function foldedFrom(faces) {
  const flat = faces.filter(({ length }) => length < 10);
  if (flat.length < faces.length) return flat.length ? "cylinder" : "cone";
  const triangles = faces.filter(({ length }) => length === 3).length;
  if (triangles > 2) return `pyramid${faces.length - 1}`;
  if (faces.length !== 6) return `prism${faces.length - 2}`;
  return faces.flatMap(lengthsOf).every((length, _, all) => alike(length, all[0])) ? "cube" : "cuboid";
}

/** Folds real squares: each has the way that it faces, and the ways that the paper's right and down then point. */
function foldsToCube(squares) {
  const side = apart(squares[0][0], squares[0][1]);
  const [facing, turnOver] = [new Map(), (way) => way.map((part) => -part + 0)];
  function fold([x, y], out, right, down) {
    if (facing.has(`${[x, y]}`) || !squares.some(([corner]) => apart(corner, [x, y]) < 1)) return;
    facing.set(`${[x, y]}`, `${out}`);
    fold([x + side, y], right, turnOver(out), down);
    fold([x - side, y], turnOver(right), out, down);
    fold([x, y + side], down, right, turnOver(out));
    fold([x, y - side], turnOver(down), right, out);
  }
  fold(squares[0][0], [0, 0, 1], [1, 0, 0], [0, 1, 0]);
  assert.equal(facing.size, 6);
  return new Set(facing.values()).size === 6;
}

describe("the figures of shapes show their answers", () => {
  it("by a flat shape's sides and angles", () => {
    readBack("name-shapes", (drawing) => {
      const { code, options, runs } = drawing;
      if (code.startsWith("count")) return runs("tint")[0].length;
      const names = namesOf(drawing);
      if (code === "sameShape") {
        return options.filter(({ figure }) => namesOf(drawingOf(figure)).at(-1) === names.at(-1));
      }
      const offered = options.map(({ word }) => word);
      return code === "everyName"
        ? offered.filter((word) => names.includes(word))
        : names.find((name) => offered.includes(name));
    });
  });

  it("by a solid's lines, and the faces of its net", () => {
    readBack("solids", (drawing) => {
      if (drawing.code === "foldsToCube") return foldsToCube(drawing.runs("half-tone thin")) ? "yes" : "no";
      return drawing.code === "netMakes"
        ? foldedFrom(drawing.runs("tint"))
        : solidOf(drawing)[drawing.values[0] ?? "name"];
    });
  });

  it("by how far an arrow turns, and how wide an angle opens", () => {
    readBack("angle-kinds", (drawing) => {
      const { code, options, runs } = drawing;
      if (code === "orderAngles") {
        return options.toSorted((one, other) => angleOf(drawingOf(one.figure)) - angleOf(drawingOf(other.figure)));
      }
      if (code === "howFarTurned") {
        return options[Math.round(sweep(runs("stroke thick")[0][0], ...runs("pointer")[0]) / 90) - 1].word;
      }
      const size = angleOf(drawing);
      return options[
        [size < 80, near(size, 90, 2), size > 100 && size < 170, near(size, 180, 2), size > 190].indexOf(true)
      ].word;
    });
  });

  it("by where the arms cross a protractor, whose numbers stand at their angles", () => {
    readBack("measure-angle", (drawing) => {
      for (const [at, { value, transform }] of drawing.numbers.entries()) {
        assert.equal(value, 90 + parseFloat(transform.slice("rotate(".length)) * (at < 19 ? 1 : -1));
      }
      return angleOf(drawing, "pointer fine");
    });
  });

  it("by the angle that holds the question mark, where every label is true", () => {
    readBack("missing-angle", ({ runs, texts }) => {
      const [[corners], arms] = [runs("tint"), runs("stroke")];
      const sizeAt = (at) => {
        if (corners) return insideAngles(corners)[corners.indexOf(nearest(corners, (corner) => apart(corner, at)))];
        const turns = arms.map(([centre, end]) => sweep(centre, at, end));
        return Math.min(...turns) + 360 - Math.max(...turns);
      };
      for (const { text, at } of texts) assert(text === "?" || near(parseFloat(text), sizeAt(at)), text);
      return Math.round(sizeAt(texts.find(({ text }) => text === "?").at));
    });
  });

  it("by folding", () => {
    readBack("symmetry", ({ runs, texts, code }) => {
      const [corners] = runs("tint");
      if (code === "isMirrorLine") return isMirror(corners, ...runs("pointer fine dashed")[0]) ? "yes" : "no";
      if (code === "countMirrorLines") {
        const places = sides(corners).flatMap((side) => [side[0], midway(side)]);
        return places.flatMap((from, at) => places.slice(at + 1).filter((to) => isMirror(corners, from, to))).length;
      }
      const shaded = runs("half-tone thin").map(([first, , third]) => midway([first, third]));
      const canFinish = ({ at }) => isMirror([...shaded, at], ...runs("pointer dashed")[0]);
      return texts.filter(canFinish).map(({ text }) => text);
    });
  });

  it("by the angles between lines", () => {
    readBack("lines", ({ runs, texts, code, values }) => {
      const [line, ...others] = runs("stroke thick");
      const relationTo = (other) =>
        lieAt(0, line, other) ? "parallel" : lieAt(90, line, other) ? "perpendicular" : "neitherWay";
      const nameOf = ([end]) => nearest(texts, ({ at }) => apart(at, end)).text;
      if (code === "countParallels") return parallelPairs(runs("tint")[0]);
      if (code === "postureOfLine") return { 0: "vertical", 90: "horizontal" }[heading(...line) % 180] ?? "slanting";
      if (code === "relationOfLines") return relationTo(others[0]);
      assert.equal(nameOf(line), "P");
      return others.filter((other) => relationTo(other) === values[0]).map(nameOf);
    });
  });

  it("by where points lie against the axes", () => {
    readBack("coordinates", ({ all, numbers, texts, code, values }) => {
      const across = scaleOf(numbers.filter((number) => number.value && !number.class), ({ x }) => x);
      const up = scaleOf(numbers.filter((number) => number.class === "end"), ({ y }) => y);
      const points = Object.fromEntries(
        all("solid thin").map(({ cx, cy }) => [
          nearest(texts.filter(({ text }) => /[A-Z]/.test(text)), ({ at }) => apart(at, [cx + 5, cy - 5])).text,
          [Math.round(across(cx)), Math.round(up(cy))],
        ]),
      );
      const { P, Q, R } = points;
      const pair = (coordinate) => `(${coordinate(0) + 0}, ${coordinate(1) + 0})`;
      const move = (axis, signs) => `${signs[+(Q[axis] > P[axis])]}${Math.abs(Q[axis] - P[axis])}`;
      if (code === "fourthCorner" && values[0] !== "parallelogram") {
        assert(lieAt(90, [P, Q], [Q, R]) && alike(apart(P, Q), apart(Q, R)) === (values[0] === "square"));
      }
      return {
        readPoint: () => pair((axis) => P[axis]),
        findPoint: () => Object.keys(points).filter((name) => `${points[name]}` === `${values}`),
        movePoint: () => pair((axis) => P[axis] + values[axis]),
        describeMove: () => `${move(0, "←→")}, ${move(1, "↓↑")}`,
        fourthCorner: () => pair((axis) => P[axis] + R[axis] - Q[axis]),
        reflectPoint: () => pair((axis) => "xy"[axis] === values[0] ? P[axis] : -P[axis]),
      }[code]();
    });
  });
});
