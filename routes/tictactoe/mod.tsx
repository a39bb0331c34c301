import { Hono } from "hono";
import type { VNode } from "preact";
import type { AppContext, AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { localeOf } from "../_shell/language.ts";
import { readSlots, type SavedGame, slots } from "../_store/tictactoe.ts";
import { addressOf, moveOnTo, NEW_SITTING, PATH } from "./address.ts";
import { exportFile, importFile } from "./files.ts";
import { showOpponents } from "./opponent.tsx";
import { Picture } from "./picture.tsx";
import { showGame, withSitting } from "./play.tsx";
import { showSlots, submitSlots } from "./slots.tsx";
import { SlotSummary } from "./slots_view.tsx";

export const tictactoe: Feature = {
  needs: ["tictactoe"],
  routes: () =>
    new Hono<AppEnv>().basePath(PATH)
      .get("/", withSitting(showGame))
      .get("/opponent", withSitting(showOpponents))
      .get("/save", withSitting((c, sitting) => showSlots(c, sitting, "save")))
      .post("/save", withSitting((c, sitting) => submitSlots(c, sitting, "save")))
      .get("/load", withSitting((c, sitting) => showSlots(c, sitting, "load")))
      .post("/load", withSitting((c, sitting) => submitSlots(c, sitting, "load")))
      .get("/export", withSitting(exportFile))
      .get("/import", withSitting((c, sitting) => c.redirect(addressOf(sitting, "/load"))))
      .post("/import", withSitting(importFile)),
  card: { id: "tictactoe", path: PATH, words: ({ tictactoe }) => tictactoe, Picture, continuePath },
  playerSection,
  playerStyles: ["tictactoe_marks"],
  playerTables: [slots],
};

function savedAddress({ game, computer }: SavedGame): string {
  return addressOf({ ...moveOnTo(NEW_SITTING, game), computer });
}

async function continuePath(c: AppContext, playerId: string): Promise<string | undefined> {
  const saves = (await readSlots(c.env.store, playerId)).flatMap(({ value }) => value ?? []);
  const latest = saves.sort((a, b) => b.savedAt - a.savedAt)[0];
  return latest && savedAddress(latest);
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
          <a key={slot.number} class="choice option" href={savedAddress(slot.value!)}>
            <SlotSummary slot={slot} locale={locale} now={c.env.now()} />
          </a>
        ))}
      </div>
    </section>
  );
}
