// How hard and how long Campaign is, for model players.
import { CAMPAIGN } from "../../../engines/shooter/invaders/content/campaign.ts";
import { PRESS } from "../../../engines/shooter/invaders/controls.ts";
import { createRules } from "../../../engines/shooter/invaders/engine.ts";
import { GIFTS } from "../../../engines/shooter/invaders/state.ts";
import { createPlayer } from "../../support/campaign_player.ts";
import { percentile, report } from "../report.ts";

const TICKS_PER_MINUTE = 3600;
/** A model player gives up after this long. */
const PATIENCE_TICKS = 90 * TICKS_PER_MINUTE;
const FEW_DEATHS = 5;

/** Plays until the campaign is won, starting again from the furthest sky after each game over, up to `maxGames` games. */
function playThrough(content, createActions, seed, maxGames) {
  const rules = createRules({ campaign: content }), met = new Set();
  const result = { won: false, ticks: 0, deaths: 0, games: 0, sky: 0, medals: 0, longestLull: 0 };
  while (!result.won && result.games < maxGames && result.ticks < PATIENCE_TICKS) {
    const gameSeed = seed + 1000 * result.games++, events = [];
    const state = rules.start({ mode: "campaign", sky: result.sky }, gameSeed), act = createActions(gameSeed);
    let newsAt = 0;
    while (!state.over && result.ticks + state.tick < PATIENCE_TICKS) {
      rules.tick(state, act(state), events);
      for (const { type, id } of events.splice(0)) {
        if (type === "cannonHit" || type === "landed") result.deaths++;
        // A mothership's core has an attack of its own.
        const news = type === "coreOpened" ? `core ${state.wave}` : id;
        if (news && !met.has(news)) met.add(news), newsAt = state.tick;
      }
      if (result.games === 1) result.longestLull = Math.max(result.longestLull, state.tick - newsAt);
    }
    result.ticks += state.tick;
    result.quickShare ??= state.campaign.medals.filter(({ won }) => won & 4).length /
      (state.campaign.medals.length || 1);
    ({ won: result.won, sky: result.sky } = state.campaign);
  }
  return result;
}

export function reportCampaign(games) {
  const playAll = (content, createActions, maxGames) =>
    Array.from({ length: games }, (_, index) => playThrough(content, createActions, index + 1, maxGames));
  const reacting = (ms) => (seed) => createPlayer(ms, seed);
  const share = (results, test) => Math.round(100 * results.filter(test).length / results.length);
  const median = (results, read) => percentile(results.map(read), 0.5);
  const winsWell = ({ won, deaths }) => won && deaths <= FEW_DEATHS;

  const byReaction = Object.fromEntries([150, 300, 500].map((ms) => [ms, playAll(CAMPAIGN, reacting(ms), Infinity)]));
  const goals = { 150: { wins: "60% or more" }, 300: { minutes: "30 to 45" }, 500: { sky: "most" } };
  for (const [ms, results] of Object.entries(byReaction)) {
    const name = `Campaign, ${ms} ms:`, { wins, minutes, sky } = goals[ms];
    const time = median(results, ({ won, ticks }) => won ? ticks / TICKS_PER_MINUTE : Infinity);
    report(`${name} wins with at most ${FEW_DEATHS} lives lost`, `${share(results, winsWell)}%`, wins);
    report(`${name} median minutes to a first win`, time < Infinity ? time.toFixed(1) : "over 90", minutes);
    report(
      `${name} median lives lost, and games begun`,
      `${median(results, (r) => r.deaths)}, ${median(results, (r) => r.games)}`,
    );
    report(`${name} reaches the second sky`, `${share(results, ({ sky }) => sky > 0)}%`, sky);
    report(`${name} median share of quick waves`, `${Math.round(100 * median(results, (r) => r.quickShare))}%`);
    const lulls = results.map(({ longestLull }) => longestLull / 60);
    const [usual, worst] = [0.5, 1].map((fraction) => percentile(lulls, fraction).toFixed(0));
    report(`${name} longest wait for something new, first game`, `median ${usual} s, worst ${worst} s`, "120 or less");
  }

  const still = playAll(CAMPAIGN, () => ({ tick }) => tick === 0 ? [PRESS.fire] : [], 1);
  report(
    "Campaign: standing still and firing loses in the first sky",
    `${share(still, ({ sky }) => sky === 0)}%`,
    "100%",
  );

  for (const gift of GIFTS) {
    const waves = Array.from({ length: 24 }, (_, index) => CAMPAIGN.wave(index + 1))
      .map((wave) => ({ ...wave, gifts: wave.gifts.filter((other) => other !== gift) }));
    const results = playAll({ ...CAMPAIGN, wave: (number) => waves[number - 1] }, reacting(150), 2);
    const change = share(results, winsWell) - share(byReaction[150], winsWell);
    report(`Campaign, 150 ms: change in those wins without "${gift}"`, `${change} points`, "within 25");
  }
}
