import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { PRESS, RELEASE, steerTo } from "../../../../engines/shooter/invaders/controls.ts";
import { peaceful, play, playUntil, shootAt } from "./setup.ts";

let state;
const count = (events, type) => events.filter((event) => event.type === type).length;

describe("the cannon", () => {
  beforeEach(() => void (state = peaceful()));

  it("rolls while a direction is held, and stops at the edges", () => {
    play(state, 10, [PRESS.left]);
    assert.equal(state.cannonX, 105);
    play(state, 200);
    assert.equal(state.cannonX, 11);
    play(state, 200, [RELEASE.left, PRESS.right]);
    assert.equal(state.cannonX, 229);
  });

  it("moves and fires for taps that are shorter than a tick", () => {
    const events = play(state, 5, [PRESS.right, RELEASE.right, PRESS.fire, RELEASE.fire]);
    assert.equal(state.cannonX, 121.5);
    assert.equal(count(events, "fired"), 1);
  });

  it("follows the later of two held directions, and the other again on its release", () => {
    play(state, 10, [PRESS.left, PRESS.right]);
    assert.equal(state.cannonX, 135);
    play(state, 4, [RELEASE.right]);
    assert.equal(state.cannonX, 129);
  });

  it("rolls to a pointer no faster than by key, until a key takes over", () => {
    play(state, 10, [steerTo(160)]);
    assert.equal(state.cannonX, 135);
    play(state, 60);
    assert.equal(state.cannonX, 160);
    play(state, 60, [PRESS.left, RELEASE.left]);
    assert.equal(state.cannonX, 158.5);
  });

  it("has one shot in flight, and fires again while the trigger is held", () => {
    state.cannonX = 11; // under the open sky
    assert.equal(count(play(state, 47, [PRESS.fire]), "fired"), 1);
    assert.equal(count(play(state, 1), "fired"), 1);
  });

  for (const [ticksEarly, shots] of [[5, 1], [6, 0]]) {
    it(`${shots ? "keeps" : "drops"} a press that comes ${ticksEarly} ticks before it can fire`, () => {
      state.cannonX = 11;
      play(state, 47 - ticksEarly, [PRESS.fire, RELEASE.fire]);
      assert.equal(count(play(state, 20, [PRESS.fire, RELEASE.fire]), "fired"), shots);
    });
  }

  it("can shoot down a bomb", () => {
    state.bombs = [{ x: 120, y: 150, aimed: true }];
    play(state, 1, [PRESS.fire, RELEASE.fire]);
    playUntil(state, "shotsMet", 20);
    assert.deepEqual([state.bombs, state.shot], [[], null]);
  });
});

describe("score and lives", () => {
  beforeEach(() => void (state = peaceful()));
  const bombCannon = () => {
    state.bombs = [{ x: state.cannonX, y: 210, aimed: true }];
    playUntil(state, "cannonHit", 20);
  };

  it("gives 10, 10, 20, 20 and 30 points from the bottom row up", () => {
    const points = [];
    for (let row = 0; row < 5; row++) {
      const before = state.score;
      shootAt(state, state.formation.invaders.find(({ column }) => column === 5));
      points.push(state.score - before);
    }
    assert.deepEqual(points, [10, 10, 20, 20, 30]);
  });

  it("takes two hits to kill an armoured invader", () => {
    const [invader] = state.formation.invaders;
    invader.armoured = true;
    shootAt(state, invader);
    assert.deepEqual([state.score, state.formation.invaders.length], [0, 55]);
    shootAt(state, invader);
    assert.deepEqual([state.score, state.formation.invaders.length], [10, 54]);
  });

  it("starts with three lives and gives one more at 1,500 points, once", () => {
    const livesAfterKillAt = (score) => {
      state.score = score;
      shootAt(state, state.formation.invaders[0]);
      return state.lives;
    };
    assert.deepEqual([1480, 1490, 1500, 2990].map(livesAfterKillAt), [3, 4, 4, 4]);
  });

  it("costs a life to be hit, and the formation waits for the next cannon", () => {
    bombCannon();
    const formation = structuredClone(state.formation);
    playUntil(state, "cannonReturned", 100);
    assert.deepEqual([state.lives, state.bombs, state.formation], [2, [], formation]);
  });

  it("stops everything for 50 ms at a hit", () => {
    state.saucer = { x: 100, direction: 1 };
    bombCannon();
    const { x } = state.saucer;
    play(state, 3);
    assert.equal(state.saucer.x, x);
    play(state, 1);
    assert(state.saucer.x > x);
  });

  it("ends the game with the last life, after which nothing changes", () => {
    state.lives = 1;
    bombCannon();
    play(state, 100);
    assert(state.over);
    const end = structuredClone(state);
    play(state, 10, [PRESS.left, PRESS.fire]);
    assert.deepEqual(state, end);
  });
});
