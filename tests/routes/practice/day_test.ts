import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { countFacts, NEW_LEARNER, openRound } from "../../../engines/maths/practice/mod.ts";
import { changeClass } from "../../../routes/classes/term/lifetime.ts";
import { terms } from "../../../routes/classes/term/tables.ts";
import { fromStored, fromVersion1, toStored } from "../../../routes/practice/stored_learner.ts";
import { readLearner } from "../../../routes/practice/tables.ts";
import { press } from "../../support/forms.ts";
import { modelPupil, playRound } from "../../support/model_pupil.ts";
import { answer, finishRound, playerIdOf, startRound } from "../../support/practice.ts";
import { questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, setWork, signIn } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

describe("a child's day", () => {
  const site = useSite();
  const learnerOf = (child) => readLearner(site.store, playerIdOf(child));
  async function pupilOf(changes) {
    const [teacher, pupil] = [site.visitor(), site.visitor()];
    const term = await makeTerm(teacher);
    await changeClass(site.store, term.code, changes);
    await signIn(pupil, term, "Ada Bell");
    return { teacher, pupil, term };
  }

  it("asks the age once, and then starts from the home page in one press", async () => {
    const child = site.visitor();
    const asking = await child.get("/quiz/practice");
    assert.match(asking.text, /How old are you\?/);
    await press(child, asking, "Start", { "my-age": 8 });
    await child.post("/quiz/practice", { "my-age": "" });
    assert.equal((await learnerOf(child)).age, 8);
    assert.doesNotMatch((await child.get("/quiz/practice")).text, /How old/);
    assert.equal(questionsOf(await press(child, await child.get("/"), "Today’s round")).length, 1);
    assert.match(textOf((await child.get("/me")).text), /My map: Grade 3 0 of \d+ mastered Up next \w/);
  });

  it("does not ask again a child who gave none, and takes one in the settings", async () => {
    const child = site.visitor();
    await startRound(child);
    assert.doesNotMatch((await child.get("/quiz/practice")).text, /How old/);
    await press(child, await child.get("/quiz/practice/settings"), "Save", { "my-age": 6 });
    assert.partialDeepStrictEqual(await learnerOf(child), { age: 6, withYear: true });
  });

  const mapOf = async (child) => textOf((await child.get("/me")).text).match(/My map: (Grade \d)/)[1];
  const passDays = (days) => site.advance(days * 24 * 60 * 60 * 1000);

  it("makes a child a year older a year after they gave their age", async () => {
    const child = site.visitor(), maps = [];
    await child.post("/quiz/practice", { "my-age": 7 });
    for (const days of [364, 2, 360, 5]) {
      passDays(days);
      await child.post("/quiz/practice", {});
      maps.push(await mapOf(child));
    }
    assert.deepEqual(maps, ["Grade 2", "Grade 3", "Grade 3", "Grade 4"]);
    await press(child, await child.get("/quiz/practice/settings"), "Save", { "my-age": 8 });
    passDays(364);
    assert.equal(await mapOf(child), "Grade 3");
  });

  it("makes a family's child one year older in a year, whether or not the parent moves them up", async () => {
    const [parent, child] = [site.visitor(), site.visitor()];
    const { path } = await parent.post("/teach/family", { "name-0": "Ada", "age-0": 7 });
    const code = path.split("/")[2];
    const ageNow = async () => {
      const [{ id, pin }] = (await site.store.get(terms, [code])).pupils;
      await child.post(`/class/${code}/pupils/${id}`, { pin });
      return mapOf(child);
    };
    for (const days of [183, 183]) {
      assert.equal(await ageNow(), "Grade 2");
      await parent.get(path);
      passDays(days);
    }
    assert.equal(await ageNow(), "Grade 3");
    assert.match((await parent.post(`${path}/move-up`, { year: 0 })).path, /settings$/);
    assert.equal(await ageNow(), "Grade 3");
    await parent.post(`${path}/move-up`, { year: 1 });
    assert.equal(await ageNow(), "Grade 4");
  });

  it("takes a pupil's age and support from their class", async () => {
    const support = { readAloud: true, pictures: true, fewer: true };
    const { pupil } = await pupilOf(({ pupils }) => ({ age: 7, pupils: pupils.map((one) => ({ ...one, support })) }));
    assert.doesNotMatch((await pupil.get("/quiz/practice")).text, /How old/);
    const { text } = await startRound(pupil);
    for (const sign of [/data-reads-aloud/, /class="explanation aid"/, /<progress max="150000"/]) {
      assert.match(text, sign);
    }
    assert.equal((await learnerOf(pupil)).age, 7);
  });

  it("opens the home page with set work, in at most three round trips", async () => {
    const { teacher, pupil, term } = await pupilOf(() => ({ age: 7 }));
    await setWork(teacher, term, "Apples");
    let home;
    assert(await site.countTrips(async () => home = await pupil.get("/")) <= 3);
    assert.match(
      textOf(home.text),
      /Today You have one thing to do\. Apples .*Ultimate Five in a row .*Invaders Bonfire/,
    );
    assert(questionsOf(await press(pupil, home, "Apples")).length > 1);
  });

  it("shows in the report only the facts that were asked", async () => {
    const child = site.visitor();
    await finishRound(child, await answer(child, await startRound(child)));
    const asked = new Set((await learnerOf(child)).round.answers.map(({ id }) => id));
    const squares = [...asked].reduce((sum, id) => sum + (/:(\d+),\1$/.test(id) ? 1 : 2), 0);
    assert.equal((await child.get("/quiz/practice/report")).text.match(/<td class="known"/g).length, squares);
  });

  it("tells which facts of an earlier release's learner were never asked", () => {
    const first = playRound(NEW_LEARNER, modelPupil({ seed: 1, knows: { add: 1, subtract: 1 } }), 100);
    const known = (learner) => countFacts(learner, ["known"]);
    const migrated = (learner) => fromStored(fromVersion1({ ...toStored(learner), presumed: undefined }));
    assert.equal(known(migrated(first)), known(first));
    const later = known(migrated(openRound(first, 101)));
    assert(later >= known(first) && later < Object.keys(first.cards).length * 0.7, `${later}`);
  });
});
