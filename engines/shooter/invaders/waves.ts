// How a wave begins, sends its squads and ends.
import type { Content, Squad } from "./content/types.ts";
import type { Events } from "./events.ts";
import { createFlight } from "./foes/glide.ts";
import { createShip } from "./foes/mothership.ts";
import { createShields } from "./player/shields.ts";
import { type Campaign, type Formation, type Invader, type InvadersState, MEDALS } from "./state.ts";
import { award, meet } from "./tally.ts";
import { BONUS, FIELD, FORMATION, GLIDE } from "./tuning.ts";

/** What a mothership launches flies in a formation that begins empty. */
const NO_SQUAD: Squad = { rows: [], motion: "sway", bottomY: 0, pace: 1, direction: 1 };

export function createFormation({ rows, motion, bottomY, pace, direction }: Squad = NO_SQUAD): Formation {
  const count = rows.flat().filter(Boolean).length, invaders: Invader[] = [];
  for (let row = rows.length - 1; row >= 0; row--) {
    const recruits = rows[row]!, y = bottomY - (rows.length - 1 - row) * FORMATION.rowPitch;
    recruits.forEach((recruit, column) => {
      if (!recruit) return;
      const across = (column - (recruits.length - 1) / 2) * FORMATION.columnPitch, order = invaders.length;
      const { species, armoured } = recruit, x = FIELD.width / 2 + across;
      if (motion === "march") return invaders.push({ x, y, species, column, armoured, pose: 0 });
      const flight = createFlight(
        across,
        row,
        column / recruits.length,
        order / count,
        -1 - order * GLIDE.swoopGapTicks,
      );
      invaders.push({ x, y, species, column, armoured, pose: 0, flight });
    });
  }
  const formation = { invaders, next: 0, direction, stride: pace, dropping: false };
  if (motion === "march") return formation;
  const topY = bottomY - (rows.length - 1) * FORMATION.rowPitch;
  return { ...formation, glide: { motion, clock: 0, topY, count: Math.max(count, 1), attackTicks: 1 } };
}

/** Sets the field for `state.wave`. */
export function beginWave(state: InvadersState, content: Content, events: Events): void {
  const { squads, ship, sky = 0, quickTicks = 0 } = content.wave(state.wave)!, { campaign } = state;
  state.shields = createShields();
  if (!content.hasShields) state.shields.forEach((shield) => shield.fill(0));
  state.shot = null;
  if (campaign) {
    Object.assign(campaign, { sky, squad: 0, waveTicks: 0, quickTicks, hurt: false });
    campaign.ship = ship ? createShip(ship) : null;
    meet(state, `sky${sky}`, events);
  }
  sendSquad(state, squads[0], events);
  if (!ship) return;
  events?.push({ type: "shipCame", ship: ship.name });
  meet(state, ship.name, events);
}

function sendSquad(state: InvadersState, squad: Squad | undefined, events: Events): void {
  state.formation = createFormation(squad);
  if (squad) meet(state, squad.motion, events);
  for (const { species, armoured } of state.formation.invaders) {
    meet(state, species, events);
    if (armoured) meet(state, "armour", events);
  }
}

/** Sends the wave's next squad, and says whether it had one. */
export function reinforce(state: InvadersState, content: Content, events: Events): boolean {
  const { campaign } = state, squad = campaign && content.wave(state.wave)!.squads[campaign.squad + 1];
  if (!squad) return false;
  campaign.squad++;
  events?.push({ type: "squadCame" });
  sendSquad(state, squad, events);
  return true;
}

export function awardMedals(state: InvadersState, campaign: Campaign, content: Content, events: Events): void {
  const earned = { cleared: true, unhurt: !campaign.hurt, quick: campaign.waveTicks <= campaign.quickTicks };
  const won = MEDALS.reduce((bits, medal, index) => earned[medal] ? bits | 1 << index : bits, 0);
  campaign.medals.push({ wave: state.wave, won });
  events?.push({ type: "medalsAwarded" });
  award(state, content, MEDALS.filter((medal) => earned[medal]).length * BONUS.medal, events);
}
