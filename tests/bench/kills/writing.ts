// Kills a server in the middle of every kind of write, starts it again, and looks for all that it acknowledged.
import { createRandom } from "../../../engines/random.ts";
import { openDatabase } from "../../../routes/_store/open.ts";
import { giveStars } from "../../support/stars.ts";
import * as actions from "../load/actions.ts";
import { audit } from "../load/ledger.ts";
import { formClass, gatherVisitors, startGames } from "../load/mixes.ts";
import { createTablet } from "../load/tablet.ts";
import { correctKey, correctMisses, editWork, joinByLink, markOnPaper, movePupil, openOffice } from "./class_writes.ts";
import { spendStars, STARS_FOR_EVERYTHING, uploadDaily, uploadLongGame } from "./player_writes.ts";

const PUPILS = 6;
/** A class's game lasts five minutes, and its set work runs out. */
const CLASS_MS = 90_000;
const MOST_ANSWERS_BEFORE_KILL = 60;
const { saveBoard, sitQuiz, uploadGame, doSetWork, practise, playInRoom, moveInMatch, playTetrisMatch } = actions;
const PUPILS_WRITES = [
  ...[doSetWork, correctMisses, sitQuiz, practise, playInRoom],
  ...[saveBoard, moveInMatch, playTetrisMatch, uploadGame, uploadLongGame, uploadDaily],
];

/** Everyone who writes, each with their `writes`, and all their tablets. */
async function gatherWriters(site, database, random, onAnswer) {
  const tablets = [], newTablet = () => tablets[tablets.push(createTablet(site, onAnswer)) - 1];
  const { players } = gatherVisitors(site, PUPILS, onAnswer);
  for (const player of players) Object.assign(player, { friend: newTablet(), writes: PUPILS_WRITES, random });
  const school = await formClass(site, players);
  await startGames([school], players[0]);
  const [host, shopper] = [newTablet(), newTablet()], office = await openOffice(host, newTablet());
  using opened = await openDatabase(database);
  await giveStars(opened, shopper, STARS_FOR_EVERYTHING);
  const writers = [
    ...players,
    { tablet: school.teacher, school, random, writes: [actions.setMoreWork] },
    { tablet: host, office, random, writes: [editWork, markOnPaper, correctKey, movePupil] },
    { tablet: newTablet(), host, office, random, writes: [joinByLink] },
    { tablet: shopper, chosen: 0, random, writes: [spendStars] },
  ];
  return { writers, tablets: new Set([...tablets, ...writers.map(({ tablet }) => tablet)]), at: performance.now() };
}

/** `serve(database)` starts a server. Gives `{ name, lost }` for each write, and the errors. */
export async function killWhileWriting(serve, folder, kills, seed) {
  const database = `${folder}/writing-${seed}`, random = createRandom(seed), site = {}, findings = [], errors = [];
  let people, countAnswer;
  const onAnswer = (_, { status, path }) => {
    if (status >= 500) errors.push(`${status} ${path}`);
    countAnswer?.();
  };

  async function writeUntilKilled(server) {
    let left = random.int(1, MOST_ANSWERS_BEFORE_KILL), killed;
    countAnswer = () => --left === 0 && (killed = server.stop("SIGKILL"));
    await Promise.all(people.writers.map(async (writer) => {
      try {
        while (!killed) await random.pick(writer.writes)(writer);
      } catch (error) {
        if (!killed) errors.push(error.stack);
      }
      writer.room = writer.practice = undefined;
    }));
    countAnswer = undefined;
  }

  for (let kill = 0; kill <= kills; kill++) {
    const server = await serve(database);
    site.url = new URL(server.url);
    try {
      for (const tablet of people?.tablets ?? []) findings.push(...await audit(tablet));
      if (kill === kills) break;
      if (!people || performance.now() - people.at > CLASS_MS) {
        for (const tablet of people?.tablets ?? []) tablet.hangUp();
        people = await gatherWriters(site, database, random, onAnswer);
      }
      await writeUntilKilled(server);
    } finally {
      await server.stop("SIGKILL");
      for (const tablet of people?.tablets ?? []) tablet.hangUp();
    }
  }
  return { findings, errors };
}
