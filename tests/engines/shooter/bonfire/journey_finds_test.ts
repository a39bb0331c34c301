import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ACTIONS, aimAction, moveAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { addBolt } from "../../../../engines/shooter/bonfire/journey/dangers.ts";
import { EMBER_NAMES, EMBERS } from "../../../../engines/shooter/bonfire/journey/finds/kit.ts";
import { addEnemy, FROZEN, LEFT, quietJourney, RIGHT, worldOf } from "../../../support/bonfire_arena.ts";
import { assertNear, happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";

const HOLD = [aimAction(RIGHT), ACTIONS.startFiring], TAP = [...HOLD, ACTIONS.stopFiring];
/** A foe that neither moves nor falls. */
const addPost = (state, gap, y = 200) =>
  addEnemy(state, "beacon", gap, { ...FROZEN, y, health: 9000, maxHealth: 9000 });
const lossOf = (post) => post.maxHealth - post.health;

describe("Journey's weapons", () => {
  it("include a spray of three pellets that reaches a near foe but not a far one", () => {
    const [near, far] = [80, 400].map((gap) => {
      const state = quietJourney({ weapon: "spray" }), post = addPost(state, gap);
      run(state, 60, ...TAP);
      return lossOf(post);
    });
    assertNear(near, 3 * 6);
    assert.equal(far, 0);
  });

  it("include a lance that pierces, and is four times as strong when charged", () => {
    for (const [actions, damage] of [[HOLD, 68], [TAP, 17]]) {
      const state = quietJourney({ weapon: "lance" }), posts = [150, 300, 450].map((gap) => addPost(state, gap));
      run(state, 80, ...actions);
      assert.deepEqual(posts.map(lossOf), [damage, damage, damage]);
    }
  });

  it("include a wheel that hits on its way out and on its way back", () => {
    const state = quietJourney({ weapon: "wheel" }), post = addPost(state, 200);
    run(state, 120, ...TAP);
    assert.deepEqual([lossOf(post), state.fireballs], [50, []]);
  });
});

describe("Journey's embers", () => {
  const SOFT = ["snuffer", "hourglass", "warmth", "bubble", "phoenix"];

  /** The damage done in a busy scene: firing among foes, a hit taken, a flask, a dodge and a kill. */
  function damageWith(weapon, embers) {
    const state = quietJourney({ weapon, embers, walls: [{ x: 660, y: 200, halfWidth: 18, halfHeight: 150 }] });
    const posts = [[140, 200], [130, 140], [125, 265], [215, 150], [215, 262], [-110, 200], [20, 290], [190, 330]]
      .map(([gap, y]) => addPost(state, gap, y));
    addEnemy(state, "small", 70, FROZEN);
    run(state, 500, ...HOLD);
    run(state, 200, aimAction(14));
    addBolt(worldOf(state), "dart", { x: 400, y: 150 }, { x: 0, y: 1 });
    run(state, 60, ACTIONS.stopFiring);
    run(state, 90, ACTIONS.drink);
    run(state, 90, moveAction(RIGHT), ACTIONS.dodge);
    return posts.reduce((sum, post) => sum + lossOf(post), 0);
  }

  it("are at least 24, and each of those that attack adds damage", () => {
    assert(EMBER_NAMES.length >= 24);
    for (const ember of EMBER_NAMES.filter((name) => !SOFT.includes(name) && name !== "daze")) {
      const base = EMBERS[ember].needs ? [EMBERS[ember].needs] : [];
      const helps = (weapon) => damageWith(weapon, [...base, ember]) > damageWith(weapon, base);
      assert(["fireball", "spray", "lance", "wheel"].some(helps), ember);
    }
  });

  function underFire(embers, ticks, ...actions) {
    const state = quietJourney({ embers });
    addBolt(worldOf(state), "dart", { x: 520, y: 200 }, { x: -1, y: 0 });
    return { state, events: run(state, ticks, ...actions) };
  }

  it("guard the player: a snuffer stops a shot, and a bubble takes one hit", () => {
    assert.equal(underFire([], 30, ...TAP).state.player.health, 85);
    assert.equal(underFire(["snuffer"], 30, ...TAP).state.player.health, 100);
    const { state } = underFire(["bubble"], 60);
    assert.equal(state.player.health, 100);
    addBolt(worldOf(state), "dart", state.player, { x: 1, y: 0 });
    run(state, 1);
    assert.equal(state.player.health, 85);
  });

  it("save the player once with a phoenix feather", () => {
    const state = quietJourney({ embers: ["phoenix"] });
    state.player.health = 1;
    addEnemy(state, "triangle", 90);
    runUntil(state, happened("flared"));
    assert.equal(state.player.health, 40);
    assert.deepEqual(ofType(runUntil(state, happened("died")), "flared"), []);
  });

  it("halve the enemies' speed after a dodge through an attack, and not after any other", () => {
    const { state } = underFire(["hourglass"], 16, moveAction(RIGHT), ACTIONS.dodge);
    const triangle = addEnemy(state, "triangle", 500), { x } = triangle;
    run(state, 60, ACTIONS.stand);
    assertNear(x - triangle.x, 133 / 2, 3);
    assert.equal(underFire(["hourglass"], 14, moveAction(LEFT), ACTIONS.dodge).state.journey.slowTicks, 0);
  });

  it("heal for a kill, and stun with every fourth hit", () => {
    const state = quietJourney({ embers: ["warmth", "daze"] });
    state.player.health = 50;
    addEnemy(state, "small", 70, FROZEN);
    const post = addPost(state, 200);
    const events = runUntil(state, () => post.mode === "stagger", ...HOLD);
    assert.deepEqual([state.player.health, ofType(events, "fired").length], [52, 4]);
  });
});
