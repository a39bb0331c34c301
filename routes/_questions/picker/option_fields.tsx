import { Fragment, type VNode } from "preact";
import { currenciesFor, OPERATORS, SIGNS, type SkillChoice } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { Locale } from "../../_locales/locale.ts";
import { type FormState, NumberField, SelectField, TickField, TickGroup } from "../../_shell/forms/fields.tsx";
import { Alert } from "../../_shell/frame/widgets.tsx";

const USUAL_TABLES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

interface Props {
  form: FormState;
  words: Catalogue;
}

/** The usual tables up to `most`, and any others that an address names. */
function tablesOn(fields: URLSearchParams, name: string, most = Infinity): string[] {
  return [
    ...new Set([...USUAL_TABLES.filter((table) => Number(table) <= most), ...fields.getAll(name).filter(Boolean)]),
  ];
}

/** For the card of a topic that is about the tables. */
export function TablesField({ form, words, name, most }: Props & { name: string; most: number }): VNode {
  const { options } = words.quiz;
  const choices = tablesOn(form.fields, name, most).map((table): [string, string] => [table, table]);
  return <TickGroup form={form} name={name} label={options.tables} hint={options.anyTable} choices={choices} />;
}

/** With a table ticked, the range is that of the factors, and its labels then say so. */
function TablesAndRange({ form, words }: Props): VNode {
  const { options } = words.quiz;
  const either = (without: string, withTables: string): VNode => (
    <>
      <span class="without-tables">{without}</span>
      <span class="with-tables">{withTables}</span>
    </>
  );
  return (
    <fieldset aria-describedby="tables-note">
      <legend>{options.tables}</legend>
      <div class="tables-range">
        {tablesOn(form.fields, "tables").map((table, index) => (
          <Fragment key={table}>
            <input
              id={`table-${index}`}
              type="checkbox"
              name="tables"
              value={table}
              checked={form.fields.has("tables", table)}
            />
            <label for={`table-${index}`}>{table}</label>
          </Fragment>
        ))}
        {form.errors.tables
          ? <Alert id="tables-note">{form.errors.tables}</Alert>
          : <p id="tables-note" class="hint">{either(options.tablesHint, options.factorsHint)}</p>}
        <div class="field-grid">
          <NumberField form={form} name="low" label={either(options.low, options.lowFactor)} />
          <NumberField form={form} name="high" label={either(options.high, options.highFactor)} />
        </div>
      </div>
    </fieldset>
  );
}

/** Nothing, unless the skills have money in them. */
export function CurrencyField(
  { fields, skills, locale }: { fields: URLSearchParams; skills: readonly SkillChoice[]; locale: Locale },
): VNode | null {
  const { words, cash } = locale;
  const signs = currenciesFor(skills);
  if (signs.length === 0) return null;
  const ownOf = (choice: SkillChoice): string => currenciesFor([choice]).includes(cash) ? cash : words.wording.currency;
  const own = [...new Set(skills.filter((choice) => currenciesFor([choice]).length > 0).map(ownOf))].join(", ");
  const others = signs.filter((sign) => sign !== own || sign === fields.get("currency"));
  const choices: [string, string][] = [["", own], ...others.map((sign): [string, string] => [sign, sign])];
  return <SelectField form={{ fields, errors: {} }} name="currency" label={words.skills.currency} choices={choices} />;
}

/** Everything that decides what kind of question is asked. */
export function OptionFields({ form, words }: Props): VNode {
  const { options } = words.quiz;
  const operators = OPERATORS.map((operator): [string, VNode] => [
    operator,
    <span key={operator}>
      <b aria-hidden="true">{SIGNS[operator]}</b> {options.operatorNames[operator]}
    </span>,
  ]);
  return (
    <>
      {/* Without this, a form with no box ticked would look like an address that leaves the operators out. */}
      <input type="hidden" name="operators" value="" />
      <TickGroup form={form} name="operators" label={options.operators} choices={operators} />
      <TablesAndRange form={form} words={words} />
      <div class="field-grid">
        <NumberField form={form} name="maxResult" label={options.maxResult} hint={options.maxResultHint} />
        <NumberField form={form} name="maxOperators" label={options.maxOperators} hint={options.maxOperatorsHint} />
      </div>
      <div class="field-grid wide">
        <NumberField form={form} name="secondLow" label={words.skills.secondLow} hint={words.skills.secondHint} />
        <NumberField form={form} name="secondHigh" label={words.skills.secondHigh} />
        <SelectField
          form={form}
          name="carrying"
          label={options.carrying}
          choices={Object.entries(options.carryingChoices)}
        />
        <SelectField
          form={form}
          name="fractions"
          label={options.fractions}
          choices={Object.entries(options.fractionChoices)}
        />
        <TickField form={form} name="brackets" label={options.brackets} hint={options.bracketsHint} />
        <TickField form={form} name="missingNumber" label={options.missingNumber} />
      </div>
    </>
  );
}
