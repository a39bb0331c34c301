import assert from "node:assert/strict";
import { sliceLog } from "../../engines/realtime/log.ts";
import { Act } from "../../engines/tetris/actions.ts";
import { tetrisRules } from "../../engines/tetris/rules.ts";
import { FEATURES } from "../../routes/app.ts";
import { gamesOf } from "../../routes/_runs/served_game.ts";
import { hashToken } from "../../routes/_shell/visitor/tokens.ts";
import { makers } from "../../routes/classes/open/migration.ts";
import { chores } from "../../routes/classes/term/chores.ts";
import { practiceDays } from "../../routes/classes/work/tables.ts";
import { erasures } from "../../routes/classes/term/lifetime.ts";
import { moves } from "../../routes/_shell/visitor/moves.ts";
import { tickets } from "../../routes/_runs/run_tables.ts";
import { goldenLog } from "./arcade.ts";
import { islandProps, startRun } from "./counting_game.ts";
import { filledIn, handIn, makeClass, sitClass } from "./quiz.ts";
import { doWork, makeTerm, openRoom, setWork, signIn, startWork } from "./term.ts";
import { moveInMatch, startMatch } from "./tictactoe.ts";
import { beginRound, startLinkMatch } from "./versus.ts";

export const PUPIL_NAME = "Pupil 李";

export const TERM_NAME = "Réka 王";

/** What a person would type into an empty field, by its name. */
export const TYPED = {
  answer: "7",
  name: "Typed",
  text: "1 + 2 =",
  title: "Typed",
  names: "Typed",
  newName: "Typed",
  pin: "000000",
};

/** Every route of the site, as `{ method, path }`. */
export const ROUTES = FEATURES.flatMap((feature) => feature.routes?.().routes ?? []);

const playerIdOf = (visitor) => hashToken(visitor.cookies.get("players").split("-")[0]);

/** Plays the first `share` of a game's golden record as a ranked run, and gives the run with its next upload. */
export async function playGolden(site, visitor, served, share, name = `${served.game.id}-v1`) {
  const golden = JSON.parse(Deno.readTextFileSync(new URL(`../golden/${name}.json`, import.meta.url)));
  const { version, options, seed } = golden, log = goldenLog(golden);
  const run = await startRun(site, visitor, undefined, served);
  const playerId = playerIdOf(visitor);
  await site.store.set(tickets, [playerId, run.id], { game: served.game.id, issue: { seed, version, at: site.now() } });
  const actionsAt = (tick) => sliceLog(log, run.from.tick + tick, run.from.tick + tick + 1).actions;
  const { status, text } = await run.play(Math.floor(log.to * share), actionsAt, { version, options });
  assert.equal(status, 200, text);
  return { url: run.url, next: run.prepare(1, () => [], { version, options }) };
}

/**
 * Has a few people store one of everything, through the routes. The `owner` saves, plays and teaches; the `friend`
 * sits in their match and holds the high scores; the `pupil` is in their class; the `loner` has one long game saved.
 */
export async function storeEverything(site) {
  const [owner, friend, pupil, loner] = Array.from({ length: 4 }, () => site.visitor());
  await owner.post("/tictactoe/save?start=.X.......&computer=medium&moves=51&you=O", { slot: 2 });
  await owner.post("/tictactoe/five/save?computer=hard&seed=7&moves=h8i9", { slot: 3 });
  const match = await startMatch(owner, friend);
  await moveInMatch(owner, match, 4);
  const tetrisMatch = await startLinkMatch(owner, friend);
  await (await beginRound(owner, friend, tetrisMatch))[0].play(30, () => [Act.hardDrop]);

  const marked = await handIn(owner, await owner.post("/quiz", { count: 5 }), 1);
  const sprint = await owner.post("/quiz/sprint", { seconds: 60 });
  const answerPath = `${sprint.path.split("?")[0]}/answer`;
  await owner.post(answerPath, filledIn(sprint));
  site.advance(61_000);
  await owner.post(answerPath, filledIn(await owner.get(sprint.path)));
  const left = await owner.post("/quiz/sprint", { seconds: 60 });
  await owner.post(`${left.path}/answer`, filledIn(left));
  await handIn(owner, await owner.get("/quiz/practice/multiply"));
  const open = await owner.post("/quiz", { count: 3 });
  const classroom = await makeClass(owner);
  classroom.marked = (await sitClass(pupil, classroom.link, PUPIL_NAME, 2)).path;

  const term = await makeTerm(owner, [TERM_NAME, "Classmate"]);
  const [child, classmate] = [site.visitor(), site.visitor()];
  await signIn(child, term, TERM_NAME);
  await signIn(classmate, term, "Classmate");
  await signIn(site.visitor(), term, "Classmate", term.pupils.Classmate.pin === "0000" ? "1111" : "0000");
  await owner.post(`${term.path}/pupils`, { pupil: term.pupils.Classmate.id, group: "Owls" });
  const work = await setWork(owner, term, "Done", "count=4&skill=tables-9");
  await doWork(child, term, "Done", 2);
  await setWork(owner, term, "Begun", "count=3&same=on");
  const own = await setWork(owner, term, "Own", { text: "1 + 2 =", who: `pupil:${term.pupils.Classmate.id}` });
  const begun = await startWork(child, term, "Begun");
  const running = await openRoom(owner);
  await child.post(`${running}/join`);

  const runs = {};
  for (const served of gamesOf(FEATURES)) {
    runs[served.path] = await playGolden(site, owner, served, 0.5);
    await playGolden(site, friend, served, 1);
  }
  // The golden Tetris game neither ends nor is long enough for its log to be stored in parts.
  const tetris = gamesOf(FEATURES).find(({ path }) => path === "/tetris");
  const marathon = { version: 1, options: { mode: "marathon", level: 1, endless: false } };
  const abandoned = await startRun(site, loner, undefined, tetris);
  const { revision } = (await abandoned.play(1800, () => [], marathon)).json;
  await loner.postJson("/tetris/saves/clear", { player: abandoned.player, revision });
  const dithering = await startRun(site, loner, undefined, tetris);
  await dithering.play(900, () => Array(20).fill(Act.left), marathon);
  await dithering.play(1, () => [], marathon); // which sets the first save aside
  const toppingOut = await startRun(site, friend, undefined, tetris);
  const state = tetrisRules.start(marathon.options, toppingOut.seed);
  while (!state.over) tetrisRules.tick(state, [Act.hardDrop]);
  const replaces = islandProps((await friend.get("/tetris")).text).saved?.revision ?? "";
  await toppingOut.play(state.tick, () => [Act.hardDrop], { ...marathon, replaces });

  const replays = (await site.visitor().get("/scores")).text.match(/(?<=href=")[\w/]+\/replays\/\w+/g);
  // Pages with forms that no route's own address leads to.
  const morePages = [(await owner.post("/tictactoe/match")).path, begun.path, running];
  morePages.push((await owner.post("/tetris/match", { firstTo: 1 })).path);
  morePages.push(
    `${term.path}/work/${own}/key`,
    `${term.link}/work/${work}/corrections?pupil=${term.pupils[TERM_NAME].id}`,
  );
  // A second class with a colleague, on a link of its own, and a family on the friend's device.
  const second = await makeTerm(owner, ["Other"], { apart: "on" });
  await owner.post(`${second.path}/colleague`, { choice: "make" });
  const family = await friend.post("/teach/family", { "name-0": "Child", "age-0": 6 });
  morePages.push(`${second.path}/settings`, `${family.path}/children`);
  morePages.push("/me/stars?shelf=animal", classroom.path, classroom.link, classroom.results);
  // A migrated quiz by link, a day of practice, and changes that were cut short.
  await site.store.set(makers, [playerIdOf(friend), classroom.code], classroom.code);
  await site.store.set(practiceDays, [term.code, term.pupils[TERM_NAME].id], [20_000]);
  await site.store.set(chores, [term.code, "clear", "GONE"], true);
  await site.store.set(moves, [playerIdOf(loner)], hashToken("former"));
  await site.store.set(erasures, [term.code, "GONE"], { playerIds: [hashToken("removed")] });
  const room = await openRoom(owner, `${term.path}/room`);
  await child.post(`${room}/join`);
  await owner.post(`${running}/start`);
  site.advance(4000);
  return {
    term,
    second,
    family,
    work,
    room,
    running,
    child,
    classmate,
    morePages,
    owner,
    friend,
    pupil,
    loner,
    match,
    tetrisMatch,
    marked,
    sprint,
    open,
    classroom,
    runs,
    replays,
  };
}

/** A route's path with the owner's things in place of its parameters. A parameter that it does not know fails the test. */
export function fillPath(path, world) {
  const last = (address) => address.split("?")[0].split("/").at(-1);
  const game = path.replace(/\/(runs|replays)\/.*/, "");
  const values = {
    id: () =>
      last(
        path.startsWith("/tictactoe")
          ? world.match
          : path.startsWith("/tetris")
          ? world.tetrisMatch
          : path.endsWith("answer")
          ? world.sprint.path
          : path.endsWith("retry")
          ? world.marked.path
          : world.open.path,
      ),
    secret: () => world.classroom.secret,
    term: () => (/^\/c\/|^\/classes\//.test(path) ? world.classroom : world.term).code,
    key: () => world.term.secret,
    child: () => world.term.pupils[TERM_NAME].id,
    work: () => world.work,
    room: () => last(world.room),
    weeks: () => 1,
    operator: () => "multiply",
    run: () => last(world.runs[game].url),
    replay: () => last(world.replays.find((replay) => replay.startsWith(game)) ?? world.replays[0]),
    round: () => 1,
    name: () => "icon.svg",
    hash: () => "any",
    species: () => "fox",
    pose: () => "stand",
    slot: () => "blocks",
    part: () => "sprite",
    outfit: () => "1111111",
  };
  return path.replace(/:(\w+)/g, (_, name) => values[name]());
}
