import type { JSX } from "preact";
import { EMBER_NAMES } from "../../../../../engines/shooter/bonfire/journey/finds/kit.ts";
import { type Met, PLACE_NAMES } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { Book } from "../../../book.tsx";
import { later } from "../../download.ts";
import type { BonfireContext } from "../../types.ts";
import type { JourneyWords } from "../words.ts";
import { Picture } from "./pictures.tsx";

const CHAPTERS: [keyof JourneyWords["chapters"], readonly Met[]][] = [
  ["places", PLACE_NAMES],
  ["foes", ["triangle", "archer", "warden", "cell", "burr", "bomber", "mender", "mole", "beacon"]],
  ["bosses", ["boss", "square", "circle", "star"]],
  ["weapons", ["fireball", "spray", "lance", "wheel"]],
  ["embers", EMBER_NAMES],
];

export function BonfireBook({ context }: { context: BonfireContext }): JSX.Element {
  const words = later.words!;
  const chapters = CHAPTERS.map(([chapter, ids]) => ({
    title: words.chapters[chapter],
    entries: ids.map((id) => ({
      id,
      name: words.entries[id][0],
      text: words.entries[id][1],
      picture: <Picture id={id} />,
    })),
  }));
  return <Book chapters={chapters} met={context.met} />;
}
