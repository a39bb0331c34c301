import type { VNode } from "preact";
import { EMPTY_BOARD } from "../../engines/boards/classic/board.ts";
import type { Locale } from "../_locales/locale.ts";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { Alert, TimeAgo } from "../_shell/frame/widgets.tsx";
import { addressOf, positionOf, type Series } from "./address.ts";
import { Thumbnail } from "./board/drawing.tsx";
import { statusText, variantName } from "./board/wording.ts";
import { BOOSTED } from "./screen.tsx";
import type { Slot } from "./tables.ts";
import { variantOf } from "./variants.ts";

export type SlotAction = "save" | "load";

export interface SlotsProps {
  action: SlotAction;
  series: Series;
  /** None, when the database cannot be read. */
  slots: Slot[];
  chosen?: number | undefined;
  /** The slot whose bin was pressed. */
  doomed?: number | undefined;
  warning?: string | undefined;
  fileWarning?: string;
  notice?: string | undefined;
  locale: Locale;
  now: number;
}

export function SlotsPage(props: SlotsProps): VNode {
  const { action, series, slots, warning, notice, locale } = props;
  const { tictactoe: words, shell } = locale.words;
  const address = addressOf(series, `/${action}`);
  const doomed = slots.find(({ number, value, damaged }) => number === props.doomed && (value || damaged));
  // The desktop program's file holds nine squares.
  const hasFiles = series.variant.id === "classic";
  if (doomed) return <Deletion slot={doomed} address={address} {...props} />;
  return (
    <div class="sheet panel chooser" {...BOOSTED}>
      <h1>{words.slots.title[action]}</h1>
      {notice && <p class="notice" role="status">{notice}</p>}
      <PostForm class="stack" action={address}>
        <fieldset class="options" aria-describedby={warning && "slot-warning"}>
          <legend class="unseen">{words.slots.choose}</legend>
          {slots.map((slot) => <SlotRow key={slot.number} slot={slot} {...props} />)}
        </fieldset>
        {warning && <Alert id="slot-warning">{warning}</Alert>}
        <div class="row">
          <button id="confirm" type="submit" class="primary">{words.slots.confirm[action]}</button>
          <a id="cancel" class="button" href={addressOf(series)}>{shell.cancel}</a>
          {action === "save" && hasFiles && (
            <a class="aside" href={addressOf(series, "/export")} download>{words.file.export}</a>
          )}
        </div>
      </PostForm>
      {action === "load" && hasFiles && <ImportForm {...props} />}
    </div>
  );
}

function Deletion({ slot, address, locale, now }: SlotsProps & { slot: Slot; address: string }): VNode {
  const { tictactoe: { slots: words }, shell } = locale.words;
  return (
    <PostForm class="sheet panel" action={address} {...BOOSTED}>
      <h1>{words.delete(slot.number)}</h1>
      <div class="choice option">
        <SlotSummary slot={slot} locale={locale} now={now} />
      </div>
      <div class="row">
        <a id="cancel" class="button primary" href={address} data-focus>{shell.cancel}</a>
        <button type="submit" class="danger" name="delete" value={slot.number}>{locale.words.me.data.confirm}</button>
      </div>
    </PostForm>
  );
}

function SlotRow({ slot, series, action, chosen, locale, now }: SlotsProps & { slot: Slot }): VNode {
  const words = locale.words.tictactoe.slots;
  const { number } = slot;
  const used = slot.value !== undefined || slot.damaged;
  return (
    <div class="option slot">
      <label class="choice">
        <input
          type="radio"
          name="slot"
          value={number}
          checked={number === chosen}
          data-focus={number === (chosen ?? 1) || undefined}
        />
        <SlotSummary
          slot={slot}
          locale={locale}
          now={now}
          remark={used && action === "save" ? words.replaces : undefined}
        />
      </label>
      {used && (
        <a
          class="button quiet"
          href={addressOf(series, `/${action}`, ["delete", `${number}`])}
          aria-label={words.delete(number)}
          title={words.delete(number)}
        >
          <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
            <path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5" />
          </svg>
        </a>
      )}
    </div>
  );
}

export function SlotSummary(
  { slot, locale, now, remark }: { slot: Slot; locale: Locale; now: number; remark?: string | undefined },
): VNode {
  const words = locale.words.tictactoe;
  const { number, value, damaged } = slot;
  const variant = variantOf(value ?? {}), position = value && positionOf({ variant, game: value.game });
  return (
    <>
      <Thumbnail cells={position?.cells ?? EMPTY_BOARD} />
      <span>
        <b>{words.slots.name(number)}</b> {remark && <em>{remark}</em>}{" "}
        <small>
          {value && position
            ? (
              <>
                {variant.id !== "classic" && `${variantName(variant, locale.words)} · `}
                {statusText(position, locale.words)} · <TimeAgo time={value.savedAt} now={now} locale={locale} />
              </>
            )
            : damaged
            ? words.slots.damaged
            : words.slots.empty}
        </small>
      </span>
    </>
  );
}

function ImportForm({ series, fileWarning, locale }: SlotsProps): VNode {
  const words = locale.words.tictactoe.file;
  return (
    <PostForm class="field" anyone action={addressOf(series, "/import")} enctype="multipart/form-data">
      <label for="file">{words.label}</label>
      <div class="joined">
        <input
          id="file"
          type="file"
          name="file"
          aria-invalid={fileWarning ? "true" : undefined}
          aria-describedby="file-note"
        />
        <button id="import" type="submit">{words.import}</button>
      </div>
      {fileWarning ? <Alert id="file-note">{fileWarning}</Alert> : <p id="file-note" class="hint">{words.note}</p>}
    </PostForm>
  );
}
