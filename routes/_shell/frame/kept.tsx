import type { VNode } from "preact";
import { jsxTemplate } from "preact/jsx-runtime";
import { renderToString } from "preact-render-to-string";
import type { Locale } from "../../_locales/locale.ts";
import { type Acting, KeptForms, PostFields } from "../forms/post_form.tsx";
import { createMemo } from "../memo.ts";

/** What each keeper may hold. */
export const MAX_KEPT_CHARACTERS = 1_000_000;

interface Kept {
  pieces: string[];
  /** The forms whose fields go between the pieces. */
  forms: Acting[];
}

/** Markup, cut at each `<slot />`. A visitor's text cannot hold one, since it is escaped. */
export function cutAtSlots(markup: string): string[] {
  return markup.split("<slot></slot>");
}

/**
 * Keeps markup that is the same for everyone who asks with one locale and key, which must name all else that `draw`
 * uses. It may hold a `PostForm`: each visitor gets their own owner and token in it.
 */
export function keepMarkup(): (locale: Locale, key: string, draw: () => VNode) => VNode {
  const memo = createMemo<Kept>(MAX_KEPT_CHARACTERS, ({ pieces }, key) => key.length + pieces.join("").length);
  return (locale, key, draw) => {
    const { pieces, forms } = memo(`${locale.id} ${key}`, () => {
      const forms: Acting[] = [];
      return { pieces: cutAtSlots(renderToString(<KeptForms value={forms}>{draw()}</KeptForms>)), forms };
    });
    return jsxTemplate(pieces, ...forms.map((acting, index) => <PostFields key={index} {...acting} />));
  };
}
