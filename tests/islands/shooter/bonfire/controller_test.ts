import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cameraCorner, pictureSize, WORLD } from "../../../../islands/shooter/bonfire/camera.ts";
import { createController } from "../../../../islands/shooter/bonfire/controller.ts";
import { DOWN_RIGHT, LEFT, quietArena, RIGHT } from "../../../support/bonfire_arena.ts";
import { ofType, run } from "../../../support/bonfire_ticks.ts";

const STILL = { x: 0, y: 0 }, DOWN = 64;
const ROOMS = [{ width: 1280, height: 620 }, { width: 360, height: 530 }, { width: 640, height: 300 }];

/** A game whose `tick(input)` plays one tick from what the hands do, and returns the actions and the shots. */
function play(changes = {}) {
  const context = { device: "keyboard", preferences: { selfAim: false }, size: pictureSize(ROOMS[0]), ...changes };
  const state = quietArena(), controller = createController(context);
  function tick({ move = STILL, aim = STILL, ...input } = {}) {
    const actions = controller.actions(
      { pressed: [], held: [], pointer: null, sticks: { move, aim }, ...input },
      state,
    );
    return { actions, shots: ofType(run(state, 1, ...actions), "fired").length };
  }
  return { state, controls: state.controls, tick };
}

describe("Bonfire's controller", () => {
  it("sends nothing while nothing changes", () => {
    const { controls, tick } = play();
    const hands = { held: ["right", "down", "fire"], aim: { x: -1, y: 0 } };
    tick(hands);
    assert.deepEqual([controls.move, controls.aim, controls.firing], [DOWN_RIGHT, LEFT, true]);
    assert.deepEqual(tick(hands).actions, []);
    tick();
    assert.deepEqual([controls.move, controls.aim, controls.firing], [null, null, false]);
  });

  it("follows the later of two opposite keys, and the other once it is released", () => {
    const { controls, tick } = play();
    tick({ held: ["left", "right"] });
    assert.equal(controls.move, RIGHT);
    tick({ held: ["left"] });
    assert.equal(controls.move, LEFT);
  });

  it("keeps a tap that is shorter than a tick", () => {
    const { state, controls, tick } = play();
    assert.equal(tick({ pressed: ["fire", "right"] }).shots, 1);
    assert(state.player.x > 400 && !controls.firing);
  });

  it("aims at the pointer, wherever the camera stands", () => {
    for (const size of ROOMS.map(pictureSize)) {
      const { state: { player }, controls, tick } = play({ size });
      const corner = cameraCorner(player, size);
      tick({ pointer: { x: player.x - corner.x + 80, y: player.y - corner.y + 80 } });
      assert.equal(controls.aim, DOWN_RIGHT);
    }
  });

  it("aims itself from a shot by key until the mouse moves", () => {
    const { controls, tick } = play();
    assert.equal(tick({ pressed: ["autoFire"], pointer: { x: 5, y: 5 } }).shots, 1);
    tick({ pointer: { x: 5, y: 5 } });
    assert.equal(controls.aim, null);
    tick({ pointer: { x: 6, y: 5 } });
    assert.notEqual(controls.aim, null);
  });

  it("always aims itself when the player asks for that", () => {
    const { controls, tick } = play({ preferences: { selfAim: true } });
    tick({ pressed: ["fire"], pointer: { x: 5, y: 5 }, aim: { x: 1, y: 0 } });
    assert.equal(controls.aim, null);
  });

  it("fires from a thumb's full push, and only aims from a light one or a gamepad's stick", () => {
    for (const [device, y, shots] of [["touch", 1, 1], ["touch", 0.3, 0], ["gamepad", 1, 0]]) {
      const { controls, tick } = play({ device });
      assert.deepEqual([tick({ aim: { x: 0, y } }).shots, controls.aim], [shots, DOWN]);
    }
  });
});

describe("Bonfire's camera", () => {
  it("holds still where the whole arena fits", () => {
    const size = pictureSize(ROOMS[0]), corner = cameraCorner({ x: 20, y: 20 }, size);
    assert.deepEqual(cameraCorner({ x: 1260, y: 700 }, size), corner);
    assert(corner.x <= WORLD.left && corner.y + size.height >= WORLD.bottom - 1);
  });

  it("keeps the player well inside the picture on a phone", () => {
    for (const size of ROOMS.slice(1).map(pictureSize)) {
      for (const player of [{ x: 20, y: 20 }, { x: 1260, y: 700 }]) {
        const corner = cameraCorner(player, size), x = player.x - corner.x, y = player.y - corner.y;
        assert(Math.min(x, y, size.width - x, size.height - y) >= 100);
      }
    }
  });
});
