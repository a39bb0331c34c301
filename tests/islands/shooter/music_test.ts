import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { SHIPS } from "../../../engines/shooter/invaders/content/ships.ts";
import { createShip } from "../../../engines/shooter/invaders/foes/mothership.ts";
import { invadersRules } from "../../../engines/shooter/invaders/rules.ts";
import { parseNotes } from "../../../islands/shared/sound/music.ts";
import { musicFor } from "../../../islands/shooter/invaders/later/music.ts";
import { MENU_MUSIC } from "../../../islands/shooter/menu_music.ts";

describe("the music of Invaders", () => {
  const start = () => invadersRules.start({}, 1);

  it("has a tune for the menu, each sky and the motherships, whose voices stay in step for ever", () => {
    const skies = [0, 1, 2, 3].map((sky) => invadersRules.start({ mode: "campaign", sky }, 1));
    const withShip = { ...skies[0], campaign: { ship: createShip(SHIPS.crab) } };
    const tunes = [MENU_MUSIC, ...[...skies, withShip].map(musicFor)];
    assert.equal(new Set(tunes).size, 6);
    for (const { voices } of tunes) {
      for (const bar of voices.flatMap(({ notes }) => notes.split("|"))) assert.equal(parseNotes(bar).length, 8, bar);
      const lengths = voices.map(({ notes }) => parseNotes(notes).length);
      assert(lengths.every((length) => Math.max(...lengths) % length === 0), `${lengths}`);
    }
  });

  it("hurries for the last few invaders, and stops at the end", () => {
    const state = start(), calm = musicFor(state);
    state.formation.invaders.length = 3;
    assert(musicFor(state).beatsPerMinute > calm.beatsPerMinute);
    assert.equal(musicFor({ ...state, over: true }), null);
  });
});
