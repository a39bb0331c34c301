/** A form that sheets use, and what it is rewritten to. */
export type Rule = readonly [form: RegExp, plain: string | ((...groups: string[]) => string)];

export function rewrite(text: string, rules: readonly Rule[]): string {
  // The two kinds of replacement are two overloads to the type checker.
  return rules.reduce((rewritten, [form, plain]) => rewritten.replace(form, plain as string), text);
}

/** A pattern that ignores case, from a template in which backslashes stand for themselves. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts), "iu");
}
