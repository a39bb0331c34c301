// A look that a player has chosen is a hidden image in the page, so a game downloads nothing for the looks not chosen.

/** The image for the first or the second player. Null if they play with the usual look. */
export function lookOf(player: number): HTMLImageElement | null {
  return document.querySelector(`[data-look="${player}"]`);
}

/** Resolves when every look can be drawn. One that fails to load gives way to the usual look. */
export function looksLoaded(): Promise<unknown> {
  const images = document.querySelectorAll<HTMLImageElement>("[data-look]");
  return Promise.all([...images].map((image) => image.decode().catch(() => image.remove())));
}
