import { Hono } from "hono";
import type { VNode } from "preact";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { addressOf } from "./address.ts";
import { showBoards } from "./choice.tsx";
import { exportFile, importFile } from "./files.ts";
import { showOpponents } from "./opponent.tsx";
import { Picture } from "./picture.tsx";
import { type SeriesHandler, showGame, withSeries } from "./play.tsx";
import { SlotSummary } from "./slots_view.tsx";
import { showSlots, submitSlots } from "./slots.tsx";
import { readSlots, savedSeries, slots } from "./tables.ts";
import { PATH, VARIANTS } from "./variants.ts";

export const tictactoe: Feature = {
  needs: ["tictactoe"],
  routes,
  card: {
    id: "tictactoe",
    accent: "coral",
    path: PATH,
    words: ({ tictactoe }) => tictactoe,
    Picture,
    continuePath,
    links: (["ultimate", "five"] as const).map((id) => ({
      path: VARIANTS[id].path,
      label: ({ boards }) => boards.names[id],
    })),
  },
  playerSection,
  playerStyles: ["tictactoe/marks"],
  playerTables: [slots],
};

function routes(): Hono<AppEnv> {
  const all = new Hono<AppEnv>();
  for (const variant of Object.values(VARIANTS)) {
    const on = (handler: SeriesHandler): ReturnType<typeof withSeries> => withSeries(variant, handler);
    const board = all.basePath(variant.path)
      .get("/", on(showGame))
      .get("/opponent", on(showOpponents))
      .get("/boards", on(showBoards));
    for (const action of ["save", "load"] as const) {
      board.get(`/${action}`, on((c, series) => showSlots(c, series, action)))
        .post(`/${action}`, on((c, series) => submitSlots(c, series, action)));
    }
    if (variant.id !== "classic") continue;
    board.get("/export", on(exportFile))
      .get("/import", on((c, series) => c.redirect(addressOf(series, "/load"))))
      .post("/import", on(importFile));
  }
  return all;
}

async function continuePath(c: AppContext, playerId: string): Promise<string | undefined> {
  const saves = (await readSlots(c.env.store, playerId)).flatMap(({ value }) => value ?? []);
  const latest = saves.sort((a, b) => b.savedAt - a.savedAt)[0];
  return latest && addressOf(savedSeries(latest));
}

async function playerSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const used = (await readSlots(c.env.store, playerId)).filter(({ value }) => value);
  if (used.length === 0) return null;
  const locale = localeOf(c);
  return (
    <section class="panel" data-accent="tictactoe">
      <h2>{locale.words.tictactoe.slots.yours}</h2>
      <div class="options">
        {used.map((slot) => (
          <a key={slot.number} class="choice option" href={addressOf(savedSeries(slot.value!))}>
            <SlotSummary slot={slot} locale={locale} now={c.env.now()} />
          </a>
        ))}
      </div>
    </section>
  );
}
