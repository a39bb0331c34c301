import type { ComponentChildren, VNode } from "preact";
import { encode } from "uqr";
import type { Locale } from "../../_locales/locale.ts";

/** The clear margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A warning from the server. Give it an id, and name that in its field's `aria-describedby`. */
export function Alert({ id, children }: { id?: string; children: ComponentChildren }): VNode {
  return <p id={id} class="alert" role="alert">{children}</p>;
}

export function TimeAgo({ time, now, locale }: { time: number; now: number; locale: Locale }): VNode {
  return <time datetime={new Date(time).toISOString()} title={locale.date(time)}>{locale.ago(time, now)}</time>;
}

/** A QR code's width in modules, and its dark modules as an SVG path. */
interface EncodedQr {
  size: number;
  path: string;
}

export function encodeQr(text: string): EncodedQr {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("") };
}

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  return <QrPicture {...encodeQr(text)} label={label} />;
}

/** Black on white in both themes, as cameras expect. */
export function QrPicture({ size, path, label }: EncodedQr & { label: string }): VNode {
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

/** A link to pass on. Its Copy button needs `htmx.client.ts`, and is hidden without that. */
export function CopyField({ id, label, value, locale }: {
  id: string;
  label: string;
  value: string;
  locale: Locale;
}): VNode {
  const { copy, copied } = locale.words.shell;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input id={id} type="text" readonly value={value} />
        <button type="button" class="needs-script" data-copy={id} data-copied={copied}>{copy}</button>
      </div>
    </div>
  );
}

/** Needs `htmx.client.ts`. Without JavaScript it is hidden, and the browser's own menu prints. */
export function PrintButton({ words }: { words: Locale["words"] }): VNode {
  return <button type="button" class="primary needs-script unprinted" data-print>{words.quiz.worksheet.print}</button>;
}
