// Power-ups: how they fall, and what they do.
import { drawInt } from "../../../random.ts";
import { cannonNear } from "./cannon.ts";
import type { Content } from "../content/types.ts";
import type { Events } from "../events.ts";
import { createShields } from "./shields.ts";
import type { Campaign, Gift, Gunner, InvadersState, Point, Powers } from "../state.ts";
import { award, meet } from "../tally.ts";
import { CANNON, FIELD, GIFT } from "../tuning.ts";

export function createPowers({ campaign }: Content): Powers {
  const powers = { rapid: 0, spread: 0, pierce: 0, bubble: 0, graceTicks: 0 };
  if (campaign?.lastingGift) powers[campaign.lastingGift] = GIFT.lastsTicks[campaign.lastingGift];
  return powers;
}

export function countKill(state: InvadersState, content: Content, at: Point, events: Events): void {
  const { campaign } = state;
  if (!campaign || --campaign.killsToGift > 0) return;
  campaign.killsToGift = content.campaign!.killsPerGift;
  dropGift(state, content, at, events);
}

export function dropGift(state: InvadersState, content: Content, at: Point, events: Events): void {
  const { met, gifts } = state.campaign!, choices = content.wave(state.wave)?.gifts ?? [];
  if (choices.length === 0) return;
  const gift = choices.find((gift) => !met.includes(gift)) ?? choices[drawInt(state, 0, choices.length - 1)]!;
  const start = { x: Math.min(Math.max(at.x, GIFT.reach), FIELD.width - GIFT.reach), y: at.y };
  gifts.push({ ...start, gift });
  events?.push({ type: "giftDropped", ...start });
  meet(state, gift, events);
}

export function flyGifts(state: InvadersState, campaign: Campaign, content: Content, events: Events): void {
  const { gifts } = campaign;
  for (let index = gifts.length - 1; index >= 0; index--) {
    const falling = gifts[index]!;
    falling.y += GIFT.speed;
    const gunner = falling.y >= CANNON.topY - GIFT.reach && cannonNear(state, falling.x, GIFT.reach);
    if (gunner || falling.y >= FIELD.groundY) gifts.splice(index, 1);
    if (!gunner) continue;
    events?.push({ type: "giftCaught", ...falling });
    applyGift(state, gunner, falling.gift, events);
    award(state, content, GIFT.points, events);
  }
}

function applyGift(state: InvadersState, { powers }: Gunner, gift: Gift, events: Events): void {
  if (gift === "mend") state.shields = createShields();
  else if (gift !== "nova") powers![gift] = GIFT.lastsTicks[gift];
  else for (const { x, y } of state.bombs.splice(0)) events?.push({ type: "shotsMet", x, y });
}

/** Power-ups run down only while there is something to shoot at. */
export function wearPowers({ powers }: Gunner, { campaign }: Content): void {
  if (!powers) return;
  if (powers.rapid > 0) powers.rapid--;
  if (powers.spread > 0) powers.spread--;
  if (powers.pierce > 0) powers.pierce--;
  if (powers.bubble > 0) powers.bubble--;
  if (powers.graceTicks > 0) powers.graceTicks--;
  if (campaign?.lastingGift) powers[campaign.lastingGift] = GIFT.lastsTicks[campaign.lastingGift];
}
