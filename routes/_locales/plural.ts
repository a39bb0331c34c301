type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Makes a language's `count(3, { one: "# game", other: "# games" })`, where # stands for the number. */
export function counter(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace("#", numbers.format(count));
}
