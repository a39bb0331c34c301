/**
 * Takes a table of a story's settings, with the names of its columns. It gives a function that makes a sentence from
 * a template, which gets one setting's words by those names, and then the story's numbers.
 */
export function settingsOf<Setting extends string>() {
  return <Column extends string>(columns: readonly Column[], rows: Record<Setting, readonly string[]>) =>
  (template: (words: Record<Column, string>, ...told: (string | number)[]) => string) =>
  (setting: Setting, ...told: (string | number)[]): string => {
    const words = Object.fromEntries(columns.map((column, index) => [column, rows[setting][index]]));
    return template(words as Record<Column, string>, ...told);
  };
}
