import { readStored, storedKeys, writeStored } from "../../../islands/shared/storage.ts";
import { answerFields, answerIn, indexOfField, setAnswer } from "./fields.ts";

// Typed answers are kept in the browser until they have been marked. Where storage is refused, the quiz goes on without.

const PREFIX = "quiz-draft:";
/** As long as the server keeps an unfinished quiz. */
const LIFETIME_MS = 7 * 86_400_000;

interface Draft {
  savedAt: number;
  answers: string[];
  /** How long the quiz has been on screen, in any tab. */
  workedMs?: number;
}

function draftKey(attribute: "data-draft" | "data-marked"): string | undefined {
  const name = document.querySelector(`[${attribute}]`)?.getAttribute(attribute);
  return name ? PREFIX + name : undefined;
}

function readDraft(key: string): Draft | null {
  return readStored(key) as Draft | null;
}

/** Changes a part of the draft as it is stored now, since another tab may have written the rest. */
function changeDraft(change: (draft: Draft) => void): void {
  const key = draftKey("data-draft");
  if (!key) return;
  const draft = { answers: [], ...readDraft(key), savedAt: Date.now() };
  change(draft);
  writeStored(key, draft);
}

export function saveAnswer(target: EventTarget | null): void {
  const fields = answerFields();
  const index = indexOfField(fields, target);
  if (index >= 0) changeDraft(({ answers }) => answers[index] = answerIn(fields[index]!));
}

function openDraft(): Draft | null {
  const key = draftKey("data-draft");
  return key ? readDraft(key) : null;
}

/** Takes over what was typed in another tab. */
export function catchUp(): void {
  const answers = openDraft()?.answers ?? [];
  answerFields().forEach((field, index) => setAnswer(field, answers[index] ?? answerIn(field)));
}

export function readWorkedMs(): number {
  return openDraft()?.workedMs ?? 0;
}

export function saveWorkedMs(ms: number): void {
  changeDraft((draft) => draft.workedMs = Math.max(ms, draft.workedMs ?? 0));
}

/** Fills the quiz on the page from its draft, and forgets the drafts that are marked or old. */
export function restoreDraft(): void {
  const [open, marked] = [draftKey("data-draft"), draftKey("data-marked")];
  const answers = openDraft()?.answers;
  const fields = answerFields();
  if (answers) {
    fields.forEach((field, index) => setAnswer(field, answerIn(field) || (answers[index] ?? "")));
    fields.find((field) => !answerIn(field))?.focus();
  }
  for (const key of storedKeys(PREFIX).filter((key) => key !== open)) {
    if (key === marked || (readDraft(key)?.savedAt ?? 0) < Date.now() - LIFETIME_MS) writeStored(key, null);
  }
}
