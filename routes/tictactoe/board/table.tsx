import type { ComponentChildren, VNode } from "preact";
import { EMPTY } from "../../../engines/boards/marks.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { BOOSTED } from "../screen.tsx";
import type { BoardProps } from "./squares.tsx";
import { RulePicture, whereToPlay } from "./ultimate.tsx";
import { placeOf, statusText, variantName } from "./wording.ts";

/** Ultimate says how to win until each player has made two moves. */
const MOVES_WITH_GOAL = 4;

interface TableProps extends BoardProps {
  /** Who has won how many rounds. */
  counts: [name: ComponentChildren, count: number][];
  /** The control that follows a result. */
  next: ComponentChildren;
  note: ComponentChildren;
  warning?: string | undefined;
  /** A match's moves do not change its address. */
  inPlace?: boolean;
  /** The form with the squares, and the controls. */
  children: ComponentChildren;
}

/** The page around a board, at one screen or in a match. */
export function Table(props: TableProps): VNode {
  const { variant, position, words, counts, next, warning, inPlace, children } = props;
  return (
    <div class={`table for-${variant.id}`} {...BOOSTED} hx-push-url:inherited={inPlace ? "false" : undefined}>
      <h1>{variantName(variant, words)}</h1>
      <ul class="tally">
        {counts.map(([name, count], index) => (
          <li key={index}>
            {name} <b>{count}</b>
          </li>
        ))}
      </ul>
      <div class={position.result ? "turn over" : "turn"}>
        <p role="status">{statusText(position, words)}</p>
        {position.result
          ? next
          : variant.id !== "classic" && (
            <button id="play-here" type="button" class="primary" hidden>{words.boards.playHere}</button>
          )}
      </div>
      {warning ? <Alert>{warning}</Alert> : <Note {...props} />}
      {children}
    </div>
  );
}

function Note({ variant, position, lastMove, words, note }: TableProps): VNode {
  if (variant.id === "classic") return <p class="note" data-announce>{note}</p>;
  const guided = variant.id === "ultimate" && !position.result;
  return (
    <p class="note" data-announce>
      {guided && <RulePicture position={position} lastMove={lastMove} />}
      <span>
        {/* On so many squares, a screen reader's user could not find the last move by looking for it. */}
        {lastMove !== undefined && (
          <span class="unseen">
            {words.boards.played(position.cells[lastMove]!, ...placeOf(variant, lastMove))}
            {" "}
          </span>
        )}
        <b>{guided ? whereToPlay(position, lastMove, words) : lastMove === undefined && words.boards.rules.five}</b>
        {" "}
        {guided && position.cells.replaceAll(EMPTY, "").length < MOVES_WITH_GOAL &&
          `${words.boards.rules.ultimateGoal} `}
        {note}
      </span>
    </p>
  );
}
