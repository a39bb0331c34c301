// The questions above a key, which its answers claim by their section and number, or else in order.

/** What starts a section's heading. Its letter or number is caught. */
export const SECTION_START =
  /^(?:(?:[Pp]art|PART|[Ss]ection|SECTION|[Ee]xercise) ?(\w{1,3})\b[.:)]?|([A-Z]|[IVX]{2,4}|[一二三四五六七八九十]+|\d{1,2})(?:[、):]|\.(?!\d))|([A-Z])$)\s*/;

/** The places that go by one name, of which those before `next` are claimed or passed. */
class Queues {
  readonly #queues = new Map<string, { places: number[]; next: number }>();

  has(name: string): boolean {
    return this.#queues.has(name);
  }

  add(name: string, place: number): void {
    if (!this.#queues.get(name)?.places.push(place)) this.#queues.set(name, { places: [place], next: 0 });
  }

  first(name: string, isWanted: (place: number) => boolean): number | undefined {
    const queue = this.#queues.get(name);
    while (queue && queue.next < queue.places.length && !isWanted(queue.places[queue.next]!)) queue.next++;
    return queue?.places[queue.next];
  }
}

/** Names each item of a list in turn: `3`, and then `3a` and `3b` for the letters under it. */
export class Namer {
  #number = "";

  /** Its fullest name comes first. A bullet has none. */
  namesOf(numbering: string): string[] {
    const text = numbering.normalize("NFKC").toLowerCase();
    const number = /\d+(?:\.\d+)*/.exec(text)?.[0].replace(/^0+(?=\d)/, "");
    const letter = /(?<![\p{L}])(?:[a-z가-하]|[ivx]{2,4})(?=[.)]\s*$)/u.exec(text)?.[0];
    if (number) this.#number = number;
    return letter ? [...new Set([this.#number + letter, letter])] : number ? [number] : [];
  }

  forget(): void {
    this.#number = "";
  }
}

export class Places {
  count = 0;
  /** A series is a stretch in which no name comes twice. Each has its places by their names. */
  readonly #series = [new Map<string, number>()];
  readonly #seriesOf: number[] = [];
  readonly #names: (string | undefined)[] = [];
  readonly #ahead = new Queues();
  readonly #anywhere = new Queues();
  readonly #sections = new Queues();
  readonly #claimed = new Set<number>();
  /** Where the key has got to. */
  #current = 0;
  #next = 0;
  #isNamed = false;

  /** `headings` are those directly above it. */
  add(names: readonly string[], headings: readonly string[]): void {
    const [name] = names;
    if (name !== undefined && this.#series.at(-1)!.has(name)) this.#series.push(new Map());
    if (name !== undefined) this.#series.at(-1)!.set(name, this.count);
    this.#isNamed ||= name !== undefined;
    for (const each of names) for (const queues of [this.#ahead, this.#anywhere]) queues.add(each, this.count);
    for (const each of new Set(headings.flatMap(sectionNames))) this.#sections.add(each, this.count);
    this.#seriesOf.push(this.#series.length - 1);
    this.#names.push(name);
    this.count++;
  }

  /** The places from one up to another, and those of them that have names, in their series. */
  between(from: number, to: number): { places: number[]; series: Map<string, number>[] } {
    const places = Array.from({ length: Math.min(to, this.count) - from }, (_, at) => from + at);
    const named = Map.groupBy(places.filter((place) => this.#names[place]), (place) => this.#seriesOf[place]);
    const series = [...named.values()].map((each) => new Map(each.map((place) => [this.#names[place]!, place])));
    return { places, series };
  }

  moveTo(place: number): void {
    [this.#current, this.#next] = [this.#seriesOf[place] ?? this.#current, place];
  }

  /** Moves to the first unanswered section with such a heading, and says whether there is one. */
  enter(heading: string): boolean {
    return sectionNames(heading).some((name) => {
      const place = this.#sections.first(name, (place) => !this.#claimed.has(place));
      if (place !== undefined) this.moveTo(place);
      return place !== undefined;
    });
  }

  /** Where numbering restarts, an answer is for the series that the key is in, or else the next that has its number. */
  claim(names: readonly string[]): number | undefined {
    const isFree = (place: number | undefined): boolean => place !== undefined && !this.#claimed.has(place);
    while (this.#claimed.has(this.#next)) this.#next++;
    const name = names.find((each) => this.#anywhere.has(each)) ?? "";
    const here = this.#series[this.#current]!.get(name);
    const place = names.length === 0 || !this.#isNamed ? this.#next : isFree(here) ? here : (
      this.#ahead.first(name, (place) => isFree(place) && this.#seriesOf[place]! >= this.#current) ??
        this.#anywhere.first(name, isFree)
    );
    if (place === undefined || place >= this.count) return undefined;
    this.#claimed.add(place);
    this.#current = this.#seriesOf[place]!;
    return place;
  }
}

/** "Part B: Stories" is known by all its words, by "b" and by "stories". */
function sectionNames(heading: string): string[] {
  const [start = "", ...ids] = SECTION_START.exec(heading) ?? [];
  return [heading, heading.slice(start.length), ids.find(Boolean) ?? ""]
    .map((name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "")).filter(Boolean);
}
