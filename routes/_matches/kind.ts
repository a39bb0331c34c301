import type { ComponentChildren, VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { AppContext } from "../_shell/context.ts";
import type { PageOptions } from "../_shell/page.tsx";
import type { GameId } from "../_shell/settings.ts";
import type { MatchTables } from "./tables.ts";

/** What a game fills in to be played with a friend by link. `M` is what it keeps of a match. */
export interface MatchKind<M> extends MatchTables<M> {
  game: GameId;
  /** Each match's address is one step under this. */
  path: string;
  /** Where Leave leads, and where a new game starts once the match has gone. */
  home(match?: M): string;
  words(match: M, catalogue: Catalogue): {
    title: string;
    howToInvite: string;
    invited(host: string): string;
    /** How the match stands, in a few words. */
    standing: string;
  };
  /** The heading over a player's matches. */
  heading(catalogue: Catalogue): string;
  /** The game's picture, for an invitation. */
  Picture(): VNode;
  Thumbnail?(props: { match: M }): VNode;
  /** Answers with a page that has htmx and the styles of `static/styles/match/`. */
  screen(c: AppContext, content: ComponentChildren, options: PageOptions): Response;
}
