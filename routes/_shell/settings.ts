import { resolve } from "node:path";

/** The games that `readSettings` knows unless it is given others. A site finds its own with `gameIdsOf`. */
const GAME_IDS = ["tictactoe", "quiz", "tetris", "shooter"] as const;
export type GameId = string;

/** Something that the host has to mend. Its message is one sentence that says how. */
export class SetupError extends Error {
  override name = "SetupError";
}

export interface Settings {
  host: string;
  port: number;
  /** A file's path or a KV Connect URL; undefined for the database that Deno Deploy attaches. */
  database: string | undefined;
  /** The origin that visitors see, where a proxy stands in front. */
  publicOrigin: string | undefined;
  /** Where other devices reach this machine, when it serves the local network. */
  lanOrigin?: string;
  games: readonly GameId[];
  /** Whether the last address in `X-Forwarded-For` is the visitor's. */
  trustProxy: boolean;
  /** The folder that gets a backup every day. */
  backups?: string | undefined;
}

type Variables = Record<string, string | undefined>;

const DEFAULT_PORT = 8000;
const MAX_PORT = 65_535;
const DEFAULT_DATABASE = ".data/recess.db";

/** Reads the settings from environment variables. One that is set to nothing counts as not set. */
export function readSettings(variables: Variables, gameIds: readonly GameId[] = GAME_IDS): Settings {
  const read = (name: string): string | undefined => variables[name]?.trim() || undefined;
  const deployed = variables.DENO_DEPLOY !== undefined;
  const database = readDatabase(read("RECESS_DB"), deployed, variables.INIT_CWD);
  return {
    host: read("HOST") ?? (deployed ? "0.0.0.0" : "127.0.0.1"),
    port: readPort(read("PORT")),
    database,
    publicOrigin: readOrigin(read("RECESS_URL")),
    games: readGames(read("RECESS_GAMES"), gameIds),
    trustProxy: readSwitch("RECESS_TRUST_PROXY", read("RECESS_TRUST_PROXY")),
    backups: readBackups(read("RECESS_BACKUPS"), database, deployed, variables.INIT_CWD),
  };
}

export function isRemote(database: string): boolean {
  return /^https?:\/\//.test(database);
}

export function readPort(text: string | undefined, name: string = "PORT"): number {
  if (text === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new SetupError(`${name} is "${text}": set it to a whole number from 0 to ${MAX_PORT}.`);
}

function readDatabase(text: string | undefined, deployed: boolean, callerFolder = "."): string | undefined {
  if (text === undefined) return deployed ? undefined : resolve(DEFAULT_DATABASE);
  if (isRemote(text) && URL.canParse(text)) return text;
  if (deployed) {
    throw new SetupError("RECESS_DB is not a URL, and Deno Deploy keeps no files: unset it and assign a KV database.");
  }
  if (text.includes("://") || text === ":memory:") {
    throw new SetupError("RECESS_DB is not a place that keeps saves: set it to a file's path or a KV Connect URL.");
  }
  return resolve(callerFolder, text);
}

function readBackups(
  text: string | undefined,
  database: string | undefined,
  deployed: boolean,
  callerFolder = ".",
): string | undefined {
  if (text === undefined) return database && !isRemote(database) ? `${database}-backups` : undefined;
  if (text.toLowerCase() === "off") return undefined;
  if (deployed) {
    throw new SetupError(
      "RECESS_BACKUPS is set, and Deno Deploy keeps no files: unset it, and back up from elsewhere.",
    );
  }
  if (text.includes("://")) {
    throw new SetupError("RECESS_BACKUPS is not a folder: set it to a folder's path, or to off.");
  }
  return resolve(callerFolder, text);
}

function readOrigin(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new SetupError(`RECESS_URL is "${text}": set it to an origin with no path, such as https://games.example.org.`);
}

function readGames(text: string | undefined, gameIds: readonly GameId[]): readonly GameId[] {
  if (text === undefined) return gameIds;
  const names = text.toLowerCase().split(/[\s,]+/).filter(Boolean);
  const games = gameIds.filter((id) => names.includes(id));
  if (games.length > 0 && games.length === new Set(names).size) return games;
  throw new SetupError(`RECESS_GAMES is "${text}": list some of ${gameIds.join(", ")}, with commas between.`);
}

function readSwitch(name: string, text = "0"): boolean {
  if (text === "0" || text === "1") return text === "1";
  throw new SetupError(`${name} is "${text}": set it to 1 or 0.`);
}
