/** A pupil whose mark reads less than this needs help. */
const SECURE_PERCENT = 60;
/** A smaller change is taken for chance. */
const NOTABLE_POINTS = 10;

export interface Score {
  right: number;
  total: number;
}

/** Where a pupil stands, and which way they are going. */
export interface Standing extends Score {
  trend?: "up" | "down";
}

export function sumOf(scores: readonly Score[]): Score {
  const sum = { right: 0, total: 0 };
  for (const { right, total } of scores) {
    sum.right += right;
    sum.total += total;
  }
  return sum;
}

/** The one rounding of every mark. Only a perfect score reads 100, though 199 of 200 would round to it. */
export function percentOf({ right, total }: Score): number {
  return total === 0 ? 0 : Math.min(Math.round(100 * right / total), right < total ? 99 : 100);
}

export function needsHelp(score: Score | undefined): boolean {
  return score !== undefined && score.total > 0 && percentOf(score) < SECURE_PERCENT;
}

/** Sets the `recent` latest scores against those before them, of which there is always one. They come oldest first. */
export function trendOf(scores: readonly Score[], recent: number): Standing["trend"] {
  if (scores.length < 2) return undefined;
  const split = Math.max(scores.length - recent, 1);
  const change = percentOf(sumOf(scores.slice(split))) - percentOf(sumOf(scores.slice(0, split)));
  return change >= NOTABLE_POINTS ? "up" : change <= -NOTABLE_POINTS ? "down" : undefined;
}
