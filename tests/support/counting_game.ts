// A game with almost no rules, for testing what all real-time games share.
import * as v from "valibot";
import { encodeLog } from "../../engines/realtime/codec.ts";
import { digestLog, emptyLog, recordTick } from "../../engines/realtime/log.ts";
import { toBase64 } from "../../engines/realtime/compression.ts";
import { gameRoutes } from "../../routes/_runs/game_routes.ts";
import { FEATURES } from "../../routes/app.ts";
import { playingName } from "./visitor.ts";

export const POINT = 0, END = 1, WIN = 2;
/** Actions from here up do nothing. */
export const IDLE = 3;

const BOARDS = {
  points: { id: "counting-points", unit: "points" },
  race: { id: "counting-race", unit: "ticks", pauseUnranks: true },
  character: { id: "counting-character", unit: "ticks" },
};

const rulesWorth = (version, worth) => ({
  version,
  actionCount: 300,
  maxActionsPerTick: 4,
  start: (_options, seed) => ({ tick: 0, over: false, seed, score: 0, wonAt: null }),
  tick(state, actions) {
    state.tick++;
    for (const action of actions) {
      if (action === POINT) state.score += worth;
      if (action === END) state.over = true;
      if (action === WIN) state.wonAt ??= state.tick;
    }
  },
});

export const countingRules = rulesWorth(2, 1);

export const counting = {
  game: {
    id: "counting",
    versions: [rulesWorth(1, 1000), countingRules],
    ranking: {
      boards: Object.values(BOARDS),
      boardFor: ({ mode }) => BOARDS[mode] ?? null,
      result({ over, score, tick, wonAt }, { mode }) {
        if (mode === "points") return over ? { value: score, tick } : null;
        return wonAt && { value: wonAt, tick: wonAt };
      },
    },
    defaultOptions: { mode: "points" },
    defaultPreferences: {},
    bindings: {},
    Hud: () => null,
  },
  path: "/counting",
  optionsSchema: v.object({ mode: v.picklist(["points", "race", "character", "free"]), note: v.optional(v.string()) }),
  stateSchema: v.looseObject({ score: v.number() }),
  accent: "tetris",
  script: "routes/_shell/browser/htmx",
  styles: [],
  words: () => ({ title: "Counting", tagline: "Count.", credits: "", controls: {} }),
  describeBoard: ({ id }) => ({ name: id, rule: "" }),
};

/** Options for `useSite`: the whole site, with this game as well. */
export const WITH_COUNTING = { features: [...FEATURES, { games: [counting], routes: () => gameRoutes(counting) }] };

/** The props that a page gives its island. */
export function islandProps(html) {
  return JSON.parse(html.match(/id="arcade-props"[^>]*>([^<]*)</)[1]);
}

/**
 * Takes a ticket, and gives the run as a browser would send it. `prepare(ticks, actionsAt, changes)` lets the time pass
 * and makes the next upload, `send(upload)` sends one, and `play` does both.
 */
export async function startRun(site, visitor, mode = "points", served = counting) {
  const ticket = (await visitor.postJson(`${served.path}/runs`, { player: playingName(visitor.cookies) })).json;
  const run = {
    ...ticket,
    url: `${served.path}/runs/${ticket.id}`,
    from: { tick: 0, digest: 0 },
    replaces: "",
    prepare(ticks, actionsAt = () => [], changes = {}) {
      const { from, replaces, player } = run;
      const log = emptyLog(from.tick);
      while (log.to < from.tick + ticks) recordTick(log, actionsAt(log.to - from.tick, ticks) ?? []);
      site.advance(ticks / 60 * 1000);
      run.reached = { tick: log.to, digest: digestLog(log, from.digest) };
      const rest = { version: 2, options: { mode }, ended: false };
      return { player, from, replaces, log: toBase64(encodeLog(log)), ...rest, ...changes };
    },
    async send(upload) {
      const answer = await visitor.postJson(run.url, upload);
      if (answer.status === 200) run.from = { tick: answer.json.tick, digest: answer.json.digest };
      return answer;
    },
    play: (...how) => run.send(run.prepare(...how)),
  };
  return run;
}

/** Scores a point in every tick, and ends the game in the last. */
export const scoreAndEnd = (tick, ticks) => tick === ticks - 1 ? [POINT, END] : [POINT];

/** Plays a whole ranked game for this many points, and gives its receipt. */
export async function finishWith(site, visitor, points) {
  return (await (await startRun(site, visitor)).play(points, scoreAndEnd)).json;
}
