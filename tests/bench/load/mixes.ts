// Who plays, and how often they do each thing.
import { formatAnswer, skillQuestions } from "../../../engines/maths/mod.ts";
import { createRandom } from "../../../engines/random.ts";
import { questionsOf } from "../../support/quiz.ts";
import { follow, until } from "../../support/streams.ts";
import { makeTerm, openRoom, setWork, signIn } from "../../support/term.ts";
import { doSetWork, openDesk, openPage, playInRoom, practise, saveBoard, sitQuiz, uploadGame } from "./actions.ts";
import { createTablet } from "./tablet.ts";

const CLASS_SIZE = 30;
const PIECES_OF_WORK = 12;
/** Every third piece of work, from the first, is ten questions of these skills, each with a figure. */
const PICTURED_SKILLS = ["base-ten", "perimeter", "area-squares", "measure-angle"];

const times = (count, action) => Array(count).fill(action);

/** Visitors with no class. */
export function gatherVisitors(site, count, onAnswer) {
  const player = (seed) => ({ tablet: createTablet(site, onAnswer), random: createRandom(seed) });
  return { players: Array.from({ length: count }, (_, seed) => player(seed)), streams: [] };
}

/** Gives the work's id and, where a player could not work them out from the page's text, its answers. */
async function setPiece(teacher, term, index) {
  const title = `Work ${index}`;
  if (index % 3 > 0) return { id: await setWork(teacher, term, title, "count=10") };
  const skill = PICTURED_SKILLS[index / 3], { questions } = skillQuestions([skill], 10, index, { repeat: true });
  const id = await setWork(teacher, term, title, { skill, count: 10, seed: index, same: "on" });
  return { id, answers: questions.map((question) => formatAnswer(question)) };
}

/** Signs these players in to a new class that has work set, and seats them in its game, which the teacher has yet to start. */
export async function formClass(site, players) {
  const teacher = createTablet(site), names = players.map((_, index) => `Pupil ${index}`);
  const term = await makeTerm(teacher, names), works = [];
  while (works.length < PIECES_OF_WORK) works.push(await setPiece(teacher, term, works.length));
  const school = { teacher, term, works, room: await openRoom(teacher, `${term.path}/room`, { minutes: 5 }) };
  for (const [index, player] of players.entries()) {
    await signIn(player.tablet, term, names[index]);
    await player.tablet.post(`${school.room}/join`);
    Object.assign(player, { school, worksBegun: 0, room: undefined, practice: undefined });
  }
  return school;
}

export async function startGames(schools, lastPupil) {
  for (const { teacher, room } of schools) await teacher.post(`${room}/start`);
  await until(async () => questionsOf(await lastPupil.tablet.get(lastPupil.school.room)).length > 0);
}

/** Classes of thirty. Each pupil holds a stream open, and each teacher two: the projector, and the page of some work. */
async function gatherClasses(site, count, onAnswer) {
  const { players, streams } = gatherVisitors(site, count, onAnswer), schools = [];
  for (let first = 0; first < count; first += CLASS_SIZE) {
    schools.push(await formClass(site, players.slice(first, first + CLASS_SIZE)));
  }
  await startGames(schools, players.at(-1));
  const watched = [
    ...players.map(({ tablet, school }) => [tablet, school.room]),
    ...schools.map(({ teacher, room }) => [teacher, `${room}/projector`]),
    ...schools.map(({ teacher, term, works }) => [teacher, `${term.path}/work/${works[1].id}`]),
  ];
  for (const [tablet, path] of watched) {
    streams.push(await follow(fetch, site.url.origin, tablet, await tablet.get(path)));
  }
  return { players, streams };
}

/** A player picks one of `actions` by chance. */
export const MIXES = {
  arcade: { gather: gatherVisitors, actions: [...times(7, openPage), saveBoard, sitQuiz, uploadGame] },
  "arcade-without-uploads": { gather: gatherVisitors, actions: [...times(7, openPage), saveBoard, sitQuiz, () => {}] },
  lessons: {
    gather: gatherClasses,
    actions: [...times(4, practise), ...times(3, playInRoom), ...times(2, openDesk), doSetWork],
  },
};
