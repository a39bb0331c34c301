import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import type { AppContext } from "../_shell/context.ts";
import { numberFrom, readPost } from "../_shell/forms/schema.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { currentPlayerId, ensurePlayer } from "../_shell/player.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { redirectWithNotice, takeNotice } from "../_shell/visitor/notice.ts";
import { StoreError } from "../_store/calls.ts";
import { addressOf, type Series } from "./address.ts";
import { screen } from "./screen.tsx";
import { type SlotAction, SlotsPage, type SlotsProps } from "./slots_view.tsx";
import { readSlots, savedSeries, type Slot, SLOTS, slots } from "./tables.ts";

type Extras = Pick<SlotsProps, "chosen" | "warning" | "fileWarning"> & { status?: ContentfulStatusCode };

const SlotNumber = v.fallback(v.optional(numberFrom(SLOTS)), undefined);
const SlotsForm = v.object({ slot: SlotNumber, delete: SlotNumber });

/** The Save or Load page. */
export function showSlots(c: AppContext, series: Series, action: SlotAction, extras: Extras = {}): Promise<Response> {
  return keepingTheGame(c, series, action, async () => {
    const found = await readSlots(c.env.store, currentPlayerId(c));
    const firstEmpty = found.find(({ value, damaged }) => !value && !damaged)?.number;
    return render(c, series, action, found, { chosen: action === "save" ? firstEmpty : undefined, ...extras });
  }, extras);
}

/** What was posted from the Save or Load page: its own action, or a deletion. */
export async function submitSlots(c: AppContext, series: Series, action: SlotAction): Promise<Response> {
  const { slot: chosen, delete: doomed } = await readPost(c, SlotsForm);
  return keepingTheGame(c, series, action, async () => {
    if (doomed) {
      if (currentPlayerId(c)) await c.env.store.delete(slots, [await ensurePlayer(c), doomed]);
      return redirectWithNotice(c, addressOf(series, `/${action}`), `${doomed}`);
    }
    if (chosen) return action === "save" ? save(c, series, chosen) : load(c, series, chosen);
    return showSlots(c, series, action, { warning: localeOf(c).words.tictactoe.slots.noneChosen, status: 422 });
  });
}

async function save(c: AppContext, series: Series, slot: number): Promise<Response> {
  const { variant, game, computer } = series;
  await c.env.store.set(slots, [await ensurePlayer(c), slot], {
    board: variant.id,
    game,
    computer,
    savedAt: c.env.now(),
  });
  return redirectWithNotice(c, addressOf(series), `${slot}`);
}

async function load(c: AppContext, series: Series, chosen: number): Promise<Response> {
  const found = await readSlots(c.env.store, currentPlayerId(c));
  const { value, damaged } = found.find(({ number }) => number === chosen)!;
  if (value) return c.redirect(addressOf(savedSeries(value)), 303);
  const words = localeOf(c).words.tictactoe.slots;
  const warning = damaged ? words.isDamaged(chosen) : words.isEmpty(chosen);
  return render(c, series, "load", found, { chosen, warning, status: 422 });
}

/** When the database fails, the page says so, and still leads back to the game and offers it as a file. */
async function keepingTheGame(
  c: AppContext,
  series: Series,
  action: SlotAction,
  work: () => Promise<Response>,
  extras: Extras = {},
): Promise<Response> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const { status, message, id } = reportFailure(c, error);
    const { tictactoe, shell } = localeOf(c).words;
    const warning = `${message} ${tictactoe.slots.gameKept} ${shell.errors.reference(id)}`;
    return render(c, series, action, [], { ...extras, warning, status });
  }
}

function render(
  c: AppContext,
  series: Series,
  action: SlotAction,
  found: Slot[],
  { status, ...extras }: Extras,
): Response {
  const locale = localeOf(c);
  const words = locale.words.tictactoe.slots;
  const deleted = v.parse(SlotNumber, takeNotice(c));
  const notice = deleted ? words.deleted(deleted) : undefined;
  return screen(
    c,
    <SlotsPage
      {...extras}
      action={action}
      series={series}
      slots={found}
      notice={notice}
      doomed={v.parse(SlotNumber, c.req.query("delete"))}
      locale={locale}
      now={c.env.now()}
    />,
    { title: words.title[action], status },
  );
}
