import { Buffer } from "node:buffer";
import { moveInMatch, startMatch } from "../../support/tictactoe.ts";
import { createTablet } from "./tablet.ts";

const MOVES = [4, 0, 8, 2, 1];
const REST_MS = 500;

/** Opens a page's stream on a bare connection, and calls `onNews` for each new version of the page. */
async function watch({ url }, { cookies }, path, onNews) {
  const connection = await Deno.connect({ hostname: url.hostname, port: Number(url.port) });
  const cookie = Array.from(cookies, (pair) => pair.join("=")).join("; "), space = Buffer.allocUnsafe(16_384);
  await connection.write(
    Buffer.from(`GET /live?path=${path} HTTP/1.1\r\nhost: ${url.host}\r\ncookie: ${cookie}\r\n\r\n`),
  );
  (async () => {
    for (let count; (count = await connection.read(space).catch(() => null));) {
      if (space.subarray(0, count).includes("\nid: ")) onNews();
    }
  })();
  return connection;
}

/**
 * Plays moves in a match that `count` different players watch, while someone else asks for page after page. For each
 * move, gives that visitor's longest wait, and how long it took to reach every watcher.
 */
export async function timeWatchedMoves(server, count) {
  const site = { url: new URL(server.url) }, [host, guest, other] = [0, 1, 2].map(() => createTablet(site));
  const path = await startMatch(host, guest), connections = [], moves = [];
  let told = 0;

  async function timeNews(cause) {
    const start = performance.now(), caused = cause();
    let longestMs = 0;
    while (told < count) {
      const askedAt = performance.now();
      if (askedAt - start > 120_000) throw new Error(`only ${told} of ${count} streams were told`);
      await other.get("/tictactoe");
      longestMs = Math.max(longestMs, performance.now() - askedAt);
      await new Promise((done) => setTimeout(done, 5));
    }
    told = 0;
    const reachedMs = performance.now() - start;
    await Promise.all([caused, new Promise((done) => setTimeout(done, REST_MS))]);
    return { longestMs, reachedMs };
  }

  await timeNews(async () => {
    while (connections.length < count) {
      const watcher = createTablet(site);
      await watcher.post("/tictactoe/save?moves=5", { slot: 1 }).finally(watcher.hangUp);
      connections.push(await watch(site, watcher, path, () => told++));
    }
  });
  for (const [turn, square] of MOVES.entries()) {
    moves.push(await timeNews(() => moveInMatch([host, guest][turn % 2], path, square)));
  }
  for (const connection of connections) connection.close();
  for (const tablet of [host, guest, other]) tablet.hangUp();
  return moves;
}
