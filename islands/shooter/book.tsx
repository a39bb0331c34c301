import type { ComponentChildren, JSX } from "preact";

/** One foe, place or find. */
export interface BookEntry {
  /** As `Game.met` names it. */
  id: string;
  name: string;
  /** What it does, and how to answer it. */
  text: string;
  /** Decorative, and at most 64 CSS pixels across. */
  picture: ComponentChildren;
}

export interface Chapter {
  title: string;
  entries: readonly BookEntry[];
}

/** What a player has met, by chapter. The rest show only as shadows, and the heading counts them. */
export function Book({ chapters, met }: { chapters: readonly Chapter[]; met: ReadonlySet<string> }): JSX.Element {
  return (
    <>
      {chapters.map(({ title, entries }) => {
        const known = entries.filter(({ id }) => met.has(id)), unknown = entries.filter(({ id }) => !met.has(id));
        return (
          // A keyboard scrolls from chapter to chapter. A gamepad also stops at each entry, as a chapter may not fit.
          <section key={title} class="book-chapter" aria-label={title} tabIndex={0}>
            <h3>
              {title} <small>{known.length} / {entries.length}</small>
            </h3>
            {known.map(({ id, name, text, picture }) => (
              <div key={id} class="book-entry" tabIndex={-1}>
                <span class="book-picture" aria-hidden="true">{picture}</span>
                <p>
                  <b>{name}</b> {text}
                </p>
              </div>
            ))}
            <div class="book-shadows" aria-hidden="true">
              {unknown.map(({ id, picture }) => <span key={id} class="book-picture">{picture}</span>)}
            </div>
          </section>
        );
      })}
    </>
  );
}
