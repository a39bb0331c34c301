// What the server and `visitor.client.ts` agree on, to tell whom a page was made for.

/** The field of a post, the parameter of a link and the header of an htmx request that name the page's visitor. */
export const FOR_FIELD = "for";
export const FOR_PARAMETER = "visitor";
export const FOR_HEADER = "recess-for";
/** In place of a player's public name, while nobody is playing. */
export const NOBODY = "new";
export const WHOSE_PATH = "/whose";
/** Holds the `VisitorTag`. Scripts can read it, and it opens nothing. */
export const TAG_COOKIE = "visitor";

export interface VisitorTag {
  /** The public name of whoever is playing, or `NOBODY`. */
  name: string;
  /** Someone picked this player, so they may not be the child who was here while nobody was playing. */
  isChosen: boolean;
  /** The codes of the classes whose teacher's pages are open. */
  teaches: string[];
}

export function printTag({ name, isChosen, teaches }: VisitorTag): string {
  return name === NOBODY && teaches.length === 0 ? "" : [name, Number(isChosen), ...teaches].join(".");
}

export function parseTag(cookie: string = ""): VisitorTag {
  const [name, chosen, ...teaches] = cookie.split(".");
  return { name: name || NOBODY, isChosen: chosen === "1", teaches };
}

/** Whether a page that was made for `owner` is this visitor's. A newcomer who has since saved a game is the same child. */
export function isOwnPage({ name, isChosen }: VisitorTag, owner: string): boolean {
  return owner === name || (owner === NOBODY && !isChosen);
}
