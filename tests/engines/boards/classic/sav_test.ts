import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { findImpossibility } from "../../../../engines/boards/classic/board.ts";
import { readSav, writeSav } from "../../../../engines/boards/classic/sav.ts";
import { allPositions } from "../../../support/tictactoe.ts";

const file = (numbers) => numbers.replaceAll(" ", "\n") + "\n";
const SAMPLE = file("3 2 0 0 1 1 0 0 0 2 0");

describe("a .sav file", () => {
  it("lists the cells column by column", () => {
    assert.deepEqual(readSav(SAMPLE), { board: ".X...OX.." });
    assert.equal(writeSav(".X...OX.."), SAMPLE);
  });

  it("carries every position there and back", () => {
    for (const board of allPositions()) assert.deepEqual(readSav(writeSav(board)), { board });
  });

  it("is read whatever its line ends, spacing and title", () => {
    const forms = [
      SAMPLE.replaceAll("\n", "\r"),
      SAMPLE.replaceAll("\n", " \t\r\n\r\n "),
      SAMPLE.replaceAll("\n", " "),
      SAMPLE.replace(/\d/g, '"$&";'),
      SAMPLE.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
      `\uFEFFGame 2 of 5\n\n${SAMPLE}\x1a`,
    ];
    for (const text of forms) assert.deepEqual(readSav(text), { board: ".X...OX.." }, JSON.stringify(text));
  });

  it("may name either player once the game is over", () => {
    for (const player of [1, 2]) {
      assert.deepEqual(readSav(file(`5 ${player} 1 2 0 1 2 0 1 0 0`)), { board: "XXXOO...." });
    }
  });

  for (
    const [numbers, problem] of [
      ["", { code: "numberCount", found: 0 }],
      ["0 1 0 0 0 0 0 0 0 0 0 0", { code: "numberCount", found: 12 }],
      ["0 1 0 0 x 0 0 0 0 0 0", { code: "notANumber", line: 5, found: "x" }],
      ["O 1 0 0 0 0 0 0 0 0 0", { code: "notANumber", line: 1, found: "O" }],
      ["0 0 0 0 0 0 0 0 0 0 0", { code: "badPlayer", line: 2, found: "0" }],
      ["1 2 0 0 3 0 0 0 0 0 0", { code: "badCell", line: 5, found: "3" }],
      ["2 1 1 1 0 0 0 0 0 0 0", { code: "markCounts", x: 2, o: 0 }],
      ["6 1 1 1 1 2 2 2 0 0 0", { code: "bothWon" }],
      ["6 1 1 1 1 2 2 0 2 0 0", { code: "playedOn", winner: "X" }],
      ["4 2 1 0 0 0 0 0 0 0 0", { code: "moveCount", stated: "4", marks: 1 }],
      ["1 1 1 0 0 0 0 0 0 0 0", { code: "wrongTurn", expected: "O" }],
    ]
  ) {
    it(`"${numbers}" is refused as ${problem.code}`, () => assert.deepEqual(readSav(file(numbers)), { problem }));
  }

  it("gives a possible board or a problem for any text", async () => {
    const nearly = fc.array(fc.constantFrom("0", "0", "0", "0", "1", "2"), { minLength: 10, maxLength: 12 });
    await fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), nearly.map((words) => words.join("\n"))), (text) => {
        const { board, problem } = readSav(text);
        return problem ? typeof problem.code === "string" : findImpossibility(board) === undefined;
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
