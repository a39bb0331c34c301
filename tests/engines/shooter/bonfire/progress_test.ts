import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ACTIONS, aimAction, levelAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { canRest } from "../../../../engines/shooter/bonfire/player/campfire.ts";
import {
  fireballDamage,
  levelPrice,
  maxEnergy,
  maxHealth,
  totalLevel,
  walkingSpeed,
} from "../../../../engines/shooter/bonfire/player/levels.ts";
import { bonfireRanking } from "../../../../engines/shooter/bonfire/ranking.ts";
import { bonfireRules } from "../../../../engines/shooter/bonfire/rules.ts";
import { CAMPFIRE } from "../../../../engines/shooter/bonfire/tuning.ts";
import { addEnemy, FROZEN, quietArena, RIGHT } from "../../../support/bonfire_arena.ts";
import { assertNear, happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";

const all = (level) => ({ hp: level, str: level, dex: level });

function restAtCampfire(state) {
  Object.assign(state.player, { x: CAMPFIRE.x, y: CAMPFIRE.y + 40 });
  return runUntil(state, happened("rested"), ACTIONS.rest);
}

function kill(state, kind) {
  addEnemy(state, kind, 200, { ...FROZEN, health: 1 });
  return runUntil(state, happened("killed"), aimAction(RIGHT), ACTIONS.startFiring, ACTIONS.stopFiring);
}

function fall(state) {
  state.player.health = 1;
  addEnemy(state, "triangle", 60);
  runUntil(state, happened("died"));
}

function watchRound(state) {
  state.player.health = 1e6;
  return runUntil(state, () => state.enemies.some((enemy) => enemy.kind === "boss"));
}

describe("A round of Bonfire", () => {
  it("sends marked waves from all four edges at shrinking intervals, and the boss after about a minute", () => {
    const state = bonfireRules.start({}, 3);
    state.player.graceTicks = 1e6;
    const events = watchRound(state);
    const marks = ofType(events, "marked"), spawns = ofType(events, "spawned");
    const boss = spawns.pop();
    assertNear(boss.tick / 60, 60, 5);
    spawns.forEach(({ x, y, tick }, index) =>
      assert.deepEqual(marks[index], { type: "marked", kind: "triangle", x, y, tick: tick - 60 })
    );
    const times = [...new Set(spawns.map((spawn) => spawn.tick))];
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    assert(gaps.length >= 3 && gaps.every((gap, index) => index === 0 || gap < gaps[index - 1]));
    for (const [axis, at] of [["x", 36], ["x", 1244], ["y", 36], ["y", 684]]) {
      assert(spawns.some((spawn) => spawn[axis] === at));
    }
  });

  it("is followed, after a win and a rest, by a harder one", () => {
    const state = quietArena();
    kill(state, "boss");
    run(state, 600);
    assert.deepEqual([state.won, state.round, state.enemies], [true, 1, []]);
    restAtCampfire(state);
    run(state, 1, ACTIONS.rise);
    const events = watchRound(state);
    assert.equal(state.round, 2);
    assert.equal(ofType(events, "hurt")[0].amount, Math.round(18 * 1.25));
    assert.deepEqual(state.enemies.map((enemy) => enemy.maxHealth), [...Array(20).fill(55), 1300]);
  });

  it("drops a coin of about 12 for each 20 health, which scatters and then flies to the player", () => {
    for (const [kind, count] of [["small", 0], ["triangle", 2], ["boss", 50]]) {
      const state = quietArena();
      kill(state, kind);
      assert.equal(state.coins.length, count);
      assert.deepEqual(ofType(run(state, 25), "coin"), []);
      assert.equal(ofType(run(state, 180), "coin").length, count);
      assertNear(state.experience, count * 12, count * 2);
    }
  });

  it("ranks the first win by time spent fighting, and never changes it", () => {
    const state = quietArena();
    restAtCampfire(state);
    run(state, 500);
    run(state, 1, ACTIONS.rise);
    assert.equal(bonfireRanking.result(state, {}), null);
    kill(state, "boss");
    const result = { value: state.tick - 500, tick: state.tick };
    run(state, 60);
    kill(state, "boss");
    assert.deepEqual(bonfireRanking.result(state, {}), result);
  });
});

describe("The campfire", () => {
  it("can be used within 50 px of the player's body, unless an enemy is hunting", () => {
    const state = quietArena();
    Object.assign(state.player, { x: CAMPFIRE.x - 71, y: CAMPFIRE.y });
    assert.deepEqual(run(state, 10, ACTIONS.rest), []);
    state.player.x++;
    const triangle = addEnemy(state, "triangle", 400);
    assert(canRest(state));
    triangle.mode = "chase";
    assert.deepEqual(run(state, 10, ACTIONS.rest), []);
  });

  it("refills health, energy and flasks, and holds the world still", () => {
    const state = quietArena();
    Object.assign(state.player, { health: 1, energy: 2, flasks: 0 });
    const triangle = addEnemy(state, "triangle", 800);
    restAtCampfire(state);
    run(state, 60);
    assert.deepEqual([state.player.health, state.player.energy, state.player.flasks, triangle.x], [100, 100, 5, 1200]);
  });
});

describe("Levels", () => {
  it("cost floor(10 × k^1.5)", () => {
    assert.deepEqual([1, 2, 3, 4, 5, 100].map(levelPrice), [10, 28, 51, 80, 111, 10_000]);
  });

  it("follow the curves for health and damage, and each changes something", () => {
    assert.deepEqual([10, 20, 50, 99].map(all).map(maxHealth), [100, 195, 367, 472]);
    assert.deepEqual([10, 20, 50, 99].map(all).map(fireballDamage), [20, 27, 46, 67]);
    for (let level = 11; level <= 99; level++) {
      for (const effect of [maxHealth, fireballDamage, walkingSpeed, maxEnergy]) {
        assert(effect(all(level)) > effect(all(level - 1)), `${effect.name} at ${level}`);
      }
    }
  });

  it("are bought at the campfire, for exactly their price and no less", () => {
    const state = Object.assign(quietArena(), { experience: 10 + 28 + 51 });
    run(state, 1, levelAction("hp", 11));
    restAtCampfire(state);
    run(state, 1, levelAction("hp", 14));
    assert.deepEqual(state.levels, all(10));
    run(state, 1, levelAction("hp", 12), levelAction("hp", 12), levelAction("hp", 10), levelAction("dex", 11));
    assert.deepEqual([state.levels, state.experience], [{ hp: 12, str: 10, dex: 11 }, 0]);
    assert.deepEqual([totalLevel(state.levels), state.player.health], [4, 119]);
  });
});

describe("Death", () => {
  it("keeps levels and round, and leaves the experience where the player fell", () => {
    const state = Object.assign(quietArena(), { experience: 77, round: 3, levels: all(12) });
    fall(state);
    assert.deepEqual([state.grave, state.experience], [{ x: 400, y: 200, experience: 77 }, 0]);
    run(state, 1, ACTIONS.rise);
    assert.deepEqual([state.levels, state.round, state.player.health, state.enemies], [all(12), 3, 119, []]);
    Object.assign(state.player, { x: 410, y: 210 });
    run(state, 1);
    assert.deepEqual([state.grave, state.experience], [null, 77]);
  });

  it("loses the experience at the next death", () => {
    const state = Object.assign(quietArena(), { experience: 77 });
    fall(state);
    run(state, 1, ACTIONS.rise);
    fall(state);
    assert.deepEqual([state.grave, state.experience], [null, 0]);
  });

  it("is followed by new enemies about a second after rising", () => {
    const state = quietArena();
    fall(state);
    assert(happened("spawned")(run(state, 62, ACTIONS.rise)));
  });
});
