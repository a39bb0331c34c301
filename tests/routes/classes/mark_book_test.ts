// A teacher and three pupils act at random. Every figure must then agree with a plain recount of what they did.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { withTry } from "../../../engines/maths/marks/mod.ts";
import { DAY_MS } from "../../../routes/_store/table.ts";
import { terms } from "../../../routes/classes/term/tables.ts";
import { paperKeyOf, summarize } from "../../../routes/classes/work/sittings.ts";
import { markRecords, papers, sittings, works } from "../../../routes/classes/work/tables.ts";
import { press } from "../../support/forms.ts";
import { handIn } from "../../support/quiz.ts";
import { createSite } from "../../support/site.ts";
import { makeTerm, setWork, signIn } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

const NAMES = ["Ada", "Bo", "Cy"];
const SKILLS = { "tables-9": "Tables to 9 × 9", "add-20": "Adding across ten" };
const QUESTIONS = 5;

/** A teacher's own questions all start with one key, and a pupil gets the first few of any paper wrong in one way. */
const [FIRST_KEY, WRONG] = [7, 8];
const OWN_TEXT = Array.from(
  { length: QUESTIONS },
  (_, at) => `${at + 1}) How many are in box ${"ABCDE"[at]}? = ${FIRST_KEY}`,
).join("\n");
const rightOf = ({ key }, wrong) =>
  key?.filter((right, place) => right === (place < wrong ? WRONG : FIRST_KEY)).length ?? QUESTIONS - wrong;

const pupil = fc.constantFrom(...NAMES), group = fc.constantFrom("Red", "red", "Blue");
/** One of the latest pieces, so that commands meet on the same work. */
const piece = fc.nat(2);
const pick = ({ works }, index) => works.at(-1 - index % works.length);
const command = (name, parts, check, run) =>
  fc.record(parts).map((given) => ({
    check: (model) => (!given.pupil || model.present.includes(given.pupil)) && check(model, given),
    async run(model, real) {
      real.site.advance(1000);
      await run(model, real, given);
    },
    toString: () => `${name} ${JSON.stringify(given)}`,
  }));
const always = () => true, hasWork = ({ works }) => works.length > 0;
const spelling = ({ groups }, name) => Object.values(groups).find((one) => one.toLowerCase() === name.toLowerCase());
const dateOf = ({ site }) => new Date(site.now()).toISOString().slice(0, 10);
const pathOf = ({ term }, work) => `${term.path}/work/${work.id}`;

const isToDo = ({ toDo, excused }, pupil) => toDo.has(pupil) && !excused.has(pupil);

const answer = command(
  "answer",
  { pupil, piece, wrong: fc.nat(QUESTIONS) },
  (model, { pupil, piece }) => pick(model, piece) && isToDo(pick(model, piece), pupil),
  async (model, real, { pupil, piece, wrong }) => {
    const work = pick(model, piece), device = real.devices[pupil];
    const page = await device.post(`${real.term.link}/work/${work.id}/start`);
    const typed = Array.from({ length: QUESTIONS }, (_, place) => place < wrong ? WRONG : FIRST_KEY);
    await (work.key ? press(device, page, "Submit answers", { answer: typed }) : handIn(device, page, wrong));
    work.toDo.delete(pupil);
    work.tries[pupil] = (work.tries[pupil] ?? 0) + 1;
    work.marks[pupil] = { wrong, right: rightOf(work, wrong), order: model.order++, day: dateOf(real) };
  },
);

const set = command(
  "set",
  { to: fc.option(group, { freq: 2 }), skill: fc.constantFrom(...Object.keys(SKILLS), undefined), own: fc.boolean() },
  (model, { to }) => !to || spelling(model, to),
  async (model, real, { to, skill, own }) => {
    const [title, due, name] = [`W${model.order++}`, dateOf(real), to && spelling(model, to)];
    const fields = {
      ...skill ? { skill } : { text: OWN_TEXT },
      count: QUESTIONS,
      due,
      who: to ? `group:${name}` : "",
      ...!own && { same: "on" },
    };
    const given = model.present.filter((pupil) => !to || model.groups[pupil] === name);
    const id = await setWork(real.teacher, real.term, title, fields);
    model.works.push({
      id,
      title,
      skill,
      opens: due,
      due,
      key: skill ? undefined : Array(QUESTIONS).fill(FIRST_KEY),
      given,
      toDo: new Set(given),
      excused: new Set(),
      tries: {},
      marks: {},
    });
  },
);

const COMMANDS = [
  ...Array(9).fill(answer),
  ...Array(2).fill(set),
  command("regroup", { pupil, group }, always, async (model, { teacher, term }, { pupil, group }) => {
    await teacher.post(`${term.path}/pupils`, { pupil: term.pupils[pupil].id, group });
    model.groups[pupil] = spelling(model, group) ?? group;
  }),
  command(
    "retry",
    { pupil, piece },
    (model, { pupil, piece }) => pick(model, piece)?.marks[pupil],
    async (model, real, { pupil, piece }) => {
      const work = pick(model, piece);
      await real.teacher.post(`${pathOf(real, work)}/pupils/${real.term.pupils[pupil].id}`, {
        after: work.tries[pupil],
      });
      work.toDo.add(pupil);
    },
  ),
  command("remove", { piece }, ({ works }) => works.length > 2, async (model, real, { piece }) => {
    const work = pick(model, piece);
    assert.equal((await real.teacher.post(`${pathOf(real, work)}/remove`)).path, real.term.path);
    model.works.splice(model.works.indexOf(work), 1);
  }),
  command("edit", { piece, days: fc.nat(2) }, hasWork, async (model, real, { piece, days }) => {
    const work = pick(model, piece);
    work.title = `W${model.order++}`;
    work.due = new Date(Date.parse(work.opens) + days * DAY_MS).toISOString().slice(0, 10);
    await press(real.teacher, await real.teacher.get(`${pathOf(real, work)}/edit`), "Save", {
      title: work.title,
      due: work.due,
    });
  }),
  command(
    "excuse",
    { pupil, piece },
    (model, { pupil, piece }) => pick(model, piece)?.given.includes(pupil),
    async (model, real, { pupil, piece }) => {
      const work = pick(model, piece), excused = work.excused.delete(pupil) ? "no" : work.excused.add(pupil) && "yes";
      await real.teacher.post(`${pathOf(real, work)}/pupils/${real.term.pupils[pupil].id}/excuse`, { excused });
    },
  ),
  command(
    "correct",
    { piece, place: fc.nat(QUESTIONS - 1) },
    (model, { piece }) => pick(model, piece)?.key,
    async (model, real, { piece, place }) => {
      const work = pick(model, piece);
      await real.teacher.post(`${pathOf(real, work)}/key`, { place, [`key-${place}`]: WRONG });
      // They all ask the same questions, so a key that is changed is changed in each that had it.
      for (const same of work.key[place] === WRONG ? [] : model.works.filter(({ key }) => key)) {
        same.key[place] = WRONG;
        for (const mark of Object.values(same.marks)) mark.right = rightOf(same, mark.wrong);
      }
    },
  ),
  command(
    "move",
    { pupil },
    ({ present, works }) => present.length === NAMES.length && works.length > 4,
    async (model, real, { pupil }) => {
      const { teacher, term } = real, other = await makeTerm(teacher, ["Di"]);
      await teacher.post(`${term.path}/pupils/${term.pupils[pupil].id}/move`, { to: other.code });
      const there = parse((await teacher.get(`${other.path}/marks.csv`)).text, { bom: true, columns: true });
      assert.equal(there.find(({ Name }) => Name === pupil).Average, percent(marksOf(model.works, pupil)));
      model.present = NAMES.filter((name) => name !== pupil);
      delete model.groups[pupil];
      for (const work of model.works) {
        work.given = work.given.filter((name) => name !== pupil);
        for (const set of [work.toDo, work.excused]) set.delete(pupil);
        delete work.marks[pupil];
      }
    },
  ),
  command("wait", {}, hasWork, (_, { site }) => site.advance(DAY_MS)),
];

const percent = (marks) =>
  marks.length
    ? `${Math.round(marks.reduce((sum, { right }) => sum + right, 0) * 100 / QUESTIONS / marks.length)}%`
    : "";
const marksOf = (works, pupil) =>
  works.flatMap(({ marks, excused }) => !excused.has(pupil) && marks[pupil] || []).sort((one, other) =>
    one.order - other.order
  );

function arrowOf(marks, recent) {
  const split = Math.max(marks.length - recent, 1);
  const change = parseInt(percent(marks.slice(split))) - parseInt(percent(marks.slice(0, split)));
  return change >= 10 ? " ↗" : change <= -10 ? " ↘" : "";
}

async function recount({ works: oldestFirst, groups, present }, { teacher, term, devices }) {
  const read = async (path) => textOf((await teacher.get(term.path + path)).text);
  const table = async (path) => parse((await teacher.get(term.path + path)).text, { bom: true, columns: true });
  const [book, bookRows, skillRows] = [await read("/marks"), await table("/marks.csv"), await table("/skills.csv")];
  const all = oldestFirst.toReversed(), heading = ({ title, opens }) => `${title} (${opens})`;
  for (const [index, pupil] of present.entries()) {
    const marks = marksOf(all, pupil), own = all.filter(({ given }) => given.includes(pupil));
    const late = own.filter((work) => marksOf([work], pupil)[0]?.day > work.due);
    assert.deepEqual(bookRows[index], {
      Name: pupil,
      Group: groups[pupil] ?? "",
      Average: percent(marks),
      ...Object.fromEntries(all.map((work) => [heading(work), percent(marksOf([work], pupil))])),
      Late: late.map(heading).join(" · "),
    });
    const cells = own.map((work) =>
      (percent(marksOf([work], pupil)) || (work.excused.has(pupil) ? "Excused" : "–")) +
      (late.includes(work) ? "*" : "")
    );
    const row = [pupil, (percent(marks) || "–") + arrowOf(marks, 3), ...cells, present[index + 1] ?? "Average"].join(
      " ",
    );
    assert(book.includes(row), `${row} in ${book}`);

    const report = await read(`/pupils/${term.pupils[pupil].id}/report`);
    assert(
      report.includes(`Work finished: ${marks.length} of ${own.filter(({ excused }) => !excused.has(pupil)).length}.`),
      report,
    );
    assert.equal(report.split("% Late").length - 1, late.length);
    assert.equal(report.includes("To practise at home") && marks.every(({ right }) => right === QUESTIONS), false);
    for (const [skill, name] of Object.entries(SKILLS)) {
      const inSkill = marksOf(all.filter((work) => work.skill === skill), pupil).slice(-8);
      assert.equal(skillRows[index][name] ?? "", percent(inSkill.slice(-2)));
      assert(
        inSkill.length === 0 || report.includes(`${name} ${percent(inSkill.slice(-2))}${arrowOf(inSkill, 2)} `),
        report,
      );
    }
    const toDo = (await devices[pupil].get(term.link)).text.match(/(?<=\/work\/)\w+(?=\/start)/g) ?? [];
    assert.deepEqual(toDo.sort(), all.filter((work) => isToDo(work, pupil)).map(({ id }) => id).sort());
  }
  for (const work of all) {
    const { id, given, excused } = work, waiting = given.filter((pupil) => isToDo(work, pupil)).length;
    const figures = [
      `${waiting} Not started 0 Working ${given.length - waiting - excused.size} Finished`,
      ...excused.size > 0 ? [`${excused.size} Excused`] : [],
      percent(NAMES.flatMap((pupil) => marksOf([work], pupil))),
    ].join(" ");
    assert((await read(`/work/${id}`)).includes(figures), figures);
  }
}

/** Each pupil's stored summary is what their sittings and papers give. */
async function rebuild({ site: { store }, term: { code } }) {
  const term = await store.get(terms, [code]), plain = (tries) => JSON.parse(JSON.stringify(tries));
  const byId = (tries) =>
    plain(tries).sort((one, other) => `${one.work}${one.number}` < `${other.work}${other.number}` ? -1 : 1);
  for (const { id: pupilId } of term.pupils) {
    let tries = [];
    for (const { key: [, , workId, number = 1], value } of await store.list(sittings, [code, pupilId])) {
      const id = { pupilId, work: await store.get(works, [code, workId]), number };
      tries = withTry(tries, summarize(term, id, value, await store.get(papers, paperKeyOf(term, id))));
    }
    assert.deepEqual(byId(tries), byId(await store.get(markRecords, [code, pupilId]) ?? []));
  }
}

describe("the mark book", () => {
  it("agrees with a plain recount on its pages, its CSV and its reports, and can be rebuilt", async () => {
    let marksGiven = 0;
    const property = fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 90, size: "max" }), async (commands) => {
      const site = await createSite();
      try {
        site.freeze(Date.UTC(2027, 0, 4, 9));
        const teacher = site.visitor(), term = await makeTerm(teacher, NAMES);
        const devices = Object.fromEntries(NAMES.map((name) => [name, site.visitor()]));
        for (const name of NAMES) await signIn(devices[name], term, name);
        const [model, real] = [{ works: [], groups: {}, present: NAMES, order: 0 }, { site, teacher, term, devices }];
        await fc.asyncModelRun(() => ({ model, real }), commands);
        await recount(model, real);
        await rebuild(real);
        marksGiven += NAMES.flatMap((name) => marksOf(model.works, name)).length;
      } finally {
        await site.close();
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 12, endOnFailure: true });
    assert(marksGiven > 40, `only ${marksGiven} marks were compared`);
  });
});
