// The numbers that Word draws before a list's paragraphs, which the file does not hold (ECMA-376, part 1, 17.9).
import { UNREAD_MARK } from "../../../engines/text.ts";
import { foldXml, isOn } from "../xml.ts";
import { formatCount } from "./counting.ts";
import type { Styles } from "./styles.ts";

const LEVELS = 9;
const MAX_LABEL_CHARACTERS = 40;

type Level = Map<string, string>;

/** How a kind of list looks. Every list of one definition continues the same count. */
interface Definition {
  levels: Level[];
  counts: (number | undefined)[];
  /** The style whose list it stands for, if it has no levels of its own. */
  link?: string;
}

interface List {
  definition?: string;
  levels: Level[];
  /** By level, the number at which its first paragraph restarts the count. */
  restarts: Map<number, number>;
}

export class Lists {
  readonly #definitions = new Map<string | undefined, Definition>();
  readonly #lists = new Map<string | undefined, List>();

  constructor(readonly styles: Styles, xml?: Uint8Array) {
    if (!xml) return;
    let [levels, restarts]: [Level[], List["restarts"]] = [[], new Map()];
    foldXml(xml, ({ name, attribute, settings }) => {
      const depth = depthOf(attribute("ilvl"));
      if (name === "lvl") levels[depth] = settings;
      if (name === "lvlOverride" && settings.has("startOverride")) {
        restarts.set(depth, countOf(settings.get("startOverride")));
      }
      if (name === "abstractNum") {
        this.#definitions.set(attribute("abstractNumId") ?? "", {
          levels,
          counts: [],
          link: settings.get("numStyleLink"),
        });
      }
      if (name === "num") {
        this.#lists.set(attribute("numId") ?? "", { definition: settings.get("abstractNumId"), levels, restarts });
      }
      if (name === "abstractNum" || name === "num") [levels, restarts] = [[], new Map()];
      return "";
    });
  }

  /** Counts a paragraph of a list, and gives what stands before it. Without a level, its style says which it has. */
  nextLabel(id: string | undefined, levelId: string | undefined, style: string | undefined): string {
    const list = this.#lists.get(id);
    const definition = list && this.#definitionOf(list);
    if (!definition) return "";
    const levelAt = (depth: number): Level => list.levels[depth] ?? definition.levels[depth] ?? new Map();
    const startAt = (depth: number): number => countOf(levelAt(depth).get("start"));
    const depth = depthOf(
      levelId ?? `${definition.levels.findIndex((level) => style && level?.get("pStyle") === style)}`,
    );
    const { counts } = definition;
    counts[depth] = list.restarts.get(depth) ?? (counts[depth] ?? startAt(depth) - 1) + 1;
    list.restarts.delete(depth);
    for (let above = 0; above < depth; above++) counts[above] ??= startAt(above);
    for (let below = depth + 1; below < LEVELS; below++) {
      if (depth < Number(levelAt(below).get("lvlRestart") ?? below)) counts[below] = undefined;
    }

    const level = levelAt(depth);
    if (level.get("numFmt") === "bullet") return "• ";
    const pattern = level.get("lvlText") ?? "";
    if (pattern.length > MAX_LABEL_CHARACTERS) return `${UNREAD_MARK} `;
    const label = pattern.replace(/%([1-9])/g, (_, place) => {
      const format = isOn(level.get("isLgl")) ? "decimal" : levelAt(place - 1).get("numFmt");
      return formatCount(counts[place - 1] ?? startAt(place - 1), format);
    }).trim();
    // On the page a gap parts a bare number from its sum. In a line of text, a bracket has to.
    return label && (/[\da-z]$/i.test(label) ? `${label}) ` : `${label} `);
  }

  #definitionOf(list: List): Definition | undefined {
    const own = this.#definitions.get(list.definition);
    const linked = this.#lists.get(this.styles.named(own?.link, "pPr/numPr/numId"));
    return linked ? this.#definitions.get(linked.definition) : own;
  }
}

function depthOf(level: string | undefined): number {
  return Math.min(countOf(level), LEVELS - 1);
}

function countOf(digits: string | undefined): number {
  return /^\d{1,9}$/.test(digits ?? "") ? Number(digits) : 0;
}
