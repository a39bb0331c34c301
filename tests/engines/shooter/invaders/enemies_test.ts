import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CLASSIC } from "../../../../engines/shooter/invaders/content/classic.ts";
import { PRESS, RELEASE } from "../../../../engines/shooter/invaders/controls.ts";
import { createShields, shieldLeftX } from "../../../../engines/shooter/invaders/player/shields.ts";
import { createFormation } from "../../../../engines/shooter/invaders/waves.ts";
import { fighting, peaceful, play, playUntil, shootAt, standingPixels } from "./setup.ts";

const distinct = (items, key) => new Set(items.map((item) => item[key])).size;
const formationOf = (wave) => createFormation(CLASSIC.wave(wave).squads[0]);
const WHOLE = standingPixels(createShields()[0]);

describe("the formation", () => {
  it("starts as 5 rows of 11", () => {
    const { invaders } = formationOf(1);
    assert.deepEqual([invaders.length, distinct(invaders, "y"), distinct(invaders, "x")], [55, 5, 11]);
  });

  for (const survivors of [55, 20, 1]) {
    it(`takes ${survivors} ticks for a step of ${survivors}`, () => {
      const state = peaceful();
      const { invaders } = state.formation;
      invaders.length = survivors;
      const expected = invaders.map(({ x }) => x + 2);
      play(state, survivors);
      assert.deepEqual(invaders.map(({ x }) => x), expected);
    });
  }

  it("keeps its ranks when one falls in the middle of a step", () => {
    const state = peaceful();
    play(state, 20);
    shootAt(state, state.formation.invaders[3]);
    play(state, 34);
    assert.deepEqual([state.formation.invaders.length, distinct(state.formation.invaders, "x")], [54, 11]);
  });

  it("drops and turns at an edge", () => {
    const state = peaceful();
    const last = state.formation.invaders.at(-1), { y } = last;
    while (last.y === y) play(state, 1);
    assert.deepEqual([last.x, last.y], [228, y + 8]);
    play(state, 55);
    assert.deepEqual([last.x, last.y], [226, y + 8]);
  });

  it("wipes out the shields on its way down, and ends the game at the bottom", () => {
    const state = peaceful();
    playUntil(state, "landed", 30_000);
    assert.deepEqual([state.over, state.lives], [true, 3]);
    assert(state.shields.every((shield) => standingPixels(shield) < WHOLE / 4));
  });
});

describe("enemy fire", () => {
  /** Each bomb of half a minute, with the invader that dropped it. The cannon is kept out of harm's way. */
  function watchBombs(score) {
    const state = Object.assign(fighting(), { score });
    const drops = [];
    let mostInFlight = 0;
    for (let tick = 0; tick < 1800; tick++) {
      state.bombs = state.bombs.filter(({ y }) => y < 220);
      if (play(state, 1).some(({ type }) => type === "bombDropped")) {
        drops.push(structuredClone({ bomb: state.bombs.at(-1), invaders: state.formation.invaders }));
      }
      mostInFlight = Math.max(mostInFlight, state.bombs.length);
    }
    return { drops, mostInFlight };
  }

  it("comes from the lowest of a column, three at most", () => {
    const { drops, mostInFlight } = watchBombs(10_000);
    assert.equal(mostInFlight, 3);
    for (const { bomb, invaders } of drops) {
      assert(invaders.slice(0, 11).some(({ x, y }) => x === bomb.x && bomb.y > y && bomb.y < y + 10));
    }
  });

  it("is partly aimed at the cannon and partly random", () => {
    const bombs = watchBombs(10_000).drops.map(({ bomb }) => bomb);
    const aimed = bombs.filter((bomb) => bomb.aimed), stray = bombs.filter((bomb) => !bomb.aimed);
    assert(aimed.length > 5 && aimed.every(({ x }) => Math.abs(x - 120) <= 9));
    assert(distinct(stray, "x") > 10);
  });

  it("comes more often as the score grows", () => {
    const [early, middle, late] = [0, 1000, 3000].map((score) => watchBombs(score).drops.length);
    assert(early < middle && middle < late, `${early}, ${middle}, ${late}`);
  });
});

describe("the saucer", () => {
  it("crosses about every 25 seconds", () => {
    const state = peaceful();
    for (let crossing = 0, last = 0; crossing < 5; crossing++, last = state.tick) {
      assert.equal(state.saucer, null);
      playUntil(state, "saucerCame");
      const cameAt = state.tick;
      assert(Math.abs((cameAt - Math.max(0, last - 400)) / 60 - 25) <= 2);
      play(state, 400);
    }
  });

  it("is worth 50 to 300", () => {
    const scores = Array.from({ length: 60 }, (_, seed) => {
      const state = Object.assign(peaceful(seed), { saucer: { x: 100, direction: 1 } });
      shootAt(state, { x: 100, y: 20 });
      assert.equal(state.saucer, null);
      return state.score;
    });
    assert.deepEqual([Math.min(...scores), Math.max(...scores)], [50, 300]);
  });
});

describe("the four shields", () => {
  const worn = (state) => state.shields.map((shield) => standingPixels(shield) < WHOLE);

  it("stop the cannon's shots until those have worn a way through", () => {
    const state = Object.assign(peaceful(), { cannonX: shieldLeftX(1) + 12 });
    play(state, 20, [PRESS.fire, RELEASE.fire]);
    assert.deepEqual([state.shot, state.score, worn(state)], [null, 0, [false, true, false, false]]);
    play(state, 1, [PRESS.fire]);
    playUntil(state, "invaderHit", 300);
  });

  it("stop a bomb at every column, and lose a piece to it", () => {
    for (let column = 0; column < 24; column++) {
      const x = shieldLeftX(3) + column;
      const state = Object.assign(peaceful(), { cannonX: x, bombs: [{ x, y: 180, aimed: true }] });
      play(state, 60);
      assert.deepEqual([state.lives, worn(state)], [3, [false, false, false, true]]);
    }
  });

  it("are rebuilt for the next wave", () => {
    const state = peaceful();
    state.shields[0].fill(0);
    state.formation.invaders.length = 1;
    shootAt(state, state.formation.invaders[0]);
    playUntil(state, "waveBegan", 200);
    assert.deepEqual([state.wave, state.shields], [2, createShields()]);
  });
});

describe("each wave", () => {
  it("is faster than the last, starts lower and has another pattern", () => {
    const describeWave = (wave) => {
      const { invaders, stride } = formationOf(wave);
      return { speed: stride / invaders.length, y: invaders[0].y, pattern: invaders.map(({ x }) => x).join() };
    };
    for (let wave = 2; wave <= 60; wave++) {
      const earlier = describeWave(wave - 1), later = describeWave(wave);
      assert(later.speed > earlier.speed && later.y > earlier.y && later.pattern !== earlier.pattern, `wave ${wave}`);
    }
  });
});
