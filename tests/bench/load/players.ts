// A process that gathers a checkout's own players on a server, since they know its addresses and fields. For each line of
// input they act without thinking for that many seconds; after the last, they look for all that was acknowledged.
import { createInterface } from "node:readline";
import process from "node:process";
import { audit } from "./ledger.ts";

/** Enough that the server is never idle, and too few for it to refuse any, which would change the mix. */
const ACTIONS_AT_ONCE = 48;

const [mixes, mix, count, url] = Deno.args, errors = [], findings = [];
const { gather, actions } = (await import(mixes)).MIXES[mix];
const onAnswer = (_, { status, path }) => status === 200 || errors.push(`${status} ${path}`);
const { players, streams } = await gather({ url: new URL(url) }, Number(count), onAnswer);
const say = (value) => console.log(JSON.stringify(value));
const together = (work) => Promise.all(Array.from({ length: Math.min(ACTIONS_AT_ONCE, count) }, work));
const listening = streams.map(async (stream) => {
  while (await stream.next());
});

say("gathered");
for await (const seconds of createInterface({ input: process.stdin })) {
  const start = performance.now();
  let done = 0;
  await together(async () => {
    while (performance.now() - start < seconds * 1000) {
      const player = players.shift();
      if ((await player.random.pick(actions)(player)).status === 200) done++;
      players.push(player);
    }
  });
  say({ done, seconds: (performance.now() - start) / 1000 });
}

await Promise.all([...streams.map((stream) => stream.close()), ...listening]);
await together(async () => {
  for (let player; (player = players.pop());) {
    findings.push(...await audit(player.tablet).finally(player.tablet.hangUp));
  }
});
say({ errors, written: findings.length, lost: findings.filter(({ lost }) => lost) });
