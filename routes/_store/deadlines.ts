// A timer for each database call would cost a third as much as the call, so one timer looks at them all.

/** How late a deadline may be noticed. */
const LOOK_EVERY_MS = 100;

const open = new Set<{ dueAt: number; miss(): void }>();
let isWatching = false;

export function withDeadline<T>(work: Promise<T>, deadlineMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const miss = (): void => reject(new Error(`no answer within ${deadlineMs} ms`));
    const call = { dueAt: performance.now() + deadlineMs, miss };
    open.add(call);
    if (!isWatching) watch();
    work.then(resolve, reject).then(() => open.delete(call));
  });
}

function watch(): void {
  const now = performance.now();
  for (const call of open) {
    if (call.dueAt > now) continue;
    open.delete(call);
    call.miss();
  }
  isWatching = open.size > 0;
  if (isWatching) setTimeout(watch, LOOK_EVERY_MS);
}
