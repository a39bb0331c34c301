// The kinds that are picked from a list: one option, all that fit, or all of them in order.
import type { ComponentChildren, VNode } from "preact";
import {
  lettersOf,
  type Option,
  optionsOf,
  optionText,
  type Question,
  readPlaces,
} from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { DrawnFigure } from "../figures/table.tsx";
import { Sum } from "../sum.tsx";
import { type AnswerView, type FieldProps, partName } from "./view.tsx";

export function OptionFace({ option, locale }: { option: Option; locale: Locale }): VNode {
  return "figure" in option
    ? <DrawnFigure figure={option.figure} locale={locale} />
    : <Sum text={optionText(option, locale.notation)} />;
}

interface ListProps extends FieldProps {
  text: string;
  role: "radiogroup" | "group";
  class: string;
  field(place: number): ComponentChildren;
}

function OptionFields({ text, role, class: kind, field, question, locale }: ListProps): VNode {
  return (
    <div class="question in-words" role={role} aria-label={text}>
      <Sum text={text} />
      <input type="hidden" name="answer" value="" />
      <span class={`picks ${kind}`}>
        {optionsOf(question).map((option, place) => (
          <label key={place} class="option">
            {field(place)}
            <OptionFace option={option} locale={locale} />
          </label>
        ))}
      </span>
    </div>
  );
}

function commonTo({ id, index, first }: FieldProps, place: number) {
  return { id: `${id}-option-${place}`, name: partName(index), autocomplete: "off", autofocus: first && place === 0 };
}

/** The first radio button stands for all of them, while each tick box is a field of its own. */
function ticked(type: "radio" | "checkbox"): AnswerView {
  return {
    Fields: (props) => (
      <OptionFields
        {...props}
        role={type === "radio" ? "radiogroup" : "group"}
        class="ticked"
        field={(place) => (
          <>
            <input
              {...commonTo(props, place)}
              type={type as "radio"}
              value={lettersOf([place])}
              class={type === "checkbox" || place === 0 ? "answer" : undefined}
            />
            <span />
          </>
        )}
      />
    ),
    isTapped: true,
    markOn: (place, picked) => picked.includes(place) ? "✓" : "",
  };
}

export const choice = ticked("radio");
export const choices = ticked("checkbox");

/** Each option has a field for its turn, which a script fills at a tap. */
export const order: AnswerView = {
  Fields: (props) => (
    <OptionFields
      {...props}
      role="group"
      class="ranked"
      field={(place) => (
        <input {...commonTo(props, place)} type="text" class="answer" inputmode="numeric" maxlength={1} />
      )}
    />
  ),
  isTapped: true,
  hint: (words) => words.answers.orderHint,
  join([, ...typed]) {
    const turns = typed.map((turn) => turn.normalize("NFKC"));
    const places = turns.map((_, turn) => turns.indexOf(`${turn + 1}`));
    return places.includes(-1) ? turns.join(" ") : lettersOf(places);
  },
  markOn: (place, picked) => `${picked.indexOf(place) + 1 || ""}`,
};

interface MarkedProps {
  question: Question;
  typed: string;
  markOn: NonNullable<AnswerView["markOn"]>;
  locale: Locale;
}

/** The options as they stand on paper and on a marked page: lettered, and each with a box. */
export function MarkedOptions({ question, typed, markOn, locale }: MarkedProps): VNode {
  const picked = readPlaces(typed) ?? [];
  return (
    <span class="picks lettered">
      {optionsOf(question).map((option, place) => (
        <span key={place}>
          <small>{lettersOf([place])}</small> <b class="tick-box">{markOn(place, picked)}</b>{" "}
          <OptionFace option={option} locale={locale} />
        </span>
      ))}
    </span>
  );
}
