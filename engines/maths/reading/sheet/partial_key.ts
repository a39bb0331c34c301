// A key that has no headings, and does not answer every question above it. Which ones is it for?

/** A sheet with more restarts than this is not searched. */
const MAX_SERIES = 30;

/** An answer in a key, with its names, and the place that it takes if the key is followed from the top. */
export interface FiledAnswer {
  readonly names: readonly string[];
  readonly text: string;
  readonly place?: number;
}

/** The questions that a key stands under. */
export interface Above {
  readonly places: readonly number[];
  /** Each stretch in which no number comes twice, with its places by their names. */
  readonly series: readonly ReadonlyMap<string, number>[];
  /** Whether the question there is a sum, and so can be worked out. */
  isSum(place: number): boolean;
  agrees(place: number, answer: string): boolean;
}

/** The place of each answer, or undefined if that is in doubt. */
export function placeAnswers(answers: readonly FiledAnswer[], above: Above): (number | undefined)[] | undefined {
  const inOrder = answers.every(({ names }) => names.length === 0) || above.series.length === 0;
  const runs = inOrder ? [answers] : runsOf(answers);
  const asFiled = answers.map(({ place }) => place);
  // 1,12 and 2,8 may be decimals, or the rows of a CSV file.
  const mayBeRows = answers.length > 1 && answers.every(({ text }, at) => text.startsWith(`${at + 1},`));
  const isWhole = inOrder ? answers.length === above.places.length : runs.length >= above.series.length;
  if (isWhole && !(inOrder && mayBeRows)) return asFiled;
  if (!isWhole && above.series.length <= MAX_SERIES) {
    const found = runs.flatMap((run) => likeliest(run, inOrder ? byCount(run, above) : byNames(run, above), above));
    if (new Set(found).size === answers.length) return found;
  }
  // A sum shows a wrong answer up, but a question in words would keep it.
  return asFiled.every((place) => place === undefined || above.isSum(place)) ? asFiled : undefined;
}

/** A run ends where a name comes again. */
function runsOf(answers: readonly FiledAnswer[]): FiledAnswer[][] {
  const runs = [new Map<unknown, FiledAnswer>()];
  for (const answer of answers) {
    const name = answer.names[0] ?? answer;
    if (runs.at(-1)!.has(name)) runs.push(new Map());
    runs.at(-1)!.set(name, answer);
  }
  return runs.map((run) => [...run.values()]);
}

function byNames(run: readonly FiledAnswer[], { series }: Above): number[][] {
  return series.map((places) => run.flatMap(({ names }) => places.get(names.find((name) => places.has(name))!) ?? []))
    .filter(({ length }) => length === run.length);
}

/** Answers without numbers may be for one series, or for the questions in words. */
function byCount(run: readonly FiledAnswer[], { places, series, isSum }: Above): number[][] {
  const lists = [...series.map((each) => [...each.values()]), places.filter((place) => !isSum(place))];
  return [...new Map(lists.map((list) => [`${list}`, list])).values()].filter(({ length }) => length === run.length);
}

/** The one list of places that its sums speak for, or else the only one that they do not speak against. */
function likeliest(run: readonly FiledAnswer[], lists: number[][], { isSum, agrees }: Above): number[] {
  const scores = lists.map((list) =>
    list.reduce((score, place, at) => score + (!isSum(place) ? 0 : agrees(place, run[at]!.text) ? 1 : -1), 0)
  );
  const best = lists.filter((_, at) => scores[at] === Math.max(0, ...scores));
  return best.length === 1 ? best[0]! : [];
}
