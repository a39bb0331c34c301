// The words of the skills that ask in sentences. Each language has them in maths/, a file for each area.
import type { Figure, FigureOf, SkillId } from "../../engines/maths/mod.ts";

/** An English file `satisfies` this, and sets the shape of the other languages' files. */
export interface AreaWords {
  /** A skill's name, and then the name of each of its levels. */
  readonly skills?: { readonly [Id in SkillId]?: readonly string[] };
  /** By a sentence's code. A `□` in it shows where the answer goes, which is otherwise at its end. */
  readonly sentences?: Readonly<Record<string, (...values: never[]) => string>>;
  /** The options of a choice, and the labels in figures. */
  readonly words?: Readonly<Record<string, string>>;
  readonly figures?: { readonly [Kind in Figure["kind"]]?: (figure: FigureOf<Kind>) => string };
  /** Each is followed by the sum that it works out, if it has one. */
  readonly steps?: Readonly<Record<string, (...about: string[]) => string>>;
  /** Its name for the teacher, and what the child is told. */
  readonly slips?: Readonly<Record<string, readonly string[]>>;
}

export interface MathsWords extends Required<Omit<AreaWords, "skills" | "figures">> {
  readonly names: Record<SkillId, string>;
  readonly levels: Record<SkillId, readonly string[]>;
  readonly figures: Required<NonNullable<AreaWords["figures"]>>;
}

/** The areas share one set of codes, so it throws if two of them word the same one. A test finds what none words. */
export function joinAreas(areas: readonly AreaWords[]): MathsWords {
  function joined<Part extends keyof AreaWords>(part: Part): Required<NonNullable<AreaWords[Part]>> {
    const entries = areas.flatMap((area) => Object.entries(area[part] ?? {}));
    const codes = entries.map(([code]) => code);
    const twice = codes.filter((code, index) => codes.indexOf(code) !== index);
    if (twice.length > 0) throw new Error(`Expected each code in ${part} once, found ${twice.join(", ")} twice`);
    return Object.fromEntries(entries) as Required<NonNullable<AreaWords[Part]>>;
  }
  const skills = Object.entries(joined("skills"));
  return {
    names: Object.fromEntries(skills.map(([id, [name]]) => [id, name])) as MathsWords["names"],
    levels: Object.fromEntries(skills.map(([id, [, ...levels]]) => [id, levels])) as Record<SkillId, string[]>,
    sentences: joined("sentences"),
    words: joined("words"),
    figures: joined("figures"),
    steps: joined("steps"),
    slips: joined("slips"),
  };
}
