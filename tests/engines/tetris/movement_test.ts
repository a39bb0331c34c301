import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Act, sinkBy } from "../../../engines/tetris/actions.ts";
import { kicksFor, Turn } from "../../../engines/tetris/kicks.ts";
import { cellsOf, Kind, KINDS, lowestRowOf } from "../../../engines/tetris/pieces.ts";
import { tetrisRules } from "../../../engines/tetris/rules.ts";
import { gravityAt, STEPS_PER_ROW } from "../../../engines/tetris/tuning.ts";
import { boardOf, cellsIn, makeMoves, playCase, practise } from "../../support/play_case.ts";

/** A game with gravity, dealing the named pieces first. */
function falling(pieces, level = 1, board = []) {
  return { ...practise(board, pieces), mode: "marathon", level, startLevel: level };
}

function wait(state, ticks) {
  for (let tick = 0; tick < ticks; tick++) tetrisRules.tick(state, []);
}

describe("dealing", () => {
  it("brings each piece in flat side down, in the middle, one row below where it spawned", () => {
    const expected = {
      I: ["...####..."],
      J: ["...#......", "...###...."],
      L: [".....#....", "...###...."],
      O: ["....##....", "....##...."],
      S: ["....##....", "...##....."],
      T: ["....#.....", "...###...."],
      Z: ["...##.....", "....##...."],
    };
    for (const [piece, board] of Object.entries(expected)) {
      assert.equal(lowestRowOf(practise([], piece).piece), 19);
      assert.deepEqual(playCase({ board: [], piece, moves: ["drop"] }).board, board);
    }
  });

  it("leaves a piece on row 20 when the stack stops it from falling", () => {
    assert.equal(lowestRowOf(practise(Array(20).fill("....#....."), "T").piece), 20);
  });

  it("deals bags of all seven, with five previews at all times", () => {
    const state = tetrisRules.start({ mode: "sprint" }, 7), orders = new Set();
    for (let bag = 0; bag < 20; bag++) {
      const dealt = KINDS.map(() => {
        const { kind } = state.piece;
        Object.assign(state, { hold: null, piece: { ...state.piece, fromHold: false } });
        makeMoves(state, ["hold"]);
        assert(state.queue.length >= 5);
        return kind;
      });
      assert.deepEqual(dealt.toSorted(), KINDS);
      orders.add(dealt.join());
    }
    assert(orders.size > 15);
  });

  it("holds once a piece, and returns the held piece as it spawned", () => {
    const state = practise([], "TIO"), spawned = cellsOf(state.piece);
    makeMoves(state, ["cw", "left", "down", "hold", "hold"]);
    assert.deepEqual([state.piece.kind, state.hold], [Kind.I, Kind.T]);
    makeMoves(state, ["drop", "hold"]);
    assert.deepEqual(cellsOf(state.piece), spawned);
    assert.equal(state.hold, Kind.O);
  });
});

describe("turning", () => {
  it("undoes each quarter turn's kicks with the opposite turn's", () => {
    for (const kind of [Kind.T, Kind.I]) {
      for (const rotation of [0, 1, 2, 3]) {
        const back = kicksFor(kind, (rotation + 1) % 4, Turn.anticlockwise).map(([x, y]) => [0 - x, 0 - y]);
        assert.deepEqual(kicksFor(kind, rotation, Turn.clockwise), back);
      }
    }
  });

  it("kicks off a wall and off the floor", () => {
    const wall = playCase({ board: [], piece: "I", moves: ["cw", "slideLeft", "cw", "drop"] });
    assert.deepEqual(wall.board, ["####......"]);
    const floor = playCase({ board: [], piece: "T", moves: ["down", "flip", "drop"] });
    assert.deepEqual(floor.board, ["...###....", "....#....."]);
  });

  it("changes nothing when no kick fits", () => {
    const state = practise(Array(9).fill("#####.####"), "I");
    makeMoves(state, ["cw", "down"]);
    const before = cellsOf(state.piece);
    assert.deepEqual(makeMoves(state, ["cw", "ccw", "left", "right"]), []);
    assert.deepEqual(cellsOf(state.piece), before);
  });

  it("never shifts an O", () => {
    const { board } = playCase({ board: [], piece: "O", moves: ["down", "cw", "flip", "ccw", "ccw", "drop"] });
    assert.deepEqual(board, ["....##....", "....##...."]);
  });
});

describe("gravity", () => {
  it("follows its formula at every level, up to 20 rows a tick", () => {
    for (let level = 1; level <= 40; level++) {
      const rowsPerTick = Math.min(20, 1 / 60 / (0.8 - 0.007 * (level - 1)) ** (level - 1));
      assert.equal(gravityAt(level), Math.round(rowsPerTick * STEPS_PER_ROW), `level ${level}`);
    }
  });

  it("takes one second a row at level 1, whatever is pressed", () => {
    const state = falling("O");
    for (let tick = 1; tick <= 300; tick++) {
      tetrisRules.tick(state, [tick % 2 ? Act.left : Act.right, Act.clockwise]);
      assert.equal(lowestRowOf(state.piece), 19 - Math.floor(tick / 60));
    }
  });

  it("lands a piece in the tick that it is dealt at level 20", () => {
    const state = falling("OI", 20);
    tetrisRules.tick(state, [Act.hardDrop]);
    assert.equal(lowestRowOf(state.piece), 2);
  });

  it("sinks by the rows asked for, and stops at the floor without locking", () => {
    const state = falling("O");
    tetrisRules.tick(state, [sinkBy(1), sinkBy(3)]);
    assert.equal(lowestRowOf(state.piece), 15);
    tetrisRules.tick(state, [sinkBy(300)]);
    assert.deepEqual([lowestRowOf(state.piece), state.statistics.pieces], [0, 0]);
  });
});

describe("locking", () => {
  /** Ticks until the piece locks, doing `action(tick)` in each. */
  function ticksToLock(state, action) {
    let ticks = 0;
    while (state.statistics.pieces === 0) tetrisRules.tick(state, action(ticks++));
    return ticks;
  }
  const landed = (board = []) => {
    const state = falling("O", 1, board);
    makeMoves(state, ["down"]);
    return state;
  };
  const wiggle = (tick) => tick % 20 === 0 ? [tick % 40 ? Act.left : Act.right] : [];

  it("comes half a second after landing", () => assert.equal(ticksToLock(landed(), () => []), 30));

  it("is put off by 15 moves and no more", () => assert.equal(ticksToLock(landed(), wiggle), 14 * 20 + 30));

  it("is put off by turns too", () => {
    assert.equal(ticksToLock(landed(), (tick) => tick === 20 ? [Act.clockwise] : []), 50);
  });

  it("is not put off by a blocked move or a soft drop", () => {
    const state = landed(["...#..#..."]);
    assert.equal(ticksToLock(state, () => [Act.left, Act.right, Act.softDrop]), 30);
  });

  it("gets its 15 moves back on a new lowest row", () => {
    const state = landed(["....##...."]);
    makeMoves(state, [...Array(10).fill(["left", "right"]).flat(), "slideLeft", "down"]);
    assert.equal(ticksToLock(state, wiggle), 14 * 20 + 30);
  });

  it("clears rows that are apart, and deals the next piece in the same tick", () => {
    const state = falling("IT", 1, ["#.........", "#########.", ".########.", "#########."]);
    tetrisRules.tick(state, [Act.clockwise, Act.slideRight, Act.hardDrop]);
    assert.deepEqual(boardOf(state.field), ["#........#", ".#########"]);
    assert.equal(state.piece.kind, Kind.T);
  });

  it("ends the game when a new piece overlaps the stack", () => {
    const state = falling("OO", 1, Array(19).fill("....#....."));
    wait(state, 30);
    assert.deepEqual([state.over, state.completed], [true, false]);
  });

  it("ends the game when a piece locks wholly above the field, and not when partly", () => {
    for (const [height, over] of [[20, true], [19, false]]) {
      const state = falling("OO", 1, Array(height).fill("######...."));
      makeMoves(state, ["slideLeft", "drop"]);
      assert.equal(state.over, over);
    }
  });

  it("starts from a copy of a diagram", () => {
    const diagram = { cells: cellsIn(["######...."]), hold: Kind.T, queue: [Kind.I] };
    const before = structuredClone(diagram), state = tetrisRules.start({ mode: "practice", diagram }, 1);
    makeMoves(state, ["slideRight", "drop"]);
    assert.deepEqual([state.rows, state.hold, diagram], [1, Kind.T, before]);
  });
});
