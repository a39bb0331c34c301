// How hard and how long Journey is, for model players.
import { createRandom } from "../../../engines/random.ts";
import { EMBER_NAMES } from "../../../engines/shooter/bonfire/journey/finds/kit.ts";
import { WEAPONS } from "../../../engines/shooter/bonfire/journey/finds/weapons.ts";
import { placeIndex } from "../../../engines/shooter/bonfire/journey/state.ts";
import { bonfireRules } from "../../../engines/shooter/bonfire/rules.ts";
import { createPlayer } from "../../support/journey_player.ts";
import { percentile, report } from "../report.ts";

const TICKS_PER_MINUTE = 3600;
/** A model player gives up after this long. */
const PATIENCE_TICKS = 90 * TICKS_PER_MINUTE;
const FEW_DEATHS = 5;
const WEAPON_NAMES = Object.keys(WEAPONS);

/**
 * Each game is dealt a weapon to use once it is found, and half of the embers to prefer. Since those are dealt by chance,
 * the games with one of them and the games without can be compared.
 */
function play(mode, habits, seed, isDone = ({ firstWin }) => firstWin) {
  const weapon = WEAPON_NAMES[seed % WEAPON_NAMES.length];
  const liked = createRandom(seed + habits.reactionMs * 1000).shuffle([...EMBER_NAMES]).slice(EMBER_NAMES.length / 2);
  const act = createPlayer({ ...habits, seed, weapon, likes: (ember) => liked.includes(ember) });
  const state = bonfireRules.start({ mode }, seed), events = [], phases = new Set(), lulls = { fresh: 0, all: 0 };
  let newsAt = 0;
  while (!isDone(state) && state.tick < PATIENCE_TICKS) {
    bonfireRules.tick(state, act(state), events);
    for (const { type } of events) {
      // A boss's second phase brings attacks of its own.
      const phase = type === "transformed" && !phases.has(state.journey.room) && phases.add(state.journey.room);
      if (type === "met" || phase) newsAt = state.tick;
    }
    events.length = 0;
    lulls.all = Math.max(lulls.all, state.tick - newsAt);
    if (state.deaths === 0) lulls.fresh = lulls.all;
  }
  const { firstWin, deaths, tick, journey } = state, minutes = firstWin ? tick / TICKS_PER_MINUTE : Infinity;
  return { won: Boolean(firstWin), deaths, minutes, place: placeIndex(journey), lulls, finds: [weapon, ...liked] };
}

export function reportJourney(games) {
  const playAll = (mode, habits, isDone) =>
    Array.from({ length: games }, (_, at) => play(mode, habits, at + 1, isDone));
  const share = (results, test) => Math.round(100 * results.filter(test).length / results.length);
  const median = (results, read) => percentile(results.map(read), 0.5);
  const winsWell = ({ won, deaths }) => won && deaths <= FEW_DEATHS;
  const isPastFirstPlace = ({ journey }) => placeIndex(journey) > 0;

  const goals = { 150: { wins: "60% or more" }, 300: { minutes: "30 to 45" }, 500: { gentle: "most" } };
  const all = [150, 300, 500].flatMap((reactionMs) => {
    const results = playAll("journey", { reactionMs }), name = `Journey, ${reactionMs} ms:`, goal = goals[reactionMs];
    report(`${name} wins with at most ${FEW_DEATHS} deaths`, `${share(results, winsWell)}%`, goal.wins);
    report(`${name} median minutes to a first win`, median(results, ({ minutes }) => minutes).toFixed(1), goal.minutes);
    report(`${name} median deaths`, median(results, ({ deaths }) => deaths));
    for (const [span, label] of [["fresh", "before any death"], ["all", "deaths included"]]) {
      const [usual, worst] = [0.5, 1].map((at) =>
        percentile(results.map(({ lulls }) => lulls[span] / 60), at).toFixed(0)
      );
      report(`${name} longest wait for something new, ${label}`, `median ${usual} s, worst ${worst} s`, "120 or less");
    }
    const gentle = playAll("gentle", { reactionMs }, (state) => isPastFirstPlace(state) || state.deaths > 0);
    report(
      `${name} reaches the second place on Gentle, with no death`,
      `${share(gentle, ({ place }) => place > 0)}%`,
      goal.gentle,
    );
    return results;
  });

  const still = playAll(
    "journey",
    { reactionMs: 150, standsStill: true },
    (state) => isPastFirstPlace(state) || state.deaths > 0,
  );
  report(
    "Journey: standing still and firing loses in the first place",
    `${share(still, ({ place, deaths }) => place === 0 && deaths > 0)}%`,
    "100%",
  );

  const effectOf = (find) =>
    share(all.filter(({ finds }) => finds.includes(find)), winsWell) -
    share(all.filter(({ finds }) => !finds.includes(find)), winsWell);
  for (const weapon of WEAPON_NAMES) {
    report(
      `Journey, all three players: change in those wins with the ${weapon}`,
      `${effectOf(weapon)} points`,
      "within 25",
    );
  }
  const embers = EMBER_NAMES.toSorted((one, other) => effectOf(one) - effectOf(other));
  for (const [end, ember] of [["worst", embers[0]], ["best", embers.at(-1)]]) {
    report(
      `Journey, all three players: the same for the ${end} ember, "${ember}"`,
      `${effectOf(ember)} points`,
      "within 25",
    );
  }
}
