import type { ContentfulStatusCode } from "hono/utils/http-status";
import { readForm, textField } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { reportFailure } from "../_shell/errors.tsx";
import { localeOf } from "../_shell/language.ts";
import { currentPlayerId, ensurePlayer } from "../_shell/player.ts";
import { StoreError } from "../_store/calls.ts";
import { readSlots, type Slot, SLOTS, slots } from "../_store/tictactoe.ts";
import { addressOf, moveOnTo, type Sitting } from "./address.ts";
import { screen } from "./screen.tsx";
import { type SlotAction, SlotsPage, type SlotsProps } from "./slots_view.tsx";

type Extras = Pick<SlotsProps, "chosen" | "warning" | "fileWarning"> & { status?: ContentfulStatusCode };

function slotNumber(text: string | undefined): number | undefined {
  return SLOTS.find((number) => `${number}` === text);
}

/** The Save or Load page. */
export function showSlots(c: AppContext, sitting: Sitting, action: SlotAction, extras: Extras = {}): Promise<Response> {
  return keepingTheGame(c, sitting, action, async () => {
    const found = await readSlots(c.env.store, currentPlayerId(c));
    const firstEmpty = found.find(({ value, damaged }) => !value && !damaged)?.number;
    return render(c, sitting, action, found, { chosen: action === "save" ? firstEmpty : undefined, ...extras });
  }, extras);
}

/** What was posted from the Save or Load page: its own action, or a deletion. */
export async function submitSlots(c: AppContext, sitting: Sitting, action: SlotAction): Promise<Response> {
  const form = await readForm(c);
  const doomed = slotNumber(textField(form, "delete"));
  const chosen = slotNumber(textField(form, "slot"));
  return keepingTheGame(c, sitting, action, async () => {
    if (doomed) {
      if (currentPlayerId(c)) await c.env.store.delete(slots, [await ensurePlayer(c), doomed]);
      return c.redirect(addressOf(sitting, `/${action}`, ["deleted", `${doomed}`]), 303);
    }
    if (chosen) return action === "save" ? save(c, sitting, chosen) : load(c, sitting, chosen);
    return showSlots(c, sitting, action, { warning: localeOf(c).words.tictactoe.slots.noneChosen, status: 422 });
  });
}

async function save(c: AppContext, sitting: Sitting, slot: number): Promise<Response> {
  const { game, computer } = sitting;
  await c.env.store.set(slots, [await ensurePlayer(c), slot], { game, computer, savedAt: c.env.now() });
  return c.redirect(addressOf(sitting, "", ["saved", `${slot}`]), 303);
}

async function load(c: AppContext, sitting: Sitting, chosen: number): Promise<Response> {
  const found = await readSlots(c.env.store, currentPlayerId(c));
  const { value, damaged } = found.find(({ number }) => number === chosen)!;
  if (value) return c.redirect(addressOf({ ...moveOnTo(sitting, value.game), computer: value.computer }), 303);
  const words = localeOf(c).words.tictactoe.slots;
  const warning = damaged ? words.isDamaged(chosen) : words.isEmpty(chosen);
  return render(c, sitting, "load", found, { chosen, warning, status: 422 });
}

/** When the database fails, the page says so, and still leads back to the game and offers it as a file. */
async function keepingTheGame(
  c: AppContext,
  sitting: Sitting,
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
    return render(c, sitting, action, [], { ...extras, warning, status });
  }
}

function render(
  c: AppContext,
  sitting: Sitting,
  action: SlotAction,
  found: Slot[],
  { status, ...extras }: Extras,
): Response {
  const locale = localeOf(c);
  const words = locale.words.tictactoe.slots;
  const deleted = slotNumber(c.req.query("deleted"));
  const notice = deleted ? words.deleted(deleted) : undefined;
  return screen(
    c,
    <SlotsPage
      {...extras}
      action={action}
      sitting={sitting}
      slots={found}
      notice={notice}
      locale={locale}
      now={c.env.now()}
    />,
    { title: words.title[action], status },
  );
}
