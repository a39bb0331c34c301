import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ACTIONS, aimAction, moveAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { windUp } from "../../../../engines/shooter/bonfire/foes/attacks.ts";
import { distance } from "../../../../engines/shooter/bonfire/geometry.ts";
import { addEnemy, FROZEN, quietArena, RIGHT, worldOf } from "../../../support/bonfire_arena.ts";
import { assertNear, happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";

function shoot(state) {
  state.player.energy = 100;
  return runUntil(state, happened("hit"), aimAction(RIGHT), ACTIONS.startFiring).concat(
    run(state, 1, ACTIONS.stopFiring),
  );
}

describe("A triangle", () => {
  it("idles until the player enters its zone, then chases at 133 px a second", () => {
    const state = quietArena();
    const triangle = addEnemy(state, "triangle", 340);
    run(state, 60);
    assert.equal(triangle.mode, "idle");
    runUntil(state, () => triangle.mode === "chase", moveAction(RIGHT));
    run(state, 60, ACTIONS.stand);
    assertNear(triangle.x, 740 - 133);
    assert.deepEqual(triangle.facing, { x: -1, y: 0 });
  });

  it("hunts a player who shoots it from outside its zone", () => {
    const state = quietArena();
    const triangle = addEnemy(state, "triangle", 450);
    shoot(state);
    assert.equal(triangle.mode, "chase");
  });

  it("fixes its aim at 100 px, winds up for 750 ms and lunges 150 px", () => {
    const state = quietArena();
    const triangle = addEnemy(state, "triangle", 200);
    const [woundUp] = runUntil(state, happened("woundUp"));
    assertNear(distance(triangle, state.player), 99, 1.5);
    const events = runUntil(state, () => triangle.mode === "recover", moveAction(64));
    assert.deepEqual(events.map((event) => [event.type, event.tick - woundUp.tick]), [["lunged", 45]]);
    assertNear(triangle.x, woundUp.x - 150);
    assert.equal(triangle.y, 200);
  });

  it("hurts only by its lunge: 18, or 12 for a small one", () => {
    for (const [kind, health] of [["triangle", 82], ["small", 88]]) {
      const state = quietArena();
      addEnemy(state, kind, 10);
      runUntil(state, happened("lunged"));
      assert.equal(state.player.health, 100);
      run(state, 30);
      assert.equal(state.player.health, health);
    }
  });
});

describe("The Big Triangle", () => {
  function attackOnce(attack, phase, seed = 1) {
    const state = quietArena(seed);
    state.bossPhase = phase;
    state.player.health = 1000;
    const boss = addEnemy(state, "boss", 250);
    windUp(worldOf(state), boss, attack);
    return { state, boss, events: runUntil(state, () => boss.mode === "recover") };
  }

  for (const [attack, windUpTicks, reach, damage] of [["sprint", 45, 300, 22], ["heavy", 90, 600, 37]]) {
    it(`winds up its ${attack} attack for ${windUpTicks} ticks and lunges ${reach} px for about ${damage}`, () => {
      const { boss, events } = attackOnce(attack, 1);
      const [lunged] = ofType(events, "lunged");
      assert.equal(lunged.tick, windUpTicks);
      assertNear(distance(lunged, boss), reach);
      assertNear(ofType(events, "hurt")[0].amount, damage, damage / 10 + 0.5);
      assert.equal(lunged.x > 700, attack === "heavy", "it backs away before the heavy attack only");
      assert.deepEqual(ofType(events, "marked"), []);
    });
  }

  it("circles for 1.5 s before a chain of three lunges, of about 17 each", () => {
    const { events } = attackOnce("chain", 2);
    const lunges = ofType(events, "lunged");
    assert.deepEqual([lunges.length, lunges[0].tick], [3, 90]);
    assert(lunges[0].y < 100, "it has moved around the player");
    assertNear(distance(lunges[0], lunges[1]), 450);
    assertNear(ofType(events, "hurt")[0].amount, 17, 2);
  });

  it("leaves 1 or 2 small triangles after a sprint in phase 2, and summons 2 to 4", () => {
    for (const [attack, expected] of [["sprint", [1, 2]], ["summon", [2, 3, 4]]]) {
      const counts = Array.from(
        { length: 20 },
        (_, seed) => ofType(attackOnce(attack, 2, seed).events, "marked").length,
      );
      assert.deepEqual([...new Set(counts)].sort(), expected);
    }
  });

  it("picks its attacks by each phase's odds, and circles and chases between them", () => {
    for (const [phase, odds] of [[1, { sprint: 14, heavy: 6 }], [2, { sprint: 8, heavy: 4, chain: 6, summon: 2 }]]) {
      const state = Object.assign(quietArena(), { bossPhase: phase });
      state.player.health = 1e6;
      const boss = addEnemy(state, "boss", 400);
      const counts = {};
      for (let attacks = 0; attacks < 20; attacks++) {
        for (const mode of ["chase", "windUp", "circle"]) {
          if (boss.mode !== mode) {
            runUntil(state, () => boss.mode === mode);
          }
        }
        counts[boss.attack] = (counts[boss.attack] ?? 0) + 1;
      }
      assert.deepEqual(counts, odds);
    }
  });

  it("staggers at every fifth hit", () => {
    const state = quietArena();
    const boss = addEnemy(state, "boss", 200);
    const staggers = Array.from({ length: 10 }, () => {
      Object.assign(boss, FROZEN);
      return ofType(shoot(state), "staggered").length;
    });
    assert.deepEqual(staggers, [0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
  });

  it("transforms for 1.5 s below half health, and then chases twice as fast", () => {
    const state = quietArena();
    const boss = addEnemy(state, "boss", 600, { health: 535 });
    run(state, 1);
    assertNear(boss.lastX - boss.x, 160 / 60);
    Object.assign(boss, FROZEN);
    shoot(state);
    assert.equal(state.bossPhase, 1);
    const [transformed] = ofType(shoot(state), "transformed");
    runUntil(state, () => boss.mode === "chase");
    assert.equal(state.tick - transformed.tick, 3 + 90);
    run(state, 1);
    assertNear(boss.lastX - boss.x, 320 / 60);
  });
});
