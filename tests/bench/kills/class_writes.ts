// What a teacher changes after work was set, and what pupils do besides answering it.
import { randomToken } from "../../../routes/_shell/visitor/tokens.ts";
import { until } from "../../support/other_browsers.ts";
import { handIn, makeClass, questionsOf } from "../../support/quiz.ts";
import { doWork, makeTerm, setWork, signIn, startWork } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";
import { doSetWork } from "../load/actions.ts";
import { write } from "../load/ledger.ts";

const [STAYERS, MOVER] = [["Ada", "Bo", "Cy"], "Mover"];
const SAVED_BOARD = "/tictactoe?moves=51";

/** A teacher's two classes, with work that has been handed in, and a quiz by link. `device` is for their pupils. */
export async function openOffice(tablet, device) {
  const terms = [await makeTerm(tablet, [...STAYERS, MOVER]), await makeTerm(tablet, ["Di"])], [term] = terms;
  await setWork(tablet, term, "Carried", { count: 5, who: `pupil:${term.pupils[MOVER].id}` });
  await signIn(device, term, MOVER);
  await doWork(device, term, "Carried", 1);
  await device.post("/tictactoe/save?moves=51", { slot: 1 });
  const keyed = await setWork(tablet, term, "Keyed", { text: "1 + 2 =" });
  for (const name of STAYERS) {
    await signIn(device, term, name);
    await handIn(device, await startWork(device, term, "Keyed"));
  }
  const other = await setWork(tablet, term, "Other", { count: 20 });
  return { terms, term, device, keyed, other, key: 3, moverIn: term, quiz: await makeClass(tablet) };
}

/**
 * A change of many entries. Acknowledged or not, it must be found whole or not at all, once the next start's upkeep
 * has finished it.
 */
function writeWhole(tablet, { name, before, value, look }, send) {
  const read = () =>
    until(async () => {
      const found = await look();
      return [before, value].includes(found) && found;
    }, name).catch(look);
  tablet.ledger.set(name, { allowed: [before], read });
  return write(tablet, { name, value, read }, send);
}

export function editWork({ tablet, office: { term, other } }) {
  const title = randomToken(8), path = `${term.path}/work/${other}/edit`;
  const read = async () => (await tablet.get(path)).text.match(/name="title"[^>]* value="(\w+)"/)[1];
  return write(tablet, { name: "edit", value: title, read }, () => tablet.post(path, { title }));
}

export function markOnPaper({ tablet, random, office: { term, other } }) {
  const field = `mark-${term.pupils[random.pick(STAYERS)].id}`, mark = `${random.int(0, 20)}`;
  const path = `${term.path}/work/${other}/marks`;
  const read = async () => (await tablet.get(path)).text.match(`name="${field}"[^>]* value="(\\d+)"`)?.[1];
  const send = () => tablet.post(path, { total: 20, [field]: mark });
  return write(tablet, { name: `paper ${field}`, value: mark, read }, send);
}

/** Everyone answered 3, so their marks must follow the key. */
export async function correctKey({ tablet, office }) {
  const path = `${office.term.path}/work/${office.keyed}`, key = office.key === 3 ? 4 : 3;
  const markedBy = (key) => `${key} ${STAYERS.map(() => key === 3 ? "100%" : "0%")}`;
  async function look() {
    office.key = Number(textOf((await tablet.get(`${path}/key`)).text).match(/1 \+ 2 =? ?(\d)/)[1]);
    return `${office.key} ${(await tablet.get(`${path}/results.csv`)).text.match(/\d+%/g)}`;
  }
  const change = { name: "key", before: markedBy(office.key), value: markedBy(key), look };
  await writeWhole(tablet, change, () => tablet.post(`${path}/key`, { place: 0, "key-0": key }));
  office.key = key;
}

/** The pupil must be in one class, with their mark and their saved board. */
export async function movePupil({ tablet, office }) {
  const { terms, device, moverIn: from, term: { pupils } } = office, to = terms.find((term) => term !== from);
  const wholeIn = ({ code }) => `${code} 80% ${SAVED_BOARD}`;
  async function look() {
    const found = [];
    for (const term of terms) {
      const row = (await tablet.get(`${term.path}/marks.csv`)).text.match(`"${MOVER}".*`)?.[0];
      if (!row) continue;
      office.moverIn = term;
      await signIn(device, { ...term, pupils }, MOVER);
      found.push(term.code, row.match(/\d+%/)?.[0], (await device.post("/tictactoe/load", { slot: 1 })).path);
    }
    return found.join(" ");
  }
  const send = () => tablet.post(`${from.path}/pupils/${pupils[MOVER].id}/move`, { to: to.code });
  await writeWhole(tablet, { name: "move", before: wholeIn(from), value: wholeIn(to), look }, send);
  office.moverIn = to;
}

/** `host` is the teacher's tablet, which is asked only when nobody is writing. */
export async function joinByLink({ tablet, host, office: { quiz } }) {
  const name = randomToken(8);
  const rowOf = async () => (await host.get(`${quiz.results}/results.csv`)).text.match(`"${name}".*`)?.[0];
  const joined = { name: `join ${name}`, value: true, read: async () => !!await rowOf() };
  const page = await write(tablet, joined, () => tablet.post(quiz.link, { name }));
  if (page.status !== 200) return;
  const marked = { name: `link-quiz ${name}`, value: true, read: async () => (await rowOf())?.includes('"60%"') };
  await write(tablet, marked, () => handIn(tablet, page, 2));
}

export async function correctMisses(player) {
  const { tablet, school: { term, works } } = player, work = works[player.worksBegun];
  // Work with figures is left to `doSetWork`, which knows its answers.
  if (!work || work.answers) return doSetWork(player);
  player.worksBegun++;
  const marked = await handIn(tablet, await tablet.post(`${term.link}/work/${work.id}/start`), 2);
  const path = marked.text.match(/\/class\/\w+\/work\/\w+\/corrections[^"]*/)[0];
  const page = await tablet.get(path), read = async () => questionsOf(await tablet.get(path)).length;
  // One of the two misses stays wrong, and is asked again.
  await write(tablet, { name: `corrections ${work.id}`, value: 1, read }, () => handIn(tablet, page, 1));
}
