// What a run has earned and met.
import type { Content } from "./content/types.ts";
import type { Events } from "./events.ts";
import type { InvadersState } from "./state.ts";

export function award(state: InvadersState, content: Content, points: number, events: Events): void {
  for (const score of content.extraLifeScores) {
    if (state.score < score && state.score + points >= score) gainLife(state, events);
  }
  state.score += points;
}

export function gainLife(state: InvadersState, events: Events): void {
  state.lives++;
  events?.push({ type: "lifeGained" });
}

/** Notes something that a campaign shows, the first time that it does. */
export function meet({ campaign, tick }: InvadersState, id: string, events: Events): void {
  if (!campaign || campaign.met.includes(id)) return;
  campaign.met.push(id);
  campaign.metTick = tick;
  events?.push({ type: "met", id });
}
