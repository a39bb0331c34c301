// A pupil's standing support, on their page.
import type { VNode } from "preact";
import * as v from "valibot";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { AppContext } from "../../_shell/context.ts";
import { SelectField, TickField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost } from "../../_shell/forms/schema.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { setPace } from "../../practice/mod.ts";
import { changePupil } from "../term/lifetime.ts";
import { playerIdOf, type Pupil, type TermClass } from "../term/tables.ts";
import { namedPupil, pupilPath, taughtClass } from "./access.ts";

const TIMES = ["usual", "more", "none"] as const;
const TICKS = ["readAloud", "pictures", "fewer"] as const;
/** The seconds that practice allows for a remembered fact. 0 is no clock. */
const PACES = { usual: 6, more: 12, none: 0 } as const;

const Tick = v.pipe(v.optional(v.string(), ""), v.transform((value) => value ? true : undefined));
const SupportForm = v.object({
  time: v.optional(v.picklist(TIMES), "usual"),
  readAloud: Tick,
  pictures: Tick,
  fewer: Tick,
});

export function SupportFields({ term, pupil, words }: { term: TermClass; pupil: Pupil; words: Catalogue }): VNode {
  const { support: given = {} } = pupil, { support, work } = words.term;
  const ticked = TICKS.flatMap((name) => given[name] ? [[name, "on"]] : []);
  const form = { fields: new URLSearchParams([["time", given.time ?? "usual"], ...ticked]), errors: {} };
  return (
    <details open={ticked.length > 0 || given.time !== undefined}>
      <summary>{support.title}</summary>
      <PostForm class="stack" anyone action={pupilPath(term, pupil, "/support")}>
        <p class="hint">{support.hint}</p>
        <SelectField
          form={form}
          name="time"
          label={support.time}
          choices={TIMES.map((time) => [time, support.times[time]])}
        />
        <div>{TICKS.map((name) => <TickField key={name} form={form} name={name} label={support[name]} />)}</div>
        <div class="row">
          <button type="submit">{work.save}</button>
        </div>
      </PostForm>
    </details>
  );
}

export async function saveSupport(c: AppContext): Promise<Response> {
  const term = await taughtClass(c), pupil = namedPupil(c, term);
  const { time, ...ticks } = await readPost(c, SupportForm);
  const support = { ...ticks, time: time === "usual" ? undefined : time };
  if (support.time !== pupil.support?.time) await setPace(c.env.store, playerIdOf(term, pupil), PACES[time]);
  await changePupil(c.env.store, term.code, pupil, { support });
  return redirectWithNotice(c, pupilPath(term, pupil), "saved");
}
