import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ACTIONS, aimAction, moveAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { DIRECTION_COUNT, distance, unitVector } from "../../../../engines/shooter/bonfire/geometry.ts";
import { addEnemy, DOWN_RIGHT, FROZEN, LEFT, quietArena, RIGHT } from "../../../support/bonfire_arena.ts";
import { assertNear, happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";

const TAP = [ACTIONS.startFiring, ACTIONS.stopFiring];
const LUNGING = { mode: "lunge", duration: 13, facing: { x: -1, y: 0 } };

describe("Bonfire's player", () => {
  it("has evenly spaced directions to aim in", () => {
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const angle = direction / DIRECTION_COUNT * 2 * Math.PI;
      assertNear(distance(unitVector(direction), { x: Math.cos(angle), y: Math.sin(angle) }), 0, 1e-12);
    }
  });

  it("walks 200 px a second, no faster diagonally, and stops at the wall", () => {
    for (const direction of [RIGHT, DOWN_RIGHT]) {
      const state = quietArena();
      run(state, 60, moveAction(direction));
      assertNear(distance(state.player, { x: 400, y: 200 }), 200);
    }
    const state = quietArena();
    run(state, 300, moveAction(LEFT));
    assert.equal(state.player.x, 20);
  });

  it("fires on the press, for 30 energy, at 470 px a second, and is slowed until the next shot", () => {
    const state = quietArena();
    assert.equal(ofType(run(state, 1, aimAction(RIGHT), moveAction(RIGHT), ...TAP), "fired").length, 1);
    const [fireball] = state.fireballs;
    assertNear(fireball.x - fireball.lastX, 470 / 60);
    run(state, 26);
    assert.equal(state.player.energy, 70);
    assertNear(state.player.x - 400, 200 * 0.45 * 0.55);
    run(state, 30);
    assertNear(state.player.energy, 95);
  });

  it("fires every 450 ms while the button is held, until the energy runs out", () => {
    const shots = ofType(run(quietArena(), 100, ACTIONS.startFiring), "fired");
    assert.deepEqual(shots.map((shot) => shot.tick), [1, 28, 55]);
  });

  it("keeps a press for 100 ms and no longer", () => {
    for (const [early, shots] of [[6, 1], [7, 0]]) {
      const state = quietArena();
      run(state, 27 - early, ...TAP);
      assert.equal(ofType(run(state, 30, ...TAP), "fired").length, shots);
    }
  });

  it("deals 20 and a burst of 15 to what it hits, and only the burst to what stands close by", () => {
    const state = quietArena();
    const enemies = [
      addEnemy(state, "triangle", 200, FROZEN),
      addEnemy(state, "triangle", 190, { ...FROZEN, y: 250 }),
      addEnemy(state, "triangle", 400, FROZEN),
    ];
    run(state, 60, aimAction(RIGHT), ...TAP);
    assert.deepEqual(enemies.map((enemy) => enemy.health), [15, 35, 50]);
    assert(enemies[0].x > 640, "the hit knocks it back");
  });

  it("aims at the nearest enemy when left to aim itself", () => {
    const state = quietArena();
    addEnemy(state, "triangle", 300, FROZEN);
    addEnemy(state, "triangle", -200, FROZEN);
    run(state, 1, aimAction(RIGHT));
    run(state, 1, ACTIONS.aimSelf);
    assert.deepEqual(state.player.facing, { x: -1, y: 0 });
  });

  it("dodges 100 px for 30 energy, and then waits out a cooldown", () => {
    const state = quietArena();
    run(state, 15, moveAction(RIGHT), ACTIONS.dodge);
    assertNear(state.player.x, 500);
    assert.equal(state.player.energy, 70);
    assert.deepEqual(run(state, 9, ACTIONS.dodge), []);
    assert.equal(ofType(run(state, 1, ACTIONS.dodge), "dodged").length, 1);
  });

  it("is untouchable for the 250 ms of a dodge", () => {
    for (const [after, health] of [[14, 100], [15, 82]]) {
      const state = quietArena();
      run(state, after, ACTIONS.dodge);
      addEnemy(state, "triangle", 20, LUNGING);
      run(state, 1);
      assert.equal(state.player.health, health);
    }
  });

  it("is told once when there is too little energy", () => {
    const state = quietArena();
    state.player.energy = 5;
    assert.deepEqual(run(state, 10, ACTIONS.dodge).map((event) => event.type), ["exhausted"]);
  });

  it("heals 40% over 600 ms from one of five flasks, rooted to the spot", () => {
    const state = quietArena();
    state.player.health = 10;
    run(state, 18, moveAction(RIGHT), ACTIONS.drink);
    assert.equal(state.player.health, 30);
    run(state, 18, ACTIONS.dodge);
    assert.deepEqual([state.player.health, state.player.flasks, state.player.x], [50, 4, 400]);
  });

  it("wastes no flask at full health, and cannot drink from none", () => {
    const state = quietArena();
    assert.deepEqual(run(state, 10, ACTIONS.drink), []);
    Object.assign(state.player, { health: 10, flasks: 0 });
    assert.deepEqual(run(state, 10, ACTIONS.drink), []);
  });

  it("is stopped for 50 ms by a hit, knocked back, and untouchable for 450 ms", () => {
    const state = quietArena();
    addEnemy(state, "triangle", 45, LUNGING);
    const [first] = runUntil(state, happened("hurt"));
    state.enemies = [];
    run(state, 3);
    assert.equal(state.player.x, 400);
    run(state, 23);
    assert(state.player.x < 345);
    addEnemy(state, "triangle", 45, LUNGING);
    const [second] = runUntil(state, happened("hurt"));
    assert.equal(second.tick - first.tick, 3 + 27);
  });
});
