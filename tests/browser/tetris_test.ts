import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { encoder, Field } from "tetris-fumen";
import { decodeLog } from "../../engines/realtime/codec.ts";
import { fromBase64 } from "../../engines/realtime/compression.ts";
import { Kind } from "../../engines/tetris/pieces.ts";
import { tetrisRules } from "../../engines/tetris/rules.ts";
import { openArcade, useArcade } from "../support/arcade.ts";
import { accessibilityFaults, control } from "../support/browser.ts";
import { boardOf } from "../support/play_case.ts";
import { replay } from "../support/replay.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A fumen of rows from the top down, `X` filled and `_` empty, which deals the named pieces. */
function fumenOf(rows, pieces) {
  return encoder.encode([{ field: Field.create(rows.join("")), comment: `#Q=[](${pieces[0]})${pieces.slice(1)}` }]);
}

async function openTetris(site, contextOptions) {
  const arcade = await openArcade(site, "/tetris", contextOptions), { page } = arcade;
  return {
    ...arcade,
    gauge: (label) => page.getByLabel(label, { exact: true }).first().textContent(),
    /** Taps keys, with a frame after each. */
    async type(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(() => arcade.frames(1));
    },
    async restart() {
      await page.keyboard.press("KeyR");
      await page.locator("[data-phase=countdown]").waitFor();
      await arcade.frames(13, 100);
    },
    async practise(rows, pieces) {
      await this.paste(rows, pieces);
      await arcade.play();
    },
    async paste(rows, pieces) {
      await page.getByRole("radio", { name: "Practice" }).check();
      await page.getByLabel("Fumen diagram").fill(fumenOf(rows, pieces));
      await page.getByText("Diagram loaded").waitFor();
    },
  };
}

describe("Tetris in a browser", () => {
  const site = useArcade();

  it("practises a T-spin from a fumen, and takes it back", async () => {
    const game = await openTetris(site), { page } = game;
    const field = page.getByLabel("Fumen diagram");
    await page.getByRole("radio", { name: "Practice" }).check();
    await field.pressSequentially("r x");
    await page.getByText("That is not a fumen").waitFor();
    assert.deepEqual([await field.inputValue(), await field.getAttribute("aria-invalid")], ["r x", "true"]);

    await game.practise(["___X______", "XXX___XXXX", "XXXX_XXXXX"], "TI");
    await game.type("ArrowUp");
    await page.keyboard.down("ArrowDown");
    await game.frames(12, 100);
    await page.keyboard.up("ArrowDown");
    await game.type("KeyX", "Space");
    assert.deepEqual([await game.gauge("Score"), await game.gauge("Rows")], ["1,218", "2"]);
    assert.deepEqual(await accessibilityFaults(page), []);
    await game.type("KeyU");
    const { field: stack, piece, score } = await game.pauseAndRead();
    assert.deepEqual([boardOf(stack), piece.kind, score], [["...#......", "###...####", "####.#####"], Kind.T, 0]);
  });

  it("starts by Enter or by Start only once the fumen has been read, and not from a faulty one", async () => {
    const game = await openTetris(site), { page } = game;
    const field = page.getByLabel("Fumen diagram");
    await page.getByRole("radio", { name: "Practice" }).check();
    await field.fill("nonsense");
    await control(page, "Start").click();
    await page.getByText("That is not a fumen").waitFor();
    assert.equal(await game.phase(), "title");
    await field.fill(fumenOf(["XXX____XXX"], "I"));
    await field.press("Enter");
    await game.sitOutCountdown();
    assert.deepEqual(boardOf((await game.pauseAndRead()).field), ["###....###"]);
  });

  it("remembers the handling, a changed key and the mode", async () => {
    const game = await openTetris(site), { page } = game;
    await game.paste([], "O");
    await control(page, "Settings").click();
    await page.getByLabel("Repeat delay").fill("50");
    await page.getByLabel("Repeat interval").fill("0");
    await control(page, "Back").click();
    await control(page, "Controls").click();
    await control(page, "Add a key for Move left").click();
    await page.keyboard.press("KeyJ");
    await page.reload();

    assert(await page.getByRole("radio", { name: "Practice" }).isChecked());
    await page.getByRole("radio", { name: "Sprint" }).check();
    await page.getByRole("radio", { name: "Practice" }).check();
    assert.equal(await page.getByLabel("Fumen diagram").inputValue(), fumenOf([], "O"));
    await game.play();
    await page.keyboard.down("KeyJ");
    await game.frames(4);
    await page.keyboard.up("KeyJ");
    const { kind, x } = (await game.pauseAndRead()).piece;
    assert.deepEqual([kind, x], [Kind.O, 0]);
  });

  it("restarts on one key with a direction still charged, and starts a Marathon at any level", async () => {
    const game = await openTetris(site), { page } = game;
    await page.getByLabel("Start level").selectOption("7");
    await page.getByLabel("Endless").check();
    await game.play();
    await page.keyboard.down("ArrowLeft");
    await game.type("Space");
    await game.restart();
    await game.frames(6);
    await page.keyboard.up("ArrowLeft");
    const { level, goalRows, score, piece } = await game.pauseAndRead();
    assert.deepEqual([level, goalRows, score, piece.x], [7, null, 0, 0]);
  });

  it("is played on a phone by buttons and by gestures, without scrolling", async () => {
    const game = await openTetris(site, PHONE), { page } = game;
    await game.practise([], "IOT");
    await page.touchscreen.tap(100, 20); // the set-up above used a mouse
    await control(page, "Hold").waitFor();
    for (const button of await page.locator(".tetris-pad button").all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert(width >= 44 && height >= 44 && x + width <= 360 && y + height <= 640);
    }
    for (const name of ["Turn clockwise", "Move right", "Hard drop"]) {
      await control(page, name).tap();
      await game.frames(1);
    }

    const device = await page.context().newCDPSession(page);
    /** A finger's path, as [x, y, milliseconds]. */
    const swipe = async (...path) => {
      const start = Date.now() / 1000;
      const send = (type, touchPoints, ms) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
      for (const [x, y, ms] of path) await send(ms === 0 ? "touchStart" : "touchMove", [{ x, y }], ms);
      await send("touchEnd", [], path.at(-1)[2] + 10);
      await game.frames(1);
    };
    await swipe([200, 200, 0], [170, 200, 200], [135, 200, 400], [135, 260, 430], [135, 340, 460]);
    await swipe([100, 300, 0]);
    await swipe([100, 300, 0]);
    const scroll = () => [scrollY, document.documentElement.scrollHeight - innerHeight, visualViewport.scale];
    assert.deepEqual(await page.evaluate(scroll), [0, 0, 1]);
    const { field, piece } = await game.pauseAndRead();
    assert.deepEqual(boardOf(field), ["......#...", "......#...", ".##...#...", ".##...#..."]);
    assert.deepEqual([piece.kind, piece.rotation], [Kind.T, 2]);
  });

  it("is played with a gamepad", async () => {
    const game = await openTetris(site), { page } = game;
    await game.practise([], "TI");
    const [LEFT_BUMPER, B, UP, LEFT] = [4, 1, 12, 14];
    await page.evaluate(async (presses) => {
      for (const down of presses.flatMap((button) => [button, null])) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === down }));
        navigator.getGamepads = () => [{ mapping: "standard", buttons, axes: [0, 0, 0, 0] }];
        await runFrames(1, 1000 / 60);
      }
    }, [LEFT_BUMPER, B, LEFT, UP]);
    const { field, hold } = await game.pauseAndRead();
    assert.deepEqual([boardOf(field), hold], [Array(4).fill("....#....."), Kind.T]);
  });

  it("reaches the state that Deno reaches from its replay, whatever is pressed", async () => {
    const game = await openTetris(site), { page } = game;
    const codes = ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "KeyZ", "KeyA", "KeyC", "Space"];
    const stroke = fc.tuple(fc.constantFrom("keydown", "keyup"), fc.constantFrom(...codes), fc.nat(6));
    const games = await fc.sample(fc.array(stroke, { minLength: 150, maxLength: 150 }), { seed: 1, numRuns: 4 });
    // With the uploads cut off, the browser keeps each run's own state beside its inputs.
    await page.route(/\/runs\/./, (route) => route.abort());
    await page.getByLabel("Start level").selectOption("9");
    await game.play();
    for (const strokes of games) {
      const kept = await page.evaluate(async (strokes) => {
        localStorage.clear();
        for (const [type, code, frames] of strokes) {
          dispatchEvent(new KeyboardEvent(type, { code }));
          await runFrames(frames, 1000 / 75);
        }
        dispatchEvent(new Event("blur"));
        return Object.entries(localStorage).filter(([key]) => key.startsWith("recess:run:")).map(([, text]) => text);
      }, strokes);
      const { run: { options, seed, state }, log } = JSON.parse(kept[0]);
      assert(state.statistics.pieces > 1);
      assert.deepEqual(replay(tetrisRules, options, seed, decodeLog(fromBase64(log), 0, tetrisRules)), state);
      await game.restart();
    }
  });

  it("shows a press in the next frame, even when no tick is due in it", async () => {
    const game = await openTetris(site), { page } = game;
    await game.practise([], "O");
    for (let press = 1; press <= 5; press++) {
      await game.frames(6, 1000 / 144);
      await page.keyboard.press("ArrowDown");
      await game.frames(1, 1000 / 144);
      assert.equal(await game.gauge("Score"), `${press}`);
    }
  });

  it("keeps a clear when a pause comes straight after the drop, and hides the field", async () => {
    const game = await openTetris(site), { page } = game;
    await game.practise(["XXX____XXX"], "IT");
    await page.keyboard.press("Space");
    const { rows, piece } = await game.pauseAndRead();
    assert.deepEqual([rows, piece.kind, await page.locator("canvas").isVisible()], [1, Kind.T, false]);
  });

  it("takes back a top-out in Practice, and sums up a finished game", async () => {
    const game = await openTetris(site), { page } = game;
    await page.getByRole("radio", { name: "Practice" }).check();
    await page.getByLabel("Fumen diagram").fill(fumenOf(Array(21).fill("____X_____"), "I"));
    await page.getByText("The stack blocks the first piece").waitFor();
    await control(page, "Settings").click();
    await page.getByLabel("Show finesse figures").check();
    await control(page, "Back").click();
    await game.practise(["XXX____XXX"], `I${"O".repeat(11)}`);
    await game.type("ArrowLeft", "ArrowRight", ...Array(12).fill("Space"), "KeyU");
    assert.equal(await game.phase(), "playing");
    await game.type("Space");
    await control(page, "End the game").click();
    const summary = await page.getByRole("dialog", { name: "Game over" }).textContent();
    for (const figure of ["Pieces12", "Keys/piece1.17", "Finesse faults1", "Single1", "All clear1"]) {
      assert(summary.includes(figure), `${figure} in ${summary}`);
    }
  });
});
