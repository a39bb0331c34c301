import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ACTIONS, aimAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { addRing, addZone } from "../../../../engines/shooter/bonfire/journey/dangers.ts";
import { addEnemy, FROZEN, journeyAt, quietJourney, RIGHT, worldOf } from "../../../support/bonfire_arena.ts";
import { happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";

const SHOOT = [aimAction(RIGHT), ACTIONS.startFiring, ACTIONS.stopFiring];
const wallAt = (x) => ({ walls: [{ x, y: 200, halfWidth: 18, halfHeight: 100 }] });
const hurtIn = (state, ticks) => ofType(run(state, ticks), "hurt").length > 0;

describe("Journey's foes", () => {
  it("each warn for at least half a second, and then hurt a player who stands still", () => {
    for (const kind of ["archer", "warden", "cell", "bud", "burr", "bomber", "mender", "mole", "beacon"]) {
      const state = quietJourney();
      addEnemy(state, kind, 300);
      const events = runUntil(state, happened("hurt"));
      assert(events.at(-1).tick - ofType(events, "woundUp").at(-1).tick >= 30, kind);
    }
  });

  it("find their way round a wall, which stops shots from both sides", () => {
    const state = quietJourney(wallAt(550)), triangle = addEnemy(state, "triangle", 300);
    run(state, 40, ...SHOOT);
    assert.equal(triangle.health, 50);
    assert(hurtIn(state, 400));
    const sheltered = quietJourney(wallAt(550));
    addEnemy(sheltered, "beacon", 300);
    assert(!hurtIn(sheltered, 900));
  });

  it("include a warden, whose shield stops a shot from the front but not from behind or after its charge", () => {
    const loss = (changes) => {
      const state = quietJourney(),
        warden = addEnemy(state, "warden", 100, { mode: "windUp", attack: "bash", ...changes });
      Object.assign(warden, { elapsed: 0, duration: 27 });
      run(state, 15, ...SHOOT);
      return warden.maxHealth - warden.health;
    };
    const [front, back] = [{ facing: { x: -1, y: 0 } }, { facing: { x: 1, y: 0 } }];
    assert.deepEqual([loss(front), loss(back), loss({ ...front, mode: "recover" })], [0, 35, 35]);
  });

  it("include a splitter, which falls into three", () => {
    const state = quietJourney();
    addEnemy(state, "cell", 150, { ...FROZEN, health: 1 });
    run(state, 30, ...SHOOT);
    assert.deepEqual(state.enemies.map(({ kind }) => kind), ["bud", "bud", "bud"]);
  });

  it("include a mender, which gives back 30% of a foe's health", () => {
    const state = quietJourney(), patient = addEnemy(state, "triangle", 250, { ...FROZEN, health: 10 });
    addEnemy(state, "mender", 350);
    runUntil(state, happened("mended"));
    assert.equal(patient.health, 25);
  });

  it("include a mole, which nothing hits while it digs, and a burr, which bounces", () => {
    const state = quietJourney(), mole = addEnemy(state, "mole", 400);
    runUntil(state, () => mole.status.isHidden);
    runUntil(state, () => !mole.status.isHidden, aimAction(RIGHT), ACTIONS.startFiring);
    assert(mole.hits <= 1);
    for (const changes of [{}, wallAt(250)]) {
      const open = quietJourney(changes), burr = addEnemy(open, "burr", 200);
      open.player.graceTicks = 1000;
      runUntil(open, happened("bounced"));
      assert(burr.facing.x > 0.9);
    }
  });

  it("are hurt by every place's hazard", () => {
    for (const [room, kind] of [[1, "spikes"], [5, "icicle"], [9, "lava"], [13, "lightning"]]) {
      const state = journeyAt(room, { waitTicks: 10_000, walls: [] });
      state.player.graceTicks = 10_000;
      const [{ zone }] = ofType(runUntil(state, happened("warned")), "warned");
      const foe = addEnemy(state, "warden", 0, { ...FROZEN, x: zone.x, y: zone.y });
      runUntil(state, happened("erupted"));
      assert.deepEqual([zone.kind, foe.health < foe.maxHealth], [kind, true]);
    }
  });
});

describe("Journey's bosses", () => {
  function attacksOf(state) {
    state.player.graceTicks = 100_000;
    return [...new Set(ofType(run(state, 6000), "woundUp").map(({ attack }) => attack))].sort();
  }

  for (
    const [kind, first, second] of [
      ["square", ["rows", "slam", "slide", "volley"], ["pelt", "skid", "slam"]],
      ["circle", ["ring", "ripple", "roll", "spiral"], ["close", "ripple", "roll", "spiral"]],
      ["star", ["nova", "rays", "starfall", "streaks"], ["nova", "rays", "rim", "starfall", "streaks"]],
    ]
  ) {
    it(`include a ${kind} with four attacks, and others below half health`, () => {
      const state = quietJourney(), boss = addEnemy(state, kind, 200);
      assert.deepEqual(attacksOf(state), first);
      boss.health = boss.maxHealth / 2;
      runUntil(state, happened("transformed"), ACTIONS.startFiring);
      run(state, 1, ACTIONS.stopFiring);
      assert.deepEqual(attacksOf(state), second);
    });
  }

  it("are beaten only when all four of the square's quarters are", () => {
    const state = quietJourney();
    addEnemy(state, "square", 200, { mode: "transform", duration: 1, health: 400 });
    state.bossPhase = 2;
    run(state, 1);
    assert.deepEqual(state.enemies.map(({ kind, health }) => [kind, health]), Array(4).fill(["quarter", 100]));
    const wins = [...state.enemies].map((quarter) => (quarter.health = 0, ofType(run(state, 1), "won").length));
    assert.deepEqual(wins, [0, 0, 0, 1]);
  });

  it("spare a player who is in a ring's gap, or behind a wall when the star flares", () => {
    const ringHurts = (gap) => {
      const state = quietJourney();
      addRing(worldOf(state), { x: 700, y: 200 }, { radius: 50, speed: 300, gap, waitTicks: 0 });
      return hurtIn(state, 120);
    };
    const novaHurts = (changes) => {
      const state = quietJourney(changes);
      addZone(worldOf(state), "nova", { x: 700, y: 200 });
      return hurtIn(state, 200);
    };
    assert.deepEqual([ringHurts({ x: 0, y: 1 }), ringHurts({ x: 1, y: 0 })], [true, false]);
    assert.deepEqual([novaHurts({}), novaHurts(wallAt(550))], [true, false]);
  });
});
