import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fill, formatTicks } from "../format.ts";
import type { GameTypes } from "../game.ts";
import { modeOf } from "../saving/run.ts";
import { isWorthAsking, unrankedBySetUp } from "../session/play.ts";
import type { Sheet } from "../session/session.ts";
import { ControlsSheet } from "./controls_sheet.tsx";
import { Item, Menu, type SessionProps } from "./menu.tsx";
import { describeRun, KeptAside, NewBest, Trouble, Unranked } from "./run_notes.tsx";
import { SettingsSheet } from "./settings_sheet.tsx";

/** The menu that belongs over the game now, if any. */
export function Menus<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element | null {
  const { game, context, phase, sheet, scene, play } = session;
  const isFirst = useRef(true);
  useEffect(() => void (isFirst.current &&= phase === "title" && !sheet));
  if (sheet === "warning") return <WarningMenu session={session} />;
  if (sheet === "download") return <DownloadMenu session={session} />;
  if (sheet) return <SheetMenu key={sheet} session={session} sheet={sheet} />;
  if (phase === "title") return <StartMenu session={session} quiet={isFirst.current} />;
  if (phase === "paused") return play!.resultDueAt ? <ResultMenu session={session} /> : <PauseMenu session={session} />;
  if (phase === "over") return <EndMenu session={session} />;
  if (phase !== "panel" || !game.panel) return null;
  return (
    <Menu kind="panel">
      <game.panel.Panel state={scene.state} options={scene.options} context={context} send={session.send} />
    </Menu>
  );
}

function StartMenu<T extends GameTypes>({ session, quiet }: SessionProps<T> & { quiet: boolean }): JSX.Element {
  const { game, context, startScreen, saves, props: { shellWords: words, scoresUrl } } = session;
  const { saved, replaced } = startScreen, { options } = context.settings;
  return (
    <Menu kind="start" title={context.words.title} quiet={quiet}>
      <p>{context.words.tagline}</p>
      {saved && (
        <div class="arcade-continue">
          <Item first label={words.continue} describedBy="saved-game" onClick={() => session.continue(saved)} />
          <small id="saved-game">{describeRun(session, saved)}</small>
        </div>
      )}
      {startScreen.hasLostSave && <p class="notice" role="alert">{words.endedElsewhere}</p>}
      {game.OptionsForm && (
        <game.OptionsForm
          value={options}
          onChange={(options) => context.change({ options })}
          context={context}
          savedModes={saves.all.map((run) => modeOf(game, run.options))}
          start={() => session.start()}
          holdStart={(isReady) => startScreen.isReady = isReady}
        />
      )}
      <Item first={!saved} label={words.start} onClick={() => session.start()} />
      {replaced && !isWorthAsking(game, replaced) && <small>{words.replacesSave}</small>}
      <Unranked session={session} reason={unrankedBySetUp(game, options, context)} />
      <Trouble session={session} />
      <div class="arcade-row">
        <SheetItems session={session} sheets={["book", "controls", "settings", "credits"]} />
        {game.Exit ? <game.Exit context={context} /> : <a class="button" href={scoresUrl}>{words.scores}</a>}
      </div>
    </Menu>
  );
}

function PauseMenu<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const { game, context, scene: { state, options }, props: { shellWords: words } } = session;
  return (
    <Menu kind="pause" title={words.paused}>
      <Unranked session={session} reason={session.play!.run.unranked} />
      <Item first label={words.resume} onClick={() => session.resume()} />
      <Item label={words.saveAndQuit} onClick={() => session.quit()} />
      {game.restart && <Item label={words.restart} onClick={() => session.restart()} />}
      <Trouble session={session} />
      <div class="arcade-row">
        <SheetItems session={session} sheets={["book", "controls", "settings"]} />
      </div>
      {game.Belongings && <game.Belongings state={state} options={options} context={context} />}
    </Menu>
  );
}

/** For a result that comes while the game goes on. */
function ResultMenu<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const { game, context, props: { shellWords: words } } = session;
  const { state, options, receipt, unranked } = session.play!.run;
  const { value } = game.ranking.result(state, options)!, isTime = game.ranking.boardFor(options)?.unit === "ticks";
  return (
    <Menu guarded kind="end" title={game.character?.resultTitle?.(context) ?? words.paused}>
      <NewBest session={session} />
      <p class="arcade-result">{isTime ? formatTicks(value) : context.formatNumber(value)}</p>
      <Unranked session={session} reason={unranked} />
      <Item first label={words.resume} onClick={() => session.resume()} />
      <Trouble session={session} />
      <div class="arcade-row">
        {receipt?.replay && <a class="button" href={receipt.replay}>{words.watchReplay}</a>}
        <Item label={words.saveAndQuit} onClick={() => session.quit()} />
      </div>
    </Menu>
  );
}

function EndMenu<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const { game, game: { character }, context, saves: { outbox }, props: { shellWords: words } } = session;
  const { opening, run: { state, options, receipt, version, log, unranked } } = session.play!;
  // Where the server has no replay, this tab may still have the inputs.
  const watchesHere = !receipt?.replay && state.over && opening && outbox.status !== "saving";
  const playAgain = (): unknown => character ? session.send([character.revive]) : session.startAfresh();
  return (
    <Menu guarded kind="end" title={game.endTitle?.(state, context) ?? words.gameOver}>
      {state.over && <NewBest session={session} />}
      <game.Summary state={state} options={options} context={context} />
      <Unranked session={session} reason={unranked} />
      <Item first label={words.playAgain} onClick={playAgain} />
      <Trouble session={session} />
      <div class="arcade-row">
        {receipt?.replay && <a class="button" href={receipt.replay}>{words.watchReplay}</a>}
        {watchesHere && <Item label={words.watchReplay} onClick={() => session.watch(version, opening, log)} />}
        <Item label={words.leave} onClick={() => session.quit()} />
      </div>
    </Menu>
  );
}

/** Asks before a new game takes the place of the one in play, or of a saved one. */
function WarningMenu<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const { game, context, props: { shellWords: words } } = session;
  const run = session.play?.run ?? session.startScreen.replaced;
  return (
    <Menu kind="warning" title={words.startAfresh}>
      <p>
        {game.character?.warning(context) ?? (run && fill(words.replacesGame, { game: describeRun(session, run) }))}
      </p>
      <KeptAside session={session} />
      <Item first label={words.cancel} onClick={() => session.showSheet(null)} />
      <Item label={words.startAfresh} onClick={() => session.startAfresh()} />
    </Menu>
  );
}

function DownloadMenu<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const words = session.props.shellWords;
  return (
    <Menu guarded kind="download" title={words.downloading}>
      <p role="status">{session.download.hasFailed && words.downloadFailed}</p>
      {session.phase !== "replay" && <Item label={words.back} onClick={() => session.showSheet(null)} />}
    </Menu>
  );
}

type Page = Exclude<Sheet, "warning" | "download">;

export function SheetItems<T extends GameTypes>(
  { session, sheets }: SessionProps<T> & { sheets: Page[] },
): JSX.Element[] {
  const words = session.props.shellWords, hasBook = session.game.Book && session.context.met.size > 0;
  return sheets.filter((sheet) => sheet !== "book" || hasBook)
    .map((sheet) => <Item key={sheet} label={words[sheet]} onClick={() => session.showSheet(sheet)} />);
}

export function SheetMenu<T extends GameTypes>({ session, sheet }: SessionProps<T> & { sheet: Page }): JSX.Element {
  const { game, context, props: { shellWords: words } } = session;
  return (
    <Menu kind={sheet} title={words[sheet]}>
      {sheet === "controls" && <ControlsSheet session={session} />}
      {sheet === "settings" && <SettingsSheet session={session} />}
      {sheet === "book" && game.Book && <game.Book context={context} />}
      {sheet === "credits" && <p>{context.words.credits}</p>}
      <div class="arcade-row arcade-foot">
        <Item label={words.back} onClick={() => session.showSheet(null)} />
      </div>
    </Menu>
  );
}
