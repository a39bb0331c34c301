// Spending stars, and saving the games that have modes or a day.
import { encodeLog } from "../../../engines/realtime/codec.ts";
import { toBase64 } from "../../../engines/realtime/compression.ts";
import { emptyLog, sliceLog } from "../../../engines/realtime/log.ts";
import { todayAt } from "../../../routes/_runs/challenges.ts";
import { randomToken } from "../../../routes/_shell/visitor/tokens.ts";
import { OFFERS } from "../../../routes/stars/prices.ts";
import { goldenLog } from "../../support/arcade.ts";
import { textOf } from "../../support/visitor.ts";
import { write } from "../load/ledger.ts";

const [LONG_GAME_TICKS, DAILY_TICKS] = [3600, 120];
const priceOf = (offers) => offers.reduce((sum, { price }) => sum + price, 0);
export const STARS_FOR_EVERYTHING = priceOf(OFFERS);

/** Buys each thing in turn, and then wears them again. One that was not acknowledged is chosen once more. */
export async function spendStars(shopper) {
  const { tablet, chosen } = shopper, { slot, thing } = OFFERS[chosen % OFFERS.length];
  const shelf = async () => (await tablet.get(`/me/stars?shelf=${slot}`)).text;
  const left = {
    name: "stars",
    value: priceOf(OFFERS.slice(chosen + 1)),
    read: async () => Number(textOf(await shelf()).match(/([\d,]+) stars?/)[1].replace(",", "")),
  };
  const read = async () => (await shelf()).match(/name="thing" value="([\w-]*)" aria-pressed="true"/)?.[1];
  const wear = () =>
    write(tablet, { name: `worn ${slot}`, value: thing, read }, () => tablet.post("/me/stars", { slot, thing }));
  await write(tablet, left, wear);
  shopper.chosen++;
}

function longGame(kind, path, file) {
  const golden = JSON.parse(Deno.readTextFileSync(new URL(`../../golden/${file}.json`, import.meta.url)));
  return { ...golden, kind, path, log: sliceLog(goldenLog(golden), 0, LONG_GAME_TICKS) };
}

const LONG_GAMES = [
  longGame("journey", "/shooter/bonfire", "bonfire-v1-journey"),
  longGame("campaign", "/shooter/invaders", "invaders-v1-campaign"),
];

async function upload(tablet, { kind, path, version, options, seed, log }) {
  const id = randomToken(), list = async () => (await tablet.get(`${path}/saves`)).json;
  const { player, saves: [held] } = await list();
  const run = { player, version, options, seed, from: { tick: 0, digest: 0 }, replaces: held?.revision ?? "" };
  const body = { ...run, log: toBase64(encodeLog(log)), unrankedBy: "other", ended: false };
  const read = async () => (await list()).saves.map(({ id, tick }) => `${id} ${tick}`)[0];
  const saved = { name: `${kind} ${path}`, value: `${id} ${log.to}`, read };
  await write(tablet, saved, () => tablet.postJson(`${path}/runs/${id}`, body));
}

/** On the friend's tablet, which has no other mode saved. */
export function uploadLongGame({ friend, random }) {
  return upload(friend, random.pick(LONG_GAMES));
}

export function uploadDaily({ friend, random }) {
  const path = `${random.pick(["/tetris", "/shooter/invaders", "/shooter/bonfire"])}/today`;
  const [options, log] = [{ day: todayAt(Date.now()).day }, { ...emptyLog(), to: DAILY_TICKS }];
  return upload(friend, { kind: "daily", path, version: 1, options, seed: 0, log });
}
