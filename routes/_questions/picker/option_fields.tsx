import type { VNode } from "preact";
import { CURRENCIES, OPERATORS, SIGNS } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { type FormState, NumberField, SelectField, TickField, TickGroup } from "../../_shell/forms/fields.tsx";

const USUAL_TABLES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

interface Props {
  form: FormState;
  words: Catalogue;
}

export function TablesField({ form, words, most = Infinity }: Props & { most?: number }): VNode {
  const { options } = words.quiz;
  const tables = [
    ...new Set([
      ...USUAL_TABLES.filter((table) => Number(table) <= most),
      ...form.fields.getAll("tables").filter(Boolean),
    ]),
  ];
  const choices = tables.map((table): [string, string] => [table, table]);
  return <TickGroup form={form} name="tables" label={options.tables} hint={options.tablesHint} choices={choices} />;
}

export function CurrencyField({ form, words }: Props): VNode {
  const signs = CURRENCIES.filter((sign) => sign !== words.wording.currency || sign === form.fields.get("currency"));
  const choices = signs.map((sign): [string, string] => [sign, sign]);
  return (
    <SelectField
      form={form}
      name="currency"
      label={words.skills.currency}
      choices={[["", words.wording.currency], ...choices]}
    />
  );
}

/** Everything that decides what kind of question is asked. */
export function OptionFields({ form, words, withTables }: Props & { withTables: boolean }): VNode {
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
      {withTables && <TablesField form={form} words={words} />}
      <div class="field-grid">
        <NumberField form={form} name="low" label={options.low} />
        <NumberField form={form} name="high" label={options.high} />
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
        <TickField form={form} name="brackets" label={options.brackets} />
        <TickField form={form} name="missingNumber" label={options.missingNumber} />
      </div>
    </>
  );
}
