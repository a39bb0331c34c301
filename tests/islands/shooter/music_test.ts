import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { invadersRules } from "../../../engines/shooter/invaders/rules.ts";
import { parseNotes } from "../../../islands/shared/sound/music.ts";
import { SHIP_MUSIC, SKY_MUSIC } from "../../../islands/shooter/invaders/later/music.ts";
import { musicFor } from "../../../islands/shooter/invaders/sound/music.ts";

describe("the music of Invaders", () => {
  const start = () => invadersRules.start({}, 1);

  it("has a tune for the menu, each sky and the motherships, whose voices stay in step for ever", () => {
    const tunes = [musicFor(null), ...SKY_MUSIC, SHIP_MUSIC];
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
