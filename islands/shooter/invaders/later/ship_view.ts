import { SHIPS } from "../../../../engines/shooter/invaders/content/ships.ts";
import type { InvadersState, Ship } from "../../../../engines/shooter/invaders/state.ts";
import { MEDAL_TICKS } from "../../../../engines/shooter/invaders/tuning.ts";
import { BURSTS } from "../drawing/bursts.ts";
import type { Stage } from "../drawing/reactions.ts";
import type { Scene } from "../drawing/scene.ts";
import { drawShip } from "./mothership.ts";

/** A beaten mothership sinks for this long, at this many pixels a tick, and bursts as it goes. */
const SINKING = { ticks: 70, speed: 0.3, burstGapTicks: 8 };

export interface ShipView {
  leaveTrails(state: InvadersState): void;
  draw(scene: Scene): void;
}

/** Shows a wave's mothership, and remembers it once the state has dropped it, so that it can be seen to sink. */
export function createShipView(emit: Stage["emit"]): ShipView {
  let last: { ship: Ship; wave: number } | undefined;

  /** How long the wave's mothership has been sinking, if it is. */
  function sinkingTicks({ phase, phaseTicks, wave }: InvadersState): number | null {
    const ticks = MEDAL_TICKS - phaseTicks;
    return last?.wave === wave && phase === "cleared" && ticks < SINKING.ticks ? ticks : null;
  }

  return {
    leaveTrails(state) {
      const ship = state.campaign?.ship, sunk = sinkingTicks(state);
      ship?.parts.forEach(({ health }, index) => {
        const { x, y } = SHIPS[ship.name].parts[index]!;
        if (health === 0) emit(BURSTS.wreck, ship.x + x, ship.y + y);
      });
      if (sunk !== null && state.tick % SINKING.burstGapTicks === 0) {
        emit(BURSTS.blast, last!.ship.x + 44 * Math.sin(sunk), last!.ship.y + 14 + sunk * SINKING.speed);
      }
    },

    draw(scene) {
      const { campaign, wave } = scene.state, sunk = sinkingTicks(scene.state);
      if (campaign?.ship) {
        last = { ship: campaign.ship, wave };
        drawShip(scene, campaign.ship);
      } else if (sunk !== null) {
        drawShip(scene, { ...last!.ship, y: last!.ship.y + sunk * SINKING.speed }, 0.99 - sunk / SINKING.ticks);
      }
    },
  };
}
