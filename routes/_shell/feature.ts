import type { Hono } from "hono";
import type { VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { Migration } from "../_store/migrations.ts";
import type { Store, Transaction } from "../_store/store.ts";
import type { Table } from "../_store/table.ts";
import { type AppContext, type AppEnv, type Bindings } from "./context.ts";
import type { Hue } from "./frame/accents.ts";
import type { GameId, Settings } from "./settings.ts";

export interface CardLink {
  path: string;
  label(catalogue: Catalogue): string;
}

/** A game's card on the home page. */
export interface GameCard {
  id: GameId;
  path: string;
  words(catalogue: Catalogue): { name: string; blurb: string };
  /** The hue of everything that is marked `data-accent` with this game's id. */
  accent?: Hue;
  /** A decorative inline SVG with `class="picture"` and `viewBox="0 0 240 150"`. */
  Picture(): VNode;
  /** More ways in, such as another board or the day's challenge. */
  links?: readonly CardLink[];
  /** Where "Continue" leads, if this player has a game saved. */
  continuePath?(c: AppContext, playerId: string): Promise<string | undefined>;
}

/**
 * Gives a page to show in place of the one asked for. It returns undefined at once when it has nothing to check, which
 * keeps the request synchronous.
 */
export type Gate = (c: AppContext) => Promise<Response | undefined> | undefined;

/** `ended` is for a pupil who has been removed or given a new PIN. */
export type PupilStanding = "signed-in" | "ended" | "class-gone";

/** What practice needs of a pupil's class. */
export interface PracticeClass {
  /** By the class's calendar. */
  today: number;
  age?: number;
  support: { readAloud?: boolean; pictures?: boolean; fewer?: boolean };
  /** Notes the days on which they have finished a round. */
  noteDays(transaction: Transaction, days: readonly number[]): void;
}

/** Something to do today. The home page opens with one. */
export interface HomeTask {
  note: string;
  label: string;
  path: string;
  /** With these, the task is begun by a post. */
  fields?: Record<string, string>;
  /** A class asks for it, so it comes first. */
  isSet?: boolean;
  isDone?: boolean;
}

interface PrivacyTopic {
  title: string;
  text: string;
}

/** One folder of `routes/`, as the app, the home page and `/me` see it. */
export interface Feature {
  /** The feature is served when any of these games is; always, if left out. */
  needs?: readonly GameId[];
  /** The feature is served only beside one that passes this test. */
  needsFeature?(other: Feature): boolean;
  /** Its routes, by their full paths. Called once for each app. */
  routes?(): Hono<AppEnv>;
  /** Its routes answer alike for everyone, so nothing asks who the visitor is. */
  isAnonymous?: boolean;
  card?: GameCard;
  /** A `*.client.ts` entry that every page loads, so a very small one. */
  everyPageScript?: string;
  /** `playerId` is undefined while nobody is playing, and while the database is slow: it must then read nothing. */
  homeTask?(c: AppContext, playerId: string | undefined): Promise<HomeTask | undefined>;
  /** Shown above the cards on the home page. It must be small, so that the games stay in view. */
  homeLead?(c: AppContext): VNode;
  /** The class that the visitor is signed in to, if any. Every page's header leads back there. */
  classPath?(c: AppContext): string | undefined;
  /** The players of the class that the visitor is signed in to, their own included. */
  classmates?(c: AppContext): Promise<string[] | undefined>;
  /** Checks the sign-in that the device's cookie claims against the database. */
  checkPupil?(c: AppContext): Promise<PupilStanding>;
  practiceClass?(c: AppContext): Promise<PracticeClass | undefined>;
  /** The name with which the home page says whose day it shows. */
  homeName?(c: AppContext): Promise<string | undefined>;
  /** Shown under the cards on the home page. */
  homeSection?(c: AppContext): VNode;
  /** What `/me` opens with, across its whole width; null for nothing. */
  playerLead?(c: AppContext, playerId: string): Promise<VNode | null>;
  /** What `/me` shows of this player, as `<section class="panel">` elements with `h2` headings; null for nothing. */
  playerSection?(c: AppContext, playerId: string): Promise<VNode | null>;
  /** The sheets of `static/styles/` that those two need. */
  playerStyles?: readonly string[];
  /** A check to run before each of another feature's pages, if any. */
  gate?(other: Feature): Gate | undefined;
  /** Changes to what is stored that reading alone does not make. They finish before the first request is served. */
  migrations?: readonly Migration[];
  /** Finishes work that was cut short. Every start runs it, and then every hour, so it reads only a list of such work. */
  upkeep?(site: Pick<Bindings, "store" | "features">): Promise<void>;
  /** What `/privacy` says that the feature stores. */
  privacy?(catalogue: Catalogue): PrivacyTopic | PrivacyTopic[];
  /** Tables whose keys start with a player's id. Downloading and deleting a player's data cover them. */
  playerTables?: readonly Table<unknown>[];
  /** The player's data in other tables, by name. */
  exportPlayer?(store: Store, playerId: string): Promise<Record<string, unknown>>;
  /** Gives that data to the player's new id, when their secret is replaced. It runs before `playerTables` move. */
  movePlayer?(store: Store, from: string, to: string): Promise<void>;
  /** Deletes the player's data in other tables. It runs before `playerTables` are cleared. */
  forgetPlayer?(store: Store, playerId: string): Promise<void>;
}

export function servedFeatures(features: readonly Feature[], { games }: Settings): Feature[] {
  const chosen = features.filter(({ needs }) => needs?.some((id) => games.includes(id)) ?? true);
  return chosen.filter(({ needsFeature }) => !needsFeature || chosen.some(needsFeature));
}

export function classPathOf(c: AppContext): string | undefined {
  return c.env.features.find(({ classPath }) => classPath)?.classPath?.(c);
}

/** What `RECESS_GAMES` may list, on a site that is made of these features. */
export function gameIdsOf(features: readonly Feature[]): GameId[] {
  return [...new Set(features.flatMap(({ needs }) => needs ?? []))];
}

/** Deletes all that any feature holds of a player. It can be run again after it was cut short. */
export async function erasePlayer(store: Store, features: readonly Feature[], playerId: string): Promise<void> {
  for (const feature of features) await feature.forgetPlayer?.(store, playerId);
  await Promise.all(
    features.flatMap(({ playerTables = [] }) => playerTables.map((table) => store.deleteAll(table, [playerId]))),
  );
}
