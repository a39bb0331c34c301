import type { ComponentChildren } from "preact";
import type { AppContext } from "../_shell/context.ts";
import { page, type PageOptions } from "../_shell/page.tsx";
import { localeOf } from "../_shell/visitor/language.ts";

/** Every tic-tac-toe page has the same styles and scripts, so that htmx can swap any one for another. */
export function screen(c: AppContext, content: ComponentChildren, options?: Partial<PageOptions>): Response {
  const { name, blurb } = localeOf(c).words.tictactoe;
  return page(c, {
    title: name,
    description: blurb,
    accent: "tictactoe",
    layout: "game",
    htmx: true,
    styles: ["tictactoe"],
    scripts: ["routes/tictactoe/browser/board"],
    ...options,
  }, content);
}

/**
 * Boosts the links and forms inside with htmx. A click during a request is dropped, since it was aimed at the old
 * board.
 */
export const BOOSTED = { "hx-boost:inherited": "true", "hx-sync:inherited": "#main:drop" };
