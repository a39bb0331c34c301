import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import * as v from "valibot";
import { optionsOn, seedByDay } from "../../../../engines/realtime/challenge.ts";
import { invadersChallenge } from "../../../../engines/shooter/invaders/challenge.ts";
import { CAMPAIGN, CAMPAIGN_WAVES } from "../../../../engines/shooter/invaders/content/campaign.ts";
import { SHIPS } from "../../../../engines/shooter/invaders/content/ships.ts";
import { PARTNER_OFFSET, PRESS } from "../../../../engines/shooter/invaders/controls.ts";
import { launchMissile } from "../../../../engines/shooter/invaders/foes/bombs.ts";
import { invadersRules as rules, pairRules } from "../../../../engines/shooter/invaders/rules.ts";
import { invadersStateSchema } from "../../../../engines/shooter/invaders/schema.ts";
import { GIFTS, MOTIONS, SHIP_NAMES, SPECIES_NAMES } from "../../../../engines/shooter/invaders/state.ts";
import { CANNON, FIELD, GIFT, GLIDE, SHIP } from "../../../../engines/shooter/invaders/tuning.ts";
import { beginWave, createFormation } from "../../../../engines/shooter/invaders/waves.ts";
import { compressState } from "../../../../routes/_runs/checkpoint.ts";
import { createPlayer } from "../../../support/campaign_player.ts";
import { play, playUntil, standingPixels } from "./setup.ts";

function atWave(wave, { seed = 1, players } = {}) {
  const state = Object.assign(rules.start({ mode: "campaign", sky: 0, players }, seed), { wave });
  beginWave(state, CAMPAIGN, undefined);
  return state;
}

/** A fight against one row of these species, which have taken their places and drop no ordinary bombs. */
function facing(...species) {
  const state = Object.assign(atWave(1), { phase: "fighting", bombReloadTicks: 1e9 });
  const rows = [species.map((species) => ({ species, armoured: false }))];
  state.formation = createFormation({ rows, motion: "sway", bottomY: 60, pace: 0, direction: 1 });
  play(state, GLIDE.swoopTicks + 20);
  return state;
}

function shoot(state, { x, y }, pierces = false) {
  state.campaign.shots.push({ x, y: y + 8, speedX: 0, pierces });
  return play(state, 1).map(({ type }) => type);
}

function give(state, gift) {
  state.campaign.gifts.push({ gift, x: state.cannonX, y: CANNON.topY });
  play(state, 1);
}

function strike(state, x) {
  launchMissile(state, "orb", x, CANNON.topY - 2, 0, 1);
  play(state, 1);
}

const speciesIn = (state) => state.formation.invaders.map(({ species }) => species);

describe("Campaign", () => {
  it("has four skies of six waves, and shows every invader, motion, mothership and power-up on the way to a win", () => {
    const ships = CAMPAIGN_WAVES.flatMap(({ ship, sky }, index) => ship ? [[index + 1, sky]] : []);
    assert.deepEqual(ships, [[6, 0], [12, 1], [18, 2], [24, 3]]);
    const state = atWave(1), act = createPlayer(150, 1);
    while (!state.over) rules.tick(Object.assign(state, { lives: 3 }), act(state));
    const { won, met, medals } = state.campaign;
    assert.deepEqual([won, medals.length], [true, 24]);
    assert.deepEqual([...SPECIES_NAMES, ...MOTIONS, ...SHIP_NAMES, ...GIFTS].filter((id) => !met.includes(id)), []);
  });

  it("starts a later sky at its first wave, with a life for each mothership before it", () => {
    const { wave, lives, score } = rules.start({ mode: "campaign", sky: 2 }, 1);
    assert.deepEqual([wave, lives, score], [13, 5, 0]);
  });

  it("sends a hawk down the line that it showed, so that stepping aside is enough", () => {
    for (const [step, lives] of [[0, 2], [20, 3]]) {
      const state = facing("hawk");
      playUntil(state, "woundUp");
      state.cannonX += step;
      play(state, GLIDE.windUpTicks + 90);
      assert.equal(state.lives, lives);
    }
  });

  it("splits a jelly in two", () => {
    const state = facing("jelly");
    shoot(state, state.formation.invaders[0]);
    assert.deepEqual([speciesIn(state), state.score], [["drop", "drop"], 30]);
  });

  it("lets a warden shield its neighbour until it falls", () => {
    const state = facing("grub", "warden", "grub"), [grub, warden] = state.formation.invaders;
    assert.deepEqual([grub, warden, grub].map((target) => shoot(state, target)[0]), [
      "deflected",
      "invaderHit",
      "invaderHit",
    ]);
  });

  it("has a toad drop a bomb that hits a cannon which an ordinary one would miss", () => {
    const state = facing("toad");
    state.cannonX = playUntil(state, "attacked").x + CANNON.halfWidth + 5;
    state.shields.forEach((shield) => shield.fill(0));
    playUntil(state, "cannonHit", 300);
  });

  it("lets shots through a ghost only while it has faded", () => {
    const state = facing("ghost"), [ghost] = state.formation.invaders;
    state.tick = 200;
    assert(!shoot(state, ghost).includes("invaderHit"));
    state.tick = 260;
    assert(shoot(state, ghost).includes("invaderHit"));
  });

  it("has a smith armour its three nearest neighbours, but no other smith", () => {
    const state = facing("grub", "grub", "grub", "smith", "smith", "grub"), { invaders } = state.formation;
    invaders[3].flight.windUp = 1;
    invaders[4].flight.windUp = 0;
    play(state, 1);
    assert.deepEqual(invaders.map(({ armoured }) => armoured), [false, true, true, false, false, true]);
  });

  for (const [index, name] of SHIP_NAMES.entries()) {
    it(`opens the ${name}'s core once its other parts are shot off, and gives a life for it`, () => {
      const state = atWave(6 * index + 6), { ship } = state.campaign, [core, ...parts] = SHIPS[name].parts;
      while (ship.age < SHIP.arrivalTicks) play(state, 1);
      Object.assign(state, { saucerWaitTicks: 1e9 }).powers.graceTicks = 1e9;
      const hit = ({ x, y }) => (state.hitStopTicks = 0, shoot(state, { x: ship.x + x, y: ship.y + y }));
      assert(hit(core).includes("deflected"));
      for (const part of [...parts, core]) {
        for (let shot = 0; shot < part.health; shot++) (state.formation.invaders = []), hit(part);
      }
      assert.deepEqual([state.campaign.ship, state.lives], [null, 4]);
    });
  }

  it("fires 3 shots a second, 6 with rapid fire and 9 with spread", () => {
    const shots = [undefined, "rapid", "spread"].map((gift) => {
      const state = facing("grub"), seen = new Set();
      state.cannonX = 12;
      if (gift) give(state, gift);
      for (let tick = 0; tick < 60; tick++) {
        play(state, 1, [PRESS.fire]);
        state.campaign.shots.forEach((shot) => seen.add(shot));
      }
      return seen.size;
    });
    assert.deepEqual(shots, [3, 6, 9]);
  });

  it("sends a piercing shot through a warden's shield, and on", () => {
    const state = facing("grub", "warden");
    shoot(state, state.formation.invaders[0], true);
    assert.deepEqual([speciesIn(state), state.campaign.shots.length], [["warden"], 1]);
  });

  it("lets a bubble take one hit while it lasts", () => {
    for (const [wait, lives] of [[GIFT.lastsTicks.bubble - 3, 3], [GIFT.lastsTicks.bubble, 2]]) {
      const state = facing("grub");
      give(state, "bubble");
      play(state, wait);
      strike(state, state.cannonX);
      assert.deepEqual([state.lives, state.powers.bubble], [lives, 0]);
    }
  });

  it("mends the shields, and clears the sky with a nova", () => {
    const state = facing("grub"), whole = standingPixels(state.shields[0]);
    state.shields[0].fill(0);
    launchMissile(state, "orb", 10, 10, 0, 1);
    give(state, "mend");
    assert.deepEqual([standingPixels(state.shields[0]), state.bombs.length], [whole, 1]);
    give(state, "nova");
    assert.deepEqual(state.bombs, []);
  });

  it("gives 100 points for each of a wave's medals: cleared, unhurt and quick", () => {
    for (const [hurt, late, won, score] of [[false, 0, 7, 300], [true, 0, 5, 200], [false, 1, 3, 200]]) {
      const state = facing();
      Object.assign(state, { phase: "fighting", score: 0 });
      Object.assign(state.campaign, { hurt, waveTicks: state.campaign.quickTicks + late, medals: [] });
      play(state, 1);
      assert.deepEqual([state.campaign.medals[0].won, state.score], [won, score]);
    }
  });

  it("moves each of two cannons by its own actions, and takes either's hit from the same lives", () => {
    const state = atWave(1, { players: 2 }), { partner } = state.campaign;
    play(state, 10, [PRESS.left, PRESS.right + PARTNER_OFFSET]);
    assert.deepEqual([state.cannonX, partner.cannonX], [66 - 15, 174 + 15]);
    state.phase = "fighting";
    strike(state, partner.cannonX);
    assert.deepEqual([state.lives, state.campaign.partnerHit], [2, true]);
  });

  it("stays valid, small and on the field in any wave, whatever is pressed, and plays the same after a save", async () => {
    const action = fc.oneof(fc.nat(5), fc.constant(PRESS.fire), fc.nat(pairRules.actionCount - 1));
    const move = fc.tuple(fc.array(action, { maxLength: 16 }), fc.integer({ min: 1, max: 120 }));
    const setUp = fc.record({ seed: fc.nat(), players: fc.constantFrom(1, 2) });
    for (let wave = 1; wave <= CAMPAIGN_WAVES.length; wave++) {
      const game = fc.property(setUp, fc.array(move, { minLength: 25, maxLength: 30 }), (options, moves) => {
        const straight = Object.assign(atWave(wave, options), { lives: 50 });
        let resumed = structuredClone(straight);
        for (const [actions, ticks] of moves) {
          for (let tick = 0; tick < ticks; tick++) rules.tick(straight, tick === 0 ? actions : []);
          play(resumed, ticks, actions);
          resumed = v.parse(invadersStateSchema, JSON.parse(JSON.stringify(resumed)));
          assert(compressState(resumed).length < 8000);
          const settled = resumed.formation.invaders.filter(({ flight }) => !flight || flight.age >= GLIDE.swoopTicks);
          assert.deepEqual(settled.filter(({ x }) => x < FIELD.margin || x > FIELD.width - FIELD.margin), []);
        }
        assert.equal(JSON.stringify(resumed), JSON.stringify(v.parse(invadersStateSchema, straight)));
      });
      await fc.assert(game, { seed: wave, numRuns: 2 });
    }
  });
});

describe("Today's challenge in Invaders", () => {
  const daily = seedByDay(invadersChallenge.versions[0]);

  it("follows from the day alone, and is over within five minutes for a player who fires or does nothing", () => {
    for (let day = 0; day < invadersChallenge.twists.length; day++) {
      const options = optionsOn(invadersChallenge, day);
      assert.deepEqual(daily.start(options, 1), daily.start(options, 2));
      assert.notDeepEqual(daily.start(options, 1).random, daily.start({ ...options, day: day + 6 }, 1).random);
      for (const act of [createPlayer(500, day), () => []]) {
        const state = daily.start(options, 0);
        while (!state.over && state.tick < 18_000) daily.tick(state, act(state));
        assert(state.over && v.is(invadersStateSchema, state), options.twist);
      }
    }
  });
});
