import { readForm } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { makeOnce } from "../_shell/forms/once.ts";
import { currentPlayerId, ensurePlayer, playersOf } from "../_shell/player.ts";
import { Refusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { isToken } from "../_shell/visitor/tokens.ts";
import type { Transaction } from "../_store/store.ts";
import { refuseGone } from "./gone.tsx";
import type { MatchKind } from "./kind.ts";
import { hasLeft, leftAfterReturn, type Seat, type Seated, seatOf, type StoredMatch, writeMatch } from "./tables.ts";

export function matchId(c: AppContext): string {
  const id = c.req.param("id");
  if (!isToken(id)) throw new Refusal(404, localeOf(c).words.match.badLink);
  return id;
}

export function matchPath(c: AppContext, { path }: { path: string }): string {
  return `${path}/${matchId(c)}`;
}

/** The match that the address names. */
export async function readMatch<M>(c: AppContext, kind: MatchKind<M>): Promise<StoredMatch<M>> {
  return await c.env.store.get(kind.matches, [matchId(c)]) ?? refuseGone(c, kind);
}

/** The visitor's seat. Someone who is only watching is refused. */
export function requireSeat(c: AppContext, stored: StoredMatch<unknown>): Seat {
  const seat = seatOf(stored, currentPlayerId(c));
  if (!seat) throw new Refusal(403, localeOf(c).words.match.notSeated);
  return seat;
}

type Changes<M> = Partial<StoredMatch<M>> | undefined;

/** Applies a change atomically, if `change` gives one, and says whether it did. */
export function changeMatch<M>(
  c: AppContext,
  kind: MatchKind<M>,
  change: (stored: StoredMatch<M>, transaction: Transaction) => Changes<M> | Promise<Changes<M>>,
): Promise<boolean> {
  const id = matchId(c);
  return c.env.store.transact(async (transaction) => {
    const stored = (await transaction.read(kind.matches, [id])).value ?? refuseGone(c, kind);
    const changes = await change(stored, transaction);
    if (!changes) return false;
    writeMatch(transaction, kind, id, { ...stored, ...changes, revision: stored.revision + 1, changedAt: c.env.now() });
    return true;
  });
}

async function takeSeat(c: AppContext): Promise<Seated> {
  const playerId = await ensurePlayer(c);
  return { playerId, nickname: playersOf(c)[0]!.nickname };
}

/** Seats the visitor as host, and leads to the invitation. Call it after `readForm`. */
export async function createMatch<M>(c: AppContext, kind: MatchKind<M>, match: M): Promise<Response> {
  const stored = { host: await takeSeat(c), match, revision: 0, changedAt: c.env.now() };
  const id = await makeOnce(c, (id) =>
    c.env.store.transact(async (transaction) => {
      const { value: held } = await transaction.read(kind.matches, [id]);
      if (!held) writeMatch(transaction, kind, id, stored);
      return !held || (held.revision === 0 && seatOf(held, stored.host.playerId)) ? id : undefined;
    }));
  return c.redirect(`${kind.path}/${id}`, 303);
}

/** Takes the second seat, or comes back to one's own. A chat program that previews the link only gets it, and takes none. */
export async function joinMatch<M>(c: AppContext, kind: MatchKind<M>): Promise<Response> {
  const path = matchPath(c, kind);
  await readForm(c);
  const guest = await takeSeat(c);
  await changeMatch(c, kind, (stored) => {
    const seat = seatOf(stored, guest.playerId);
    if (seat) return hasLeft(stored, seat) ? { left: leftAfterReturn(stored, seat) } : undefined;
    return stored.guest || stored.left ? undefined : { guest };
  });
  return c.redirect(path, 303);
}

/** Tells the other player not to wait. The match is kept, and its link leads back in. */
export async function leaveMatch<M>(c: AppContext, kind: MatchKind<M>): Promise<Response> {
  await readForm(c);
  let home = "";
  await changeMatch(c, kind, (stored) => {
    const seat = requireSeat(c, stored);
    home = kind.home(stored.match);
    return hasLeft(stored, seat) ? undefined : { left: stored.left ? "both" : seat };
  });
  return c.redirect(home, 303);
}
