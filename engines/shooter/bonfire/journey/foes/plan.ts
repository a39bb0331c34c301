// Journey's foes all follow one cycle: walk, wind up, attack, recover. A plan says how each does it.
import { drawInt } from "../../../../random.ts";
import { attackOf, type AttackTiming, type Behaviour, type Foe, foeOf, type World } from "../../content.ts";
import { dealAttack, type Deck, enterMode, face, hasFixedAim, lunge, startLunge, windUp } from "../../foes/attacks.ts";
import { transformIfDue } from "../../foes/boss.ts";
import { advance, distance } from "../../geometry.ts";
import type { Attack, Enemy } from "../../state.ts";
import { hasSight } from "../rooms/walls.ts";

export interface Move extends AttackTiming {
  /** As the wind-up begins. */
  begin?: Behaviour;
  /** In each tick until the aim is fixed. Without it, the foe faces the player. */
  aim?: Behaviour;
  /** As the wind-up ends. */
  strike?: Behaviour;
  /** In each tick of the attack. Without it, a move with a distance lunges. */
  during?: Behaviour;
}

export interface Plan extends Omit<Foe, "act"> {
  /** How long it walks between attacks, at least. Up to half as much again is added by chance. */
  restTicks: number;
  walk: Behaviour;
  /** The attack to make now, if any. */
  choose(world: World, enemy: Enemy): Attack | false;
  /** As a boss's transformation ends. */
  onChanged?: Behaviour;
}

/** A boss rests for this share of the time in its second phase. */
const SECOND_PHASE_REST = 0.5;
/** The share of its speed with which a foe at its chosen range moves sideways. */
const STRAFE = 0.45;

/** An attack made from where the foe stands. */
export function standing(windUpTicks: number, lungeTicks: number, recoverTicks: number): AttackTiming {
  return { windUpTicks, fixedTicks: windUpTicks, distance: 0, lungeTicks, damage: 0, recoverTicks };
}

export function foeFrom(plan: Plan): Foe {
  const { health, radius, speed, knockBack, isBoss, blocks, onHit, onFall } = plan;
  return {
    health,
    radius,
    speed,
    knockBack,
    isBoss,
    blocks,
    onHit,
    onFall,
    act: (world, enemy) => follow(plan, world, enemy),
  };
}

export function bossFrom(plan: Omit<Plan, "choose" | "knockBack">, decks: Record<1 | 2, Deck>): Foe {
  const choose = ({ state }: World): Attack => dealAttack(state, decks[state.bossPhase]);
  return foeFrom({ knockBack: 0, isBoss: true, onHit: transformIfDue, choose, ...plan });
}

function follow(plan: Plan, world: World, enemy: Enemy): void {
  const isDue = enemy.elapsed >= enemy.duration;
  if (enemy.mode === "chase") {
    plan.walk(world, enemy);
    // A newcomer walks for a while first, so that it can be seen before it attacks.
    const attack = isDue && (enemy.duration > 0 || enemy.elapsed > plan.restTicks) && plan.choose(world, enemy);
    if (!attack) return;
    windUp(world, enemy, attack);
    return (attackOf(world, enemy) as Move).begin?.(world, enemy);
  }
  const move: Move = attackOf(world, enemy);
  if (enemy.mode === "windUp") {
    if (!hasFixedAim(enemy, move)) (move.aim ?? facePlayer)(world, enemy);
    if (!isDue) return;
    startLunge(world, enemy);
    move.strike?.(world, enemy);
  } else if (enemy.mode === "lunge") {
    if (move.during) move.during(world, enemy);
    else if (move.distance > 0) lunge(world, enemy);
    if (isDue) enterMode(enemy, "recover", move.recoverTicks);
  } else if (isDue) {
    if (enemy.mode === "transform") plan.onChanged?.(world, enemy);
    const rest = plan.restTicks * (plan.isBoss && world.state.bossPhase === 2 ? SECOND_PHASE_REST : 1);
    enemy.turn = drawInt(world.state, 0, 1) * 2 - 1;
    enterMode(enemy, "chase", Math.ceil(rest * drawInt(world.state, 100, 150) / 100));
  }
}

function facePlayer({ state }: World, enemy: Enemy): void {
  face(enemy, state.player);
}

function seesPlayer({ state }: World, enemy: Enemy): boolean {
  return hasSight(state.journey!.walls, enemy, state.player);
}

/** Walks to where it sees the player from between `near` and `far`, and then circles. */
export function keepRange(near: number, far: number): Behaviour {
  return (world, enemy) => {
    const { speed } = foeOf(world, enemy), { facing, turn } = enemy, range = distance(enemy, world.state.player);
    facePlayer(world, enemy);
    if (range > far || !seesPlayer(world, enemy)) advance(enemy, facing, speed);
    else if (range < near) advance(enemy, facing, -speed);
    else advance(enemy, { x: -facing.y * turn, y: facing.x * turn }, speed * STRAFE);
  };
}

/** Makes one attack, whenever the player is in sight and within `range`. */
export function within(range: number, attack: Attack): Plan["choose"] {
  return (world, enemy) => distance(enemy, world.state.player) <= range && seesPlayer(world, enemy) && attack;
}
