import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { ACTIONS, aimAction, moveAction } from "../../../../../engines/shooter/bonfire/actions.ts";
import { CAMPFIRE } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { parseNotes } from "../../../../../islands/shared/sound/music.ts";
import { contents, later } from "../../../../../islands/shooter/bonfire/download.ts";
import * as laterPart from "../../../../../islands/shooter/bonfire/later/mod.ts";
import { chooseMusic } from "../../../../../islands/shooter/bonfire/later/sound/music.ts";
import { choosePrompt } from "../../../../../islands/shooter/bonfire/ui/prompts.ts";
import { bonfire as words } from "../../../../../routes/_locales/en/bonfire.ts";
import { journey } from "../../../../../routes/_locales/en/journey.ts";
import { addEnemy, journeyAt, LEFT, quietArena, RIGHT } from "../../../../support/bonfire_arena.ts";
import { happened, run, runUntil } from "../../../../support/bonfire_ticks.ts";

const prompt = (state, device = "keyboard") => choosePrompt(state, { words, device, keyName: (name) => `<${name}>` });

describe("Bonfire's prompts", () => {
  before(() => {
    Object.assign(later, laterPart, { words: journey });
    Object.assign(contents, laterPart.CONTENTS);
  });

  it("teach one control at a time, each until it has been tried", () => {
    const state = quietArena();
    assert.equal(prompt(state), "Move with <up> <left> <down> <right>");
    run(state, 1, moveAction(RIGHT));
    assert.match(prompt(state), /^<fire>: .* <autoFire>: /);
    run(state, 1, ACTIONS.stand, ACTIONS.startFiring, ACTIONS.stopFiring);
    assert.match(prompt(state), /<dodge>/);
    assert.match(prompt(state, "touch"), /Press Dodge/);
    run(state, 30, ACTIONS.dodge);
    assert.equal(prompt(state), "");
    state.player.health = 60;
    assert.match(prompt(state), /<drink>/);
    run(state, 1, ACTIONS.drink);
    state.experience = 10;
    assert.equal(prompt(state), words.prompts.spend);
  });

  it("put the more urgent first, and never ask for a roll that cannot be made", () => {
    const state = Object.assign(quietArena(), { deaths: 1, grave: { x: 900, y: 600, experience: 50 } });
    Object.assign(state.tried, { move: true, fire: true });
    assert.equal(prompt(state), words.prompts.recover);
    addEnemy(state, "triangle", 90, { mode: "windUp", duration: 1000 });
    assert.match(prompt(state), /<dodge>/);
    run(state, 100, aimAction(LEFT), ACTIONS.startFiring);
    assert.equal(prompt(state), words.prompts.breathe);
    state.player.health = 10;
    assert.match(prompt(state), /<drink>/);
    state.player.flasks = 0;
    assert.equal(prompt(state), words.prompts.breathe);
  });

  it("lead through a Journey: a new foe's answer, a new weapon, the gate and the next campfire", () => {
    const tried = { move: true, fire: true, drink: true, rest: true, dodge: false };
    const state = Object.assign(journeyAt(2, { wave: 2 }), { tried });
    runUntil(state, happened("met"));
    assert.match(prompt(state), /^Warden: Its shield/);
    Object.assign(state, { marks: [] }).journey.wave = 99;
    assert.doesNotMatch(prompt(state), /Warden/, "once it has gone");
    runUntil(state, happened("cleared"));
    assert.equal(prompt(state), "New weapon: Spray. Touch it to take it");
    state.journey.weapon = "spray";
    assert.equal(prompt(state), journey.gate);
    assert.equal(prompt(Object.assign(journeyAt(4), { tried })), journey.camp);
  });

  it("offer a rest at the campfire, unless an enemy is hunting", () => {
    const state = quietArena();
    Object.assign(state.player, { x: CAMPFIRE.x, y: CAMPFIRE.y });
    run(state, 1, moveAction(RIGHT));
    assert.match(prompt(state), /^<fire>/, "the lesson comes first");
    run(state, 1, ACTIONS.stand, ACTIONS.startFiring, ACTIONS.stopFiring);
    assert.match(prompt(state), /<rest>/);
    addEnemy(state, "small", 300);
    assert.doesNotMatch(prompt(state), /<rest>/);
  });

  it("say why there is no rest, except in the duel with the boss", () => {
    const state = Object.assign(quietArena(), { experience: 10, tried: { move: true, fire: true, dodge: true } });
    Object.assign(state.player, { x: CAMPFIRE.x, y: CAMPFIRE.y });
    addEnemy(state, "small", 300);
    assert.equal(prompt(state), words.prompts.hunted);
    addEnemy(state, "boss", 300);
    assert.equal(prompt(state), "");
  });
});

describe("Bonfire's music", () => {
  it("differs for the menu, the waves and each of the boss's phases", () => {
    const state = quietArena(), tunes = [chooseMusic(null), chooseMusic(state)];
    addEnemy(state, "boss", 300);
    tunes.push(chooseMusic(state), chooseMusic({ ...state, bossPhase: 2 }));
    assert.equal(new Set(tunes.filter(Boolean)).size, 4);
  });

  it("differs for each of Journey's places and each phase of its bosses, and every note of it can be played", () => {
    const tunes = [1, 5, 9, 13].map((room) => chooseMusic(journeyAt(room)));
    for (const room of [7, 11, 15]) {
      for (const bossPhase of [1, 2]) tunes.push(chooseMusic({ ...journeyAt(room), bossPhase }));
    }
    tunes.push(chooseMusic(journeyAt(15, { stage: "won" })));
    assert.equal(new Set(tunes).size, 11);
    for (const { notes } of tunes.flatMap(({ voices }) => voices)) assert(parseNotes(notes).some(Boolean));
  });
});
