import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { optionsOn } from "../../../../engines/realtime/challenge.ts";
import { ACTIONS, FIRST_CHOICE, moveAction } from "../../../../engines/shooter/bonfire/actions.ts";
import { createChallenge, TWIST_NAMES } from "../../../../engines/shooter/bonfire/challenge.ts";
import { createRules } from "../../../../engines/shooter/bonfire/engine.ts";
import { EMBER_NAMES } from "../../../../engines/shooter/bonfire/journey/finds/kit.ts";
import { WEAPONS } from "../../../../engines/shooter/bonfire/journey/finds/weapons.ts";
import { isOpening, OPENING } from "../../../../engines/shooter/bonfire/journey/opening.ts";
import { ENTRANCE, GATE, STANDS } from "../../../../engines/shooter/bonfire/journey/rooms/layout.ts";
import { roomOf } from "../../../../engines/shooter/bonfire/journey/rooms/places.ts";
import { wallAt } from "../../../../engines/shooter/bonfire/journey/rooms/walls.ts";
import { ROOM_COUNT } from "../../../../engines/shooter/bonfire/journey/state.ts";
import { bonfireRanking } from "../../../../engines/shooter/bonfire/ranking.ts";
import { bonfireRules } from "../../../../engines/shooter/bonfire/rules.ts";
import { bonfireStateSchema } from "../../../../engines/shooter/bonfire/schema.ts";
import { CAMPFIRE, DODGE } from "../../../../engines/shooter/bonfire/tuning.ts";
import { compressState } from "../../../../routes/_runs/checkpoint.ts";
import { addEnemy, journeyAt, quietJourney, RIGHT } from "../../../support/bonfire_arena.ts";
import { happened, ofType, run, runUntil } from "../../../support/bonfire_ticks.ts";
import { createPlayer } from "../../../support/journey_player.ts";

const stored = (state) => v.parse(bonfireStateSchema, JSON.parse(JSON.stringify(state)));
const anyRoom = fc.nat(ROOM_COUNT - 1);

/** A Journey whose fight in this room has just been won. */
function cleared(room, changes) {
  const state = journeyAt(room, { stage: "fight", wave: 99, waitTicks: 1, ...changes });
  run(state, 1);
  return state;
}

function stepOn(state, { x, y }) {
  Object.assign(state.player, { x, y });
  return run(state, 1);
}

describe("a Journey's way", () => {
  it("leads through the gate and one of three embers, and keeps the offer for a player who backs out", () => {
    const state = cleared(1), { offer } = state.journey;
    assert.equal(new Set(offer).size, 3);
    run(state, 1, FIRST_CHOICE);
    assert.deepEqual(state.journey.embers, [], "not before the gate");
    stepOn(state, GATE);
    run(state, 30, ACTIONS.rise);
    assert.deepEqual([state.mode, state.journey.offer], ["fighting", offer]);
    stepOn(state, GATE);
    run(state, 1, FIRST_CHOICE + 2, FIRST_CHOICE);
    assert.deepEqual([state.journey.room, state.journey.embers, state.player.x], [2, [offer[2]], ENTRANCE.x]);
  });

  it("offers no ember twice, none before the one that it needs, and no menu once all are held", () => {
    const others = EMBER_NAMES.filter((name) => !["spark", "halo", "fork"].includes(name));
    assert.deepEqual(cleared(1, { embers: others }).journey.offer.sort(), ["fork", "spark"]);
    const state = cleared(1, { embers: EMBER_NAMES });
    stepOn(state, GATE);
    assert.deepEqual([state.mode, state.journey.room], ["fighting", 2]);
  });

  it("lets a found weapon be taken and put back between fights", () => {
    const state = cleared(2);
    const weapons = ["lance", "spray", "fireball"].map((name) => (stepOn(state, STANDS[name]), state.journey.weapon));
    assert.deepEqual(weapons, ["fireball", "spray", "fireball"]);
  });

  it("waits at a new place's campfire until the player has rested", () => {
    const state = journeyAt(4);
    assert.deepEqual(ofType(run(state, 600), "marked"), []);
    stepOn(state, CAMPFIRE);
    run(state, 1, ACTIONS.rest);
    runUntil(state, happened("marked"), ACTIONS.rise);
    run(state, 1, ACTIONS.rest);
    assert.equal(state.mode, "fighting");
  });

  it("returns to the last campfire after a death, and leaves the experience in the room of the fall", () => {
    const state = Object.assign(journeyAt(6, { embers: ["fork"] }), { experience: 70 }), { walls } = state.journey;
    state.player.health = 1;
    runUntil(state, happened("died"));
    run(state, 1, ACTIONS.rise);
    stepOn(state, state.grave);
    const { room, stage, embers } = state.journey;
    assert.deepEqual([room, stage, embers, state.grave.room, state.experience], [4, "fight", ["fork"], 6, 0]);
    assert.deepEqual(journeyAt(6).journey.walls, walls);
    state.journey.room = 6;
    stepOn(state, state.grave);
    assert.equal(state.experience, 70);
  });

  it("ends at dawn with a result, and goes on as a harder Journey", () => {
    const state = journeyAt(15, { embers: ["fork"], wave: 1 });
    addEnemy(state, "star", 200, { health: 1 });
    runUntil(state, happened("ended"), ACTIONS.startFiring);
    const result = bonfireRanking.result(state);
    assert.deepEqual([state.mode, result.value > 0], ["ending", true]);
    run(state, 1, ACTIONS.rise);
    assert.deepEqual([state.round, state.journey.room, state.journey.embers], [2, 0, []]);
    assert.deepEqual([addEnemy(state, "triangle", 300).health, bonfireRanking.result(state)], [100, result]);
  });

  it("is softer on Gentle, which has a table of its own", () => {
    const [normal, gentle] = [false, true].map((isGentle) => {
      const state = quietJourney({ isGentle }), { health } = addEnemy(state, "triangle", 90);
      return [health, ofType(runUntil(state, happened("hurt")), "hurt")[0].amount];
    });
    assert.deepEqual([normal, gentle], [[50, 18], [35, 6]]);
    const boards = [{ mode: "journey" }, { mode: "gentle" }, {}].map((options) => bonfireRanking.boardFor(options).id);
    assert.deepEqual(boards, ["bonfire-journey", "bonfire-gentle", "bonfire-first-win"]);
  });

  it("brings each kind of foe alone the first time", () => {
    const waves = Array.from({ length: ROOM_COUNT }, (_, room) => roomOf({ room }).waves).flat();
    const kinds = new Set(waves.flatMap(Object.keys));
    assert.equal(kinds.size, 1 + 8 + 4);
    for (const kind of kinds) assert.deepEqual(waves.find((wave) => kind in wave), { [kind]: 1 });
  });

  it("plays its opening alike with and without the part that is downloaded later", () => {
    const partial = createRules({ journey: OPENING });
    for (const mode of ["journey", "gentle"]) {
      const whole = bonfireRules.start({ mode }, 3), opening = partial.start({ mode }, 3);
      for (const act = createPlayer({ reactionMs: 300, seed: 3 }); isOpening(opening);) {
        const actions = act(whole);
        bonfireRules.tick(whole, actions);
        partial.tick(opening, actions);
      }
      assert(whole.journey.kills > 10);
      assert.equal(JSON.stringify(opening), JSON.stringify(whole));
    }
  });
});

describe("any Journey", () => {
  it("has only rooms that can be crossed, with every free spot in reach of a body twice the player's width", () => {
    const STEP = 20, RADIUS = 40, key = (x, y) => y * 2000 + x;
    return fc.assert(
      fc.property(fc.nat(0xffff_ffff), anyRoom, (seed, room) => {
        const { walls } = journeyAt(room, {}, seed).journey, free = new Set();
        for (let x = RADIUS; x <= 1280 - RADIUS; x += STEP) {
          for (let y = RADIUS; y <= 720 - RADIUS; y += STEP) if (!wallAt(walls, x, y, RADIUS)) free.add(key(x, y));
        }
        for (const spot of [ENTRANCE, GATE, CAMPFIRE, ...Object.values(STANDS)]) {
          assert(!wallAt(walls, spot.x, spot.y, RADIUS));
        }
        for (const queue = [key(60, 360)]; queue.length > 0;) {
          const at = queue.pop();
          if (free.delete(at)) queue.push(at - STEP, at + STEP, at - key(0, STEP), at + key(0, STEP));
        }
        assert.equal(free.size, 0);
        assert.equal(walls.length > 0, roomOf({ room }).walls + roomOf({ room }).pillars > 0);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("stays valid and within a save's size under any actions, and plays on from a save as it would have", () => {
    const action = fc.oneof(fc.nat(7), fc.nat(300), fc.nat(bonfireRules.actionCount - 1), fc.constant(FIRST_CHOICE));
    const script = fc.array(fc.array(action, { maxLength: 12 }), { minLength: 100, maxLength: 120 });
    const kit = fc.record({ weapon: fc.constantFrom(...Object.keys(WEAPONS)), embers: fc.subarray(EMBER_NAMES) });
    return fc.assert(
      fc.property(fc.nat(), anyRoom, kit, fc.constantFrom(1, 1, 500), script, (seed, room, kit, round, ticks) => {
        const state = Object.assign(journeyAt(room, { ...kit, stage: "fight" }, seed), { round });
        Object.assign(state.player, { graceTicks: seed % 3 * 3000 });
        state.levels.str = seed % 2 ? 99 : 10;
        let copy = stored(state);
        for (const actions of ticks) {
          for (const each of [state, copy]) run(each, 25, ...actions);
          assert.equal(JSON.stringify(stored(copy)), JSON.stringify(copy = stored(state)));
          assert(!wallAt(state.journey.walls, state.player.x, state.player.y, 0));
        }
        compressState(state);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("leaves enough energy for a dodge while fire is held, with every weapon", () => {
    for (const weapon of Object.keys(WEAPONS)) {
      const state = quietJourney({ weapon }), events = run(state, 1, ACTIONS.startFiring, moveAction(RIGHT));
      for (let tick = 0; tick < 900; tick++) {
        events.push(...run(state, 1));
        assert(state.player.energy >= DODGE.energy, weapon);
      }
      assert(ofType(events, "fired").length >= 12, weapon);
      assert.equal(ofType(run(state, 1, ACTIONS.dodge), "dodged").length, 1);
    }
  });
});

describe("Bonfire's challenge", () => {
  const challenge = createChallenge(bonfireRules);

  it("ends with a score within six minutes under every twist, and gives more for a win", () => {
    TWIST_NAMES.forEach((twist, day) => {
      const [played, idle] = [createPlayer({ reactionMs: 150, seed: day }), () => []].map((act) => {
        const state = bonfireRules.start(optionsOn(challenge, day), day);
        while (!state.over) bonfireRules.tick(state, act(state));
        assert(stored(state).clock <= 6 * 3600 + 200, twist);
        return challenge.result(state).value;
      });
      assert(played > idle, twist);
    });
  });
});
