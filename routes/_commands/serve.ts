import { Assets } from "../_shell/assets.ts";
import { Crowd } from "../_shell/guards/crowd.ts";
import { type Settings, SetupError } from "../_shell/settings.ts";
import { migrate } from "../_store/migrations.ts";
import { openDatabase } from "../_store/open.ts";
import { announceServer } from "../_store/servers.ts";
import { type App, createApp, FEATURES } from "../app.ts";
import { prepareBackups } from "./daily_backup.ts";
import { siteSettings } from "./site.ts";
import { startUpkeep } from "./upkeep.ts";

/** Past this the system drops a new connection, and its browser waits a second or more to try again. */
const MAX_UNANSWERED_CONNECTIONS = 4096;
/** Deno Deploy kills an instance five seconds after asking it to stop. */
const STOP_GRACE_MS = 4000;

/** Serves the site until a signal stops it. */
export async function serveCommand(flags: { lan?: boolean; port?: number }, staticFolder: string): Promise<void> {
  const settings = siteSettings(flags.port === undefined ? {} : { PORT: `${flags.port}` });
  if (flags.lan) settings.host = "0.0.0.0";
  const assets = new Assets(staticFolder);
  using database = await openDatabase(settings.database, { backups: settings.backups, scrub: true });
  await using _running = database.file ? undefined : await announceServer(database.kv);
  if (settings.backups) prepareBackups(settings.backups);
  const stopper = new AbortController();
  const { store } = database;
  await migrate(store, FEATURES);
  const crowd = new Crowd(store);
  const app = createApp({
    store,
    settings,
    assets,
    crowd,
    now: Date.now,
    log: console.error,
    stopping: stopper.signal,
  });
  const server = listen(app, settings);
  stopOnSignals(server, stopper);
  startUpkeep(database, settings, stopper.signal);

  announce(server.addr, settings, flags.lan ?? false);
  await server.finished;
}

/** Prints where the site is. With `DENO_SERVE_ADDRESS` set, Deno may have chosen a socket in place of the port. */
function announce(address: Deno.Addr, settings: Settings, lan: boolean): void {
  if (!("hostname" in address)) console.log(`Recess is running on ${Deno.env.get("DENO_SERVE_ADDRESS")}`);
  else {
    const { hostname, port } = address;
    const host = hostname === "0.0.0.0" ? "127.0.0.1" : hostname.includes(":") ? `[${hostname}]` : hostname;
    console.log(`Recess is running at http://${host}:${port}/`);
  }
  if (settings.publicOrigin) console.log(`Its public address is ${settings.publicOrigin}/`);
  if (!lan || !("hostname" in address)) return;
  const origins = lanAddresses().map((host) => `http://${host}:${address.port}`);
  settings.lanOrigin = origins[0];
  for (const origin of origins) console.log(`On this network, type ${origin}/`);
  if (origins.length === 0) console.log("This machine is on no network yet, so no other device can reach it.");
}

function listen(app: App, { host, port }: Settings): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname: host, port, tcpBacklog: MAX_UNANSWERED_CONNECTIONS, onListen() {} }, app);
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new SetupError(
        `Port ${port} is taken: stop the program that uses it, or choose another with --port or PORT.`,
      );
    }
    if (error instanceof Deno.errors.PermissionDenied) {
      throw new SetupError(`Port ${port} is reserved for administrators: set PORT to 1024 or above.`);
    }
    throw new SetupError(`HOST is "${host}", which cannot be served: set it to an address of this machine.`);
  }
}

function stopOnSignals(server: Deno.HttpServer, stopper: AbortController): void {
  const stop = (): void => {
    stopper.abort();
    server.shutdown();
    Deno.unrefTimer(Number(setTimeout(() => Deno.exit(0), STOP_GRACE_MS)));
  };
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

/** This machine's IPv4 addresses, with those of the usual home and school ranges first. */
function lanAddresses(): string[] {
  const rank = (address: string): number => address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
  return Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}
