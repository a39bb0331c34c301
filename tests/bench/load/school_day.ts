// One class's day of maths, by players who ask for what a browser would, and keep a stream open wherever it would.
import { COUNTDOWN_MS } from "../../../routes/classes/room/tables.ts";
import { filledIn, handIn } from "../../support/quiz.ts";
import { follow } from "../../support/streams.ts";
import { makeTerm, openRoom, setWork, signIn } from "../../support/term.ts";
import { createVisitor } from "../../support/visitor.ts";

const DAY = { pupils: 30, questions: 10, practised: 40, gameMinutes: 2, gameAnswers: 30 };
/** Pupils come further apart than a teacher's page is pushed, so that each costs a push of their own, as in a real lesson. */
const APART_MS = 700;
const RESULT_MS = 5000;
const FROM_HTMX = { "hx-request-type": "partial" };

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function createDevice(send, origin) {
  const visitor = createVisitor(send, origin);
  let stream;
  async function show(loading) {
    await stream?.close();
    const page = await loading?.(visitor);
    if (page && page.status !== 200) throw new Error(`${page.status} ${page.path}`);
    stream = page?.text.includes('id="live"') ? await follow(send, origin, visitor, page) : undefined;
    return page;
  }
  return { visitor, show, open: (path) => show(() => visitor.get(path)) };
}

async function answer(visitor, page) {
  const next = await visitor.post(page.path, [...filledIn(page), ["ms", "1500"]], FROM_HTMX);
  if (next.status !== 200) throw new Error(`${next.status} ${next.path}`);
  return next;
}

/** Makes a class, and gives each part of its day by name. They are to be played in order. */
export async function prepareDay(send, origin) {
  const teacher = createDevice(send, origin), names = Array.from({ length: DAY.pupils }, (_, at) => `Pupil ${at}`);
  const term = await makeTerm(teacher.visitor, names), pupils = names.map(() => createDevice(send, origin));
  const everyone = (act) => Promise.all(pupils.map((pupil, at) => sleep(at * APART_MS).then(() => act(pupil, at))));
  return {
    [`${DAY.pupils} pupils sign in`]: () =>
      everyone(async (pupil, at) => {
        await pupil.open(term.link);
        await pupil.open(`${term.link}/pupils/${term.pupils[names[at]].id}`);
        await pupil.show((visitor) => signIn(visitor, term, names[at]));
      }),
    async [`A quiz of ${DAY.questions} is set and done, with its results open`]() {
      for (const path of [term.path, `${term.path}/work`]) await teacher.open(path);
      const work = await setWork(teacher.visitor, term, "Quiz", { count: DAY.questions });
      await teacher.open(`${term.path}/work/${work}`);
      const papers = await everyone((pupil) =>
        pupil.show((visitor) => visitor.post(`${term.link}/work/${work}/start`))
      );
      await everyone(async (pupil, at) => {
        await pupil.show((visitor) => handIn(visitor, papers[at], 2));
        await pupil.open(term.link);
      });
      await teacher.open(term.path);
    },
    [`A round of practice, of ${DAY.practised} answers`]: () =>
      everyone(async (pupil) => {
        let page = await pupil.open("/quiz/practice/today");
        for (let count = 0; count < DAY.practised; count++) page = await answer(pupil.visitor, page);
        await pupil.open(term.link);
      }),
    async [`A game of ${DAY.gameMinutes} minutes and ${DAY.gameAnswers} answers, on the projector`]() {
      await teacher.open(`${term.path}/room`);
      const room = await openRoom(teacher.visitor, `${term.path}/room`, { minutes: DAY.gameMinutes });
      await teacher.open(`${room}/projector`);
      await everyone((pupil) => pupil.show((visitor) => visitor.post(`${room}/join`)));
      await teacher.visitor.post(`${room}/start`);
      await sleep(COUNTDOWN_MS);
      const roundMs = DAY.gameMinutes * 60_000, gapMs = roundMs / (DAY.gameAnswers + 2);
      const playing = pupils.map(async ({ visitor }, at) => {
        let page = await sleep(at * gapMs / DAY.pupils).then(() => visitor.get(room));
        for (let count = 0; count < DAY.gameAnswers; count++) {
          [page] = await Promise.all([answer(visitor, page), sleep(gapMs)]);
        }
      });
      await Promise.all([...playing, sleep(roundMs + RESULT_MS)]);
      await Promise.all([teacher, ...pupils].map((device) => device.show()));
    },
  };
}
