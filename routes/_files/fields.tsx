// What a form with a file field asks only when the file makes it necessary.
import type { ComponentChildren, VNode } from "preact";
import * as v from "valibot";
import { type Language, LANGUAGES, type Locale, LOCALES } from "../_locales/locale.ts";
import { SelectField } from "../_shell/forms/fields.tsx";

/** The entries of a form's schema for its file, the file's language, and the sheet that was chosen from a workbook. */
export const FILE_ENTRIES = {
  file: v.fallback(v.optional(v.pipe(v.file(), v.check(({ name }) => name !== ""))), undefined),
  fileLanguage: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  sheet: v.optional(v.string()),
};

/** Says which encoding was guessed, and lets the file be read again as another language's. */
export function EncodingChoice(
  { encoding, language, locale }: { encoding: string; language?: Language; locale: Locale },
): VNode {
  const { files } = locale.words;
  return (
    <>
      <p class="notice warning">{files.encoding(encoding)}</p>
      <SelectField
        form={{ fields: new URLSearchParams({ fileLanguage: language ?? "" }), errors: {} }}
        name="fileLanguage"
        label={files.language}
        choices={[["", files.anyLanguage], ...LANGUAGES.map((each) => languageChoice(each))]}
      />
    </>
  );
}

function languageChoice(language: Language): [string, string] {
  return [language, LOCALES[language].words.shell.languageName];
}

export interface OfferedSheet {
  name: string;
  /** What its button sends as `sheet`. The file itself is not kept. */
  text: string;
  about: ComponentChildren;
}

export function SheetChoice({ sheets, locale }: { sheets: OfferedSheet[]; locale: Locale }): VNode {
  return (
    <fieldset class="stack sheet-choice">
      <legend>{locale.words.files.whichSheet}</legend>
      {sheets.map(({ name, text, about }) => (
        <div key={name} class="field">
          <button type="submit" name="sheet" value={text}>
            <bdi>{name}</bdi>
          </button>
          <p class="hint">{about}</p>
        </div>
      ))}
    </fieldset>
  );
}
