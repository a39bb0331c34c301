import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { addressOf, readAddress } from "../../../routes/tictactoe/address.ts";
import { useSite } from "../../support/site.ts";
import { boardIn, linkIn } from "../../support/tictactoe.ts";
import { roleText, textOf } from "../../support/visitor.ts";

describe("the tic-tac-toe page", () => {
  const site = useSite();
  const get = (query) => site.visitor().get(query.startsWith("/") ? query : `/tictactoe?${query}`);

  it("shows the game in its address with no database call and no cookie", async () => {
    const { text, headers } = await get("moves=519&utm_source=chat");
    assert.equal(boardIn(text), "O...X...X");
    assert.equal(roleText(text, "status"), "O to move");
    assert.equal(site.database.calls, 0);
    assert.equal(headers.get("set-cookie"), null);
  });

  it("announces a win with its line and the move that lost it, and counts it into the next round", async () => {
    const { text } = await get("moves=14253&tally=1-2-3");
    assert.equal(roleText(text, "status"), "X wins");
    assert.match(text, /A line from row 1, column 1 to row 1, column 3/);
    assert.match(textOf(text), /X 2 Ties 3 O 2 .* O lost it at row 2, column 1/);
    assert.equal(linkIn(text, "next"), "/tictactoe?tally=2-2-3");
    assert.equal(linkIn(text, "new"), "/tictactoe");
  });

  it("puts the computer's reply into the address, so that refreshing changes nothing", async () => {
    const first = await get("computer=easy&you=O");
    assert.match(first.path, /moves=\d$/);
    assert.equal(linkIn(first.text, "undo"), undefined);
    for (let reload = 0; reload < 10; reload++) {
      assert.equal(boardIn((await get(first.path)).text), boardIn(first.text));
    }
  });

  it("undoes the computer's reply with the player's move", async () => {
    const { text } = await get("computer=unbeatable&moves=1");
    assert.equal(boardIn(text), "X...O....");
    assert.equal(linkIn(text, "undo"), "/tictactoe?computer=unbeatable");
  });

  it("marks each free square when a hint is asked for", async () => {
    const { text } = await get(linkIn((await get("moves=12")).text, "hint"));
    const verdicts = Array.from(text.matchAll(/title="(\w+)"/g), ([, verdict]) => verdict[0]).join("");
    assert.equal(verdicts, "DWWDWDD");
  });

  for (
    const [query, cause] of [
      ["moves=11", /moves/],
      ["moves=0", /moves/],
      ["moves=142536", /moves/],
      ["start=XXX", /position/],
      ["computer=hard", /opponent/],
      ["tally=-1", /tally/],
    ]
  ) {
    it(`answers ?${query} with the cause and a new game`, async () => {
      const { status, text } = await get(query);
      assert.equal(status, 400);
      assert.match(roleText(text, "alert"), cause);
      assert.equal(boardIn(text), ".........");
    });
  }

  it("reads any address as a fault or as a game that it writes back the same", async () => {
    const value = (...likely) =>
      fc.oneof(fc.constantFrom(undefined, ...likely), { arbitrary: fc.string(), weight: 1 }, fc.constant(undefined));
    const queries = fc.record({
      start: value("X...O....", "XXXOO...."),
      moves: fc.stringMatching(/^[0-9]{0,4}$/),
      computer: value("easy", ""),
      you: value("O"),
      tally: value("1-0-22"),
    });
    await fc.assert(
      fc.property(queries, (query) => {
        const sitting = readAddress(query);
        if (typeof sitting === "string") return assert(sitting in query);
        const written = new URL(addressOf(sitting), "http://recess.test").searchParams;
        assert.deepEqual(readAddress(Object.fromEntries(written)), sitting);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});
