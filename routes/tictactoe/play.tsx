import type { VNode } from "preact";
import { takeBack } from "../../engines/boards/rules.ts";
import { opposite } from "../../engines/boards/marks.ts";
import { findLosingMove } from "../../engines/boards/classic/solver.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { Outfit } from "../_shell/animal/outfit.ts";
import type { AppContext } from "../_shell/context.ts";
import { PostFields } from "../_shell/forms/post_form.tsx";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { takeNotice } from "../_shell/visitor/notice.ts";
import { randomSeed } from "../_shell/visitor/tokens.ts";
import {
  addressFields,
  addressOf,
  type Computer,
  currentTally,
  movesText,
  newSeries,
  nextRound,
  positionOf,
  queryOf,
  readAddress,
  SEEDS,
  type Series,
} from "./address.ts";
import { type BoardProps, Squares } from "./board/squares.tsx";
import { Table } from "./board/table.tsx";
import { levelText, placeOf, variantName } from "./board/wording.ts";
import { computerMove } from "./jobs.ts";
import { screen } from "./screen.tsx";
import { SLOTS } from "./tables.ts";
import { PATH, type Variant } from "./variants.ts";

type Answer = Response | Promise<Response>;
export type SeriesHandler = (c: AppContext, series: Series) => Answer;

/** Gives a handler the game that the address holds. A mangled address gets a message and a new game instead. */
export function withSeries(variant: Variant, handler: SeriesHandler): (c: AppContext) => Answer {
  return (c) => {
    const series = readAddress(c.req.query(), variant);
    if (typeof series !== "string") return handler(c, series);
    return render(c, newSeries(variant), { warning: localeOf(c).words.tictactoe.mangled[series] });
  };
}

export function showGame(c: AppContext, series: Series): Answer {
  if (series.computer) {
    const { result, side } = positionOf(series);
    if (!result && side === series.computer.side) return reply(c, series, series.computer);
  }
  if (c.req.query("play")) return c.redirect(addressOf(series), 303);
  const saved = Number(takeNotice(c));
  return render(c, series, { notice: SLOTS.includes(saved) ? localeOf(c).words.tictactoe.savedIn(saved) : undefined });
}

/** The computer's move goes into the address too, so that a reload shows the same move without another search. */
async function reply(c: AppContext, series: Series, { level, seed }: Computer): Promise<Response> {
  const { game, variant } = series;
  const moveSeed = seed === undefined ? randomSeed() : seed + SEEDS * game.moves.length;
  const square = await computerMove(c, variant.id, game, level, moveSeed);
  return c.redirect(addressOf({ ...series, game: { ...game, moves: [...game.moves, square] } }), 303);
}

interface Messages {
  notice?: string | undefined;
  warning?: string;
}

function render(c: AppContext, series: Series, messages: Messages): Response {
  const { words } = localeOf(c), { variant } = series;
  return screen(c, <Game series={series} words={words} outfit={visitorOf(c).player?.outfit} {...messages} />, {
    title: variantName(variant, words),
    description: variant.id === "classic" ? words.tictactoe.blurb : words.boards.rules[variant.id],
    status: messages.warning ? 400 : 200,
  });
}

interface GameProps {
  series: Series;
  words: Catalogue;
}

function Game({ series, words, notice, warning, outfit }: GameProps & Messages & { outfit?: Outfit }): VNode {
  const { variant, game, computer } = series, { tictactoe } = words;
  const position = positionOf(series), board = { variant, position, lastMove: game.moves.at(-1), words };
  const mistake = position.result && variant.id === "classic" ? findLosingMove(game) : undefined;
  const tally = currentTally(series, position.result);
  const note = notice ?? (mistake && tictactoe.lostIt(mistake.side, ...placeOf(variant, mistake.square))) ??
    (computer && tictactoe.against(opposite(computer.side), levelText(variant, computer.level, words).name));
  const next = position.result && (
    <a id="next" class="button primary" href={addressOf(nextRound(series))} data-focus>{tictactoe.nextRound}</a>
  );
  return (
    <Table
      {...board}
      counts={[["X", tally.X], [tictactoe.draws, tally.draw], ["O", tally.O]]}
      next={next}
      note={note}
      warning={warning}
    >
      <MoveForm series={series} board={board} outfit={outfit} losingMove={mistake?.square} />
      <Controls series={series} words={words} />
      <Shortcuts words={words} />
    </Table>
  );
}

/** On the classic board each square submits the whole game. A bigger one has too many for that, and they add one move. */
function MoveForm(
  { series, board, outfit, losingMove }: { series: Series; board: BoardProps; outfit?: Outfit; losingMove?: number },
): VNode {
  const { variant } = series, moves = movesText(series);
  const move = variant.id === "classic"
    ? { name: "moves", value: (square: number) => moves + variant.nameOf(square) }
    : { name: "play", value: variant.nameOf };
  return (
    <form class="felt" action={variant.path}>
      {addressFields(series).map(([name, value]) =>
        name !== move.name && name !== "loaded" && <input key={name} type="hidden" name={name} value={value} />
      )}
      <Squares {...board} outfits={{ X: outfit, O: outfit }} move={move} losingMove={losingMove} hint={series.hint} />
    </form>
  );
}

function Controls({ series, words: { tictactoe: words, boards } }: GameProps): VNode {
  const { variant, game, computer, hint } = series, { path } = variant;
  const query = queryOf(series);
  const earlier = takeBack(variant.rules, game, computer && opposite(computer.side));
  return (
    <div class="controls">
      <div>
        <a id="new" class="button" accesskey="n" href={addressOf(newSeries(variant, computer))}>{words.newGame}</a>
        {earlier
          ? (
            <a id="undo" class="button" accesskey="u" href={addressOf({ ...series, game: earlier, loaded: false })}>
              {words.undo}
            </a>
          )
          : <button type="button" disabled>{words.undo}</button>}
        {variant.id === "classic" && (
          <a id="hint" class="button" accesskey="i" href={addressOf({ ...series, hint: !hint })}>
            {hint ? words.hideHint : words.hint}
          </a>
        )}
        <a id="save" class="button" accesskey="s" href={`${path}/save${query}`}>{words.save}</a>
        <a id="load" class="button" accesskey="l" href={`${path}/load${query}`}>{words.load}</a>
      </div>
      <div>
        <a id="opponent" class="button" href={`${path}/opponent${query}`}>
          {computer ? words.changeOpponent : words.playComputer}
        </a>
        <form method="post" action={`${PATH}/match`}>
          <input type="hidden" name="board" value={variant.id} />
          <button type="submit">{words.playFriend}</button>
          <PostFields />
        </form>
        <a id="boards" class="button" href={`${path}/boards${query}`}>{boards.more}</a>
      </div>
    </div>
  );
}

function Shortcuts({ words: { tictactoe: { keys } } }: { words: Catalogue }): VNode {
  return (
    <details class="shortcuts">
      <summary>{keys.title}</summary>
      <ul>
        <li>{keys.arrows}</li>
        <li>{keys.control}</li>
        <li>{keys.access}</li>
      </ul>
    </details>
  );
}
