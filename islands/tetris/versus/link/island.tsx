import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../../../engines/tetris/versus/rules.ts";
import { fill } from "../../../shared/format.ts";
import { Cabinet } from "../../../shared/shell.tsx";
import { Item, Menu } from "../../../shared/ui/menu.tsx";
import { SheetItems, SheetMenu } from "../../../shared/ui/menus.tsx";
import { resultText, Summary } from "../hud.tsx";
import { handicapChoices } from "../options_form.tsx";
import { VERSUS_PATH } from "../paths.ts";
import type { Duel } from "../types.ts";
import type { LinkProps } from "./protocol.ts";
import { LinkSession } from "./session.ts";

export function LinkIsland(props: LinkProps): JSX.Element {
  const [session] = useState(() => new LinkSession(props));
  return <Cabinet<Duel, LinkSession> session={session} Menus={LinkMenus} />;
}

function LinkMenus({ session }: { session: LinkSession }): JSX.Element | null {
  const { sheet, context: { words: { title, versus: { link: words } } } } = session;
  if (sheet && sheet !== "warning" && sheet !== "download") {
    return <SheetMenu key={sheet} session={session} sheet={sheet} />;
  }
  const isIdle = session.connection === "idle";
  if (!session.isElsewhere && !isIdle) return session.capturing ? null : <BetweenRounds session={session} />;
  return (
    <Menu key="stopped" kind="pause" title={title} guarded>
      <p role="status">{isIdle ? words.idle : words.elsewhere}</p>
      <Item first label={isIdle ? words.check : words.playHere} onClick={() => session.carryOn()} />
    </Menu>
  );
}

function BetweenRounds({ session }: { session: LinkSession }): JSX.Element {
  const { context, scene, near, news: { match }, props: { seat, animals, path, player, shellWords } } = session;
  const { versus, players, title } = context.words, { link: words } = versus, { outcome, ready } = match;
  const name = players[1], loser = scene.state.outcome === 0 ? 1 : 0;
  const handicap = handicapChoices(versus, players).find(([value]) => value === (near ? -1 : 1) * match.handicap)![1];
  const waiting = seat === null
    ? words.watching
    : ready[seat]
    ? fill(session.mayClaim ? words.notBack : words.waitingFor, { name })
    : ready[opponentOf(seat)] && fill(words.isReady, { name });
  return (
    <Menu kind="end" guarded={outcome !== null} title={outcome ? resultText(scene.state, context.words) : title}>
      <p class="duel-animals">
        {animals.map((src, index) => <img key={index} src={src} alt="" width="72" height="72" />)}
      </p>
      {outcome?.forfeit && (
        <p class="notice">
          {fill(players[loser] === versus.you ? words.youForfeited : words.forfeited, { name: players[loser] })}
        </p>
      )}
      {outcome ? <Summary {...scene} context={context} /> : (
        <p>
          <b>{players.join(" – ")}</b>
          <br />
          {versus.firstTo}: {match.firstTo} · {versus.handicap}: {handicap}
        </p>
      )}
      {seat !== null && (
        <button
          type="button"
          class="primary"
          data-first
          aria-disabled={ready[seat]}
          onClick={() => session.ready()}
        >
          {!outcome ? words.ready : scene.state.over ? words.rematch : words.nextRound}
        </button>
      )}
      <p role="status">{waiting}</p>
      {session.mayClaim && <Item label={words.claim} onClick={() => session.claim()} />}
      {/* As every form does, it names the player whom its page was made for. */}
      <form id="leaving" method="post" action={`${path}/leave`} hidden>
        <input type="hidden" name="for" value={player} />
      </form>
      <div class="arcade-row">
        {outcome && (
          <a class="button" href={`${path}/replays/${match.round}`} onClick={() => session.withdraw()}>
            {shellWords.watchReplay}
          </a>
        )}
        <SheetItems session={session} sheets={seat === null ? ["settings"] : ["controls", "settings"]} />
        {seat === null
          ? <a class="button" href={VERSUS_PATH}>{shellWords.leave}</a>
          : <button type="submit" form="leaving">{shellWords.leave}</button>}
      </div>
    </Menu>
  );
}
