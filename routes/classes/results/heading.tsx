import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import type { TermClass } from "../term/tables.ts";
import { titleOf, workPath } from "../work/labels.tsx";
import type { Work } from "../work/tables.ts";

/** Heads one of a piece of work's further pages, and leads back to it. */
export function WorkHeading(
  { term, work, page, locale }: { term: TermClass; work: Work; page: string; locale: Locale },
): VNode {
  return (
    <h2>
      <a href={workPath(term, work)}>
        <bdi>{titleOf(work, locale.words)}</bdi>
      </a>{" "}
      · {page}
    </h2>
  );
}
