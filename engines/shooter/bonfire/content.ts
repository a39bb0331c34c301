// What a mode gives the engine: its foes, attacks and weapon, and what happens between fights.
import type { Point } from "./geometry.ts";
import type { Attack, BonfireState, Enemy, EnemyKind, Events, Fireball } from "./state.ts";

/** All that one tick works with. */
export interface World {
  state: BonfireState;
  content: Content;
  kit: Kit;
  events: Events;
}

export type Behaviour = (world: World, enemy: Enemy) => void;

export interface Foe {
  health: number;
  radius: number;
  speed: number;
  knockBack: number;
  isBoss?: boolean;
  /** It waits until the player comes near, and gives up on one who runs. */
  dozes?: boolean;
  /** Plays one tick. */
  act: Behaviour;
  /** Whether it turns away a shot that comes from there. */
  blocks?(enemy: Enemy, from: Point): boolean;
  /** After a hit that it survives. */
  onHit?(world: World, enemy: Enemy, isHeavy: boolean): void;
  onFall?: Behaviour;
}

/** An attack follows the player during its wind-up, except for the last `fixedTicks`. */
export interface AttackTiming {
  windUpTicks: number;
  fixedTicks: number;
  distance: number;
  lungeTicks: number;
  damage: number;
  recoverTicks: number;
}

export interface Weapon {
  energy: number;
  intervalTicks: number;
  /** The share of their speed that the player keeps between shots. */
  slowdown: number;
  speed: number;
  radius: number;
  /** A direct hit's damage and the burst's, as shares of the character's own. */
  share: number;
  burstShare: number;
  burstRadius: number;
  /** A light shot neither knocks back nor staggers. */
  isLight?: boolean;
  pierces?: boolean;
  /** What the trigger does, if not send one plain shot ahead. */
  launch?(world: World): void;
  /** Turns a shot before it moves, and says whether it flies on. */
  steer?(world: World, shot: Fireball): boolean;
}

/** Something that the player holds, and the moments at which it acts. */
export interface Power {
  onTick?(world: World): void;
  onImpact?(world: World, shot: Fireball, struck: Enemy | undefined): void;
  onKill?: Behaviour;
  onDrink?(world: World): void;
  /** An attack has passed through a dodge. */
  onEvade?(world: World): void;
  /** Gives what is left of the damage that the player is about to take. */
  onHurt?(world: World, amount: number): number;
}

export interface Kit {
  weapon: Weapon;
  /** How the small shots that powers make fly. */
  spark?: Weapon;
  powers: readonly Power[];
}

export interface Content {
  foes: Partial<Record<EnemyKind, Foe>>;
  attacks: Partial<Record<Attack, AttackTiming>>;
  /** Energy that firing leaves untouched. */
  reserve: number;
  kit(state: BonfireState): Kit;
  healthScale(state: BonfireState, kind: EnemyKind): number;
  damageScale(state: BonfireState): number;
  /** Brings on the foes, at the end of each tick. */
  direct(world: World): void;
  /** Moves the dangers that are not foes. */
  endanger?(world: World): void;
  /** Keeps everyone out of the walls. */
  confine?(world: World): void;
  isInWall?(state: BonfireState, point: Point): boolean;
  onWin?(world: World): void;
  onDeath?(world: World): void;
  onRest?(world: World): void;
  /** Sets the scene for a character who had fallen. */
  onRevive?(world: World): void;
  /** Answers a menu of the mode's own, with one of its choices or with none. */
  onChoice?(world: World, choice: number | null): void;
}

export const foeOf = ({ content }: World, { kind }: { kind: EnemyKind }): Foe => content.foes[kind]!;
export const attackOf = ({ content }: World, { attack }: Enemy): AttackTiming => content.attacks[attack]!;
