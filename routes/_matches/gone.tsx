import type { AppContext } from "../_shell/context.ts";
import { FormRefusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import type { MatchKind } from "./kind.ts";
import { MATCH_IDLE_DAYS } from "./tables.ts";

/** Answers for a match that has expired, or whose other player has deleted their data. Neither is the visitor's fault. */
export function refuseGone<M>(c: AppContext, kind: MatchKind<M>): never {
  const { match: words, tictactoe } = localeOf(c).words;
  const notice = (
    <div class="sheet panel invitation centred">
      <kind.Picture />
      <h1>{words.over}</h1>
      <p role="status">{words.whyOver(MATCH_IDLE_DAYS)}</p>
      <a class="button primary" href={kind.home()}>{tictactoe.newGame}</a>
    </div>
  );
  throw new FormRefusal(kind.screen(c, notice, { title: words.over, status: 410 }));
}
