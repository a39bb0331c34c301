import type { VNode } from "preact";
import { OLDEST, YOUNGEST } from "../../engines/maths/practice/mod.ts";
import type { Catalogue } from "../_locales/catalogues.ts";

const AGES = Array.from({ length: OLDEST - YOUNGEST + 1 }, (_, index) => YOUNGEST + index);

/** Null for a form that asked and got no age, and undefined for one that did not ask. */
export function sentAge(fields: URLSearchParams): number | null | undefined {
  return fields.has("my-age") ? AGES.find((age) => fields.has("my-age", `${age}`)) ?? null : undefined;
}

export function AgeField({ age, words }: { age?: string | null; words: Catalogue }): VNode {
  return (
    <fieldset class="ages">
      <legend>{words.practice.today.howOld}</legend>
      <input type="hidden" name="my-age" value="" />
      {AGES.map((each) => (
        <label key={each}>
          <input type="radio" name="my-age" value={each} checked={age === `${each}`} />
          {each === OLDEST ? `${each}+` : each}
        </label>
      ))}
    </fieldset>
  );
}
