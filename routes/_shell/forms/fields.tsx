import type { ComponentChildren, VNode } from "preact";
import { Alert } from "../frame/widgets.tsx";
import type { FieldErrors } from "./reading.ts";

/** A form as it was typed, and what is wrong with it. */
export interface FormState {
  fields: URLSearchParams;
  errors: FieldErrors;
}

interface FieldProps {
  form: FormState;
  name: string;
  label: ComponentChildren;
  hint?: ComponentChildren;
}

function described({ form, name, hint }: FieldProps): { "aria-describedby"?: string; "aria-invalid"?: true } {
  if (form.errors[name]) return { "aria-describedby": `${name}-note`, "aria-invalid": true };
  return hint ? { "aria-describedby": `${name}-note` } : {};
}

/** The field's error, or else its hint. */
function Note({ form, name, hint }: FieldProps): VNode | null {
  if (form.errors[name]) return <Alert id={`${name}-note`}>{form.errors[name]}</Alert>;
  return hint ? <p id={`${name}-note`} class="hint">{hint}</p> : null;
}

/** A text field, since a number field would drop what it cannot read and refuses full-width digits. */
export function NumberField(props: FieldProps): VNode {
  return <InputField {...props} kind={{ type: "text", inputmode: "numeric" }} />;
}

export function TextField(props: FieldProps & { maxlength: number; placeholder?: string }): VNode {
  return <InputField {...props} kind={{ type: "text", maxlength: props.maxlength, placeholder: props.placeholder }} />;
}

export function DateField(props: FieldProps): VNode {
  return <InputField {...props} kind={{ type: "date" }} />;
}

function InputField(
  props: FieldProps & {
    kind: { type: "date" } | { type: "text"; inputmode?: "numeric"; maxlength?: number; placeholder?: string };
  },
): VNode {
  const { form, name, label, kind } = props;
  return (
    <div class={form.errors[name] ? "field faulty" : "field"}>
      <label for={name}>{label}</label>
      <input
        id={name}
        name={name}
        {...kind}
        autocomplete="off"
        value={form.fields.get(name) ?? ""}
        autofocus={name === Object.keys(form.errors).find((name) => form.errors[name])}
        {...described(props)}
      />
      <Note {...props} />
    </div>
  );
}

export function SelectField(props: FieldProps & { choices: [value: string, text: string][] }): VNode {
  const { form, name, label, choices } = props;
  return (
    <div class={form.errors[name] ? "field faulty" : "field"}>
      <label for={name}>{label}</label>
      <select id={name} name={name} {...described(props)}>
        {choices.map(([value, text]) => (
          <option key={value} value={value} selected={value === form.fields.get(name)}>{text}</option>
        ))}
      </select>
      <Note {...props} />
    </div>
  );
}

export function TickField(props: FieldProps): VNode {
  const { form, name, label } = props;
  return (
    <div>
      <label class="choice">
        <input id={name} type="checkbox" name={name} checked={form.fields.get(name) === "on"} {...described(props)} />
        {label}
      </label>
      <Note {...props} />
    </div>
  );
}

/** A row of tick boxes that share a name. */
export function TickGroup(props: FieldProps & { choices: [value: string, content: ComponentChildren][] }): VNode {
  const { form, name, label, choices } = props;
  const ticked = form.fields.getAll(name);
  return (
    <fieldset class="field" aria-describedby={described(props)["aria-describedby"]}>
      <legend>{label}</legend>
      <div class="ticks">
        {choices.map(([value, content]) => (
          <label key={value} class="option">
            <input type="checkbox" name={name} value={value} checked={ticked.includes(value)} />
            <span>{content}</span>
          </label>
        ))}
      </div>
      <Note {...props} />
    </fieldset>
  );
}

export function HiddenFields({ fields }: { fields: Iterable<[string, string]> }): VNode {
  return <>{[...fields].map(([name, value], index) => <input key={index} type="hidden" name={name} value={value} />)}
  </>;
}
