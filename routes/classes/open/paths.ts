/** Where a pupil joins a quiz by link. For any other class, and for a game, it leads on to that. */
export function joinPath(code: string, page: string = ""): string {
  return `/c/${code}${page}`;
}
