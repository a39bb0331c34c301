// What players do. Each action takes `{ tablet, random }` and what its mix has added, and gives the last answer.
import { encodeLog } from "../../../engines/realtime/codec.ts";
import { sliceLog } from "../../../engines/realtime/log.ts";
import { compress, toBase64 } from "../../../engines/realtime/compression.ts";
import { randomToken } from "../../../routes/_shell/visitor/tokens.ts";
import { goldenLog } from "../../support/arcade.ts";
import { islandProps } from "../../support/counting_game.ts";
import { filledIn, hiddenOf, questionsOf, solve } from "../../support/quiz.ts";
import { boardIn, revisionIn, startMatch } from "../../support/tictactoe.ts";
import { beginRound, startLinkMatch } from "../../support/versus.ts";
import { write } from "./ledger.ts";
import { playingName } from "../../support/visitor.ts";

/** Two minutes of play an upload. At one upload in ten actions, that is twelve times what anyone could play. */
const UPLOAD_TICKS = 7200;
const MATCH_TICKS = 30;
const PAGES = ["/", "/tictactoe?moves=519", "/tictactoe?moves=14&hint=1", "/quiz", "/tetris", "/scores", "/me"];
const FROM_HTMX = { "hx-request-type": "partial" };

const UPLOADS = await Promise.all(["/tetris", "/shooter/invaders", "/shooter/bonfire"].map(async (path) => {
  const file = new URL(`../../golden/${path.split("/").at(-1)}-v1.json`, import.meta.url);
  const golden = JSON.parse(await Deno.readTextFile(file)), { version, options, seed, ticks } = golden;
  const log = toBase64(await compress(encodeLog(sliceLog(goldenLog(golden), 0, Math.min(ticks - 1, UPLOAD_TICKS)))));
  return {
    path,
    body: {
      version,
      options,
      seed,
      from: { tick: 0, digest: 0 },
      log,
      compressed: true,
      unrankedBy: "other",
      ended: false,
    },
  };
}));

const turnOf = (page) => Number(Object.fromEntries(hiddenOf(page)).turn);

export function openPage({ tablet, random }) {
  return tablet.get(random.pick(PAGES));
}

export function saveBoard({ tablet, random }) {
  const [slot, moves] = [random.int(1, 5), random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, 2).join("")];
  const read = async () => (await tablet.post("/tictactoe/load", { slot })).path;
  const saved = { name: `slot ${slot}`, value: `/tictactoe?moves=${moves}`, read };
  return write(tablet, saved, () => tablet.post(`/tictactoe/save?moves=${moves}`, { slot }));
}

export async function uploadGame(player) {
  const { tablet, random } = player, { path, body } = random.pick(UPLOADS), id = randomToken();
  const revisions = player.revisions ??= {};
  const read = async () => islandProps((await tablet.get(path)).text).saved?.id;
  const send = () =>
    tablet.postJson(`${path}/runs/${id}`, {
      ...body,
      player: playingName(tablet.cookies),
      replaces: revisions[path] ?? "",
    });
  const answer = await write(tablet, { name: `upload ${path}`, value: id, read }, send);
  revisions[path] = answer.json.revision ?? revisions[path];
  return answer;
}

/** Hands in ten answers, the first two wrong. */
function handInPaper(tablet, kind, page, answers = questionsOf(page).map(solve)) {
  if (page.status !== 200) return page;
  const read = async () => (await tablet.get(page.path)).text.includes("Accuracy: 80%");
  const fields = [...hiddenOf(page), ...answers.map((answer, index) => ["answer", index < 2 ? "9999" : answer])];
  return write(tablet, { name: `${kind} ${page.path}`, value: true, read }, () => tablet.post(page.path, fields));
}

export async function sitQuiz({ tablet }) {
  return handInPaper(tablet, "quiz", await tablet.post("/quiz", { count: 10 }));
}

export function openDesk({ tablet, school }) {
  return tablet.get(school.term.link);
}

export async function doSetWork(player) {
  const { tablet, school: { term, works } } = player, work = works[player.worksBegun++];
  if (!work) return openDesk(player);
  return handInPaper(tablet, "work", await tablet.post(`${term.link}/work/${work.id}/start`), work.answers);
}

/** Answers rightly as htmx does, or first opens the page if there is no question in hand. */
async function answerDrill(player, name, open) {
  const { tablet, [name]: page } = player;
  player[name] = undefined;
  if (!page || questionsOf(page).length === 0) return player[name] = await open();
  const counted = { name, value: turnOf(page) + 1, read: async () => turnOf(await open()) };
  const send = () => tablet.post(page.path, [...filledIn(page), ["ms", "1500"]], FROM_HTMX);
  return player[name] = await write(tablet, counted, send);
}

export function practise(player) {
  const { tablet } = player;
  const open = async () => {
    const today = await tablet.get("/quiz/practice/today");
    return today.status !== 200 || questionsOf(today).length > 0 ? today : tablet.post("/quiz/practice");
  };
  return answerDrill(player, "practice", open);
}

export function playInRoom(player) {
  return answerDrill(player, "room", () => player.tablet.get(player.school.room));
}

export function setMoreWork({ tablet, school: { term } }) {
  const title = randomToken(8), path = `${term.path}/work`;
  const read = async () => (await tablet.get(term.path)).text.includes(title);
  return write(tablet, { name: `teacher ${title}`, value: true, read }, () => tablet.post(path, { title, count: 5 }));
}

export async function moveInMatch({ tablet, friend }) {
  const path = await startMatch(tablet, friend), revision = revisionIn((await tablet.get(path)).text);
  const moved = { name: `match ${path}`, value: "....X....", read: async () => boardIn((await tablet.get(path)).text) };
  return write(tablet, moved, () => tablet.post(path, { revision, square: 4 }));
}

export async function playTetrisMatch({ tablet, friend }) {
  const path = await startLinkMatch(tablet, friend), [device] = await beginRound(tablet, friend, path);
  const read = async () => (await tablet.get(`${path}/news`)).json.sides[0].state.tick;
  return write(tablet, { name: `versus ${path}`, value: MATCH_TICKS, read }, () => device.play(MATCH_TICKS));
}
