import { CASH, cashText, type FigureOf, localise } from "../../../../engines/maths/mod.ts";
import { Dot, type FigureView, Label, type Spot } from "../view.tsx";

const MAX_WIDTH = 280;
const NOTE = [84, 44] as const;
const [COIN_ROOM, NOTE_ROOM, TOTAL_ROOM] = [56, 92, 20];

interface Piece {
  value: number;
  isNote: boolean;
  at: Spot;
}

const rowHeight = ({ worked }: FigureOf<"coins">): number => COIN_ROOM + (worked ? TOTAL_ROOM : 0);

/** They are laid in rows, as words are. */
function layOut(figure: FigureOf<"coins">): Piece[] {
  let [x, y] = [0, COIN_ROOM / 2];
  return figure.values.map((value) => {
    const isNote = CASH[figure.currency].notes.includes(value);
    const room = isNote ? NOTE_ROOM : COIN_ROOM;
    if (x + room > MAX_WIDTH) [x, y] = [0, y + rowHeight(figure)];
    x += room;
    return { value, isNote, at: [x - room / 2, y] };
  });
}

export const coins: FigureView<FigureOf<"coins">> = {
  size(figure) {
    const pieces = layOut(figure);
    const width = Math.max(...pieces.map(({ at, isNote }) => at[0] + (isNote ? NOTE_ROOM : COIN_ROOM) / 2));
    return [width, pieces.at(-1)!.at[1] - COIN_ROOM / 2 + rowHeight(figure)];
  },
  Draw({ figure, locale }) {
    const { currency, values, worked } = figure;
    const sorts = CASH[currency].coins;
    const totalTo = (place: number): number => values.slice(0, place + 1).reduce((sum, value) => sum + value);
    return (
      <>
        {layOut(figure).map(({ value, isNote, at }, place) => {
          const [x, y] = at;
          const rank = sorts.indexOf(value) / (sorts.length - 1);
          const [text, radius] = [cashText(value, currency), Math.round(22 + 4 * rank)];
          return (
            <g key={place}>
              {isNote
                ? (
                  <>
                    <rect
                      class="tint"
                      x={x - NOTE[0] / 2}
                      y={y - NOTE[1] / 2}
                      width={NOTE[0]}
                      height={NOTE[1]}
                      rx={3}
                    />
                    <rect
                      class="ruled"
                      x={x - NOTE[0] / 2 + 4}
                      y={y - NOTE[1] / 2 + 4}
                      width={NOTE[0] - 8}
                      height={NOTE[1] - 8}
                    />
                  </>
                )
                : (
                  <>
                    <Dot class={rank < 0.2 ? "warm" : "blank"} at={at} r={radius} />
                    <Dot class="ruled" at={at} r={radius - 3} />
                  </>
                )}
              <Label class={!isNote && text.length > 3 ? "little" : undefined} at={at}>{text}</Label>
              {worked && (
                <Label class="noted little" at={[x, y + COIN_ROOM / 2 + 8]}>
                  {localise(cashText(totalTo(place), currency), locale.notation)}
                </Label>
              )}
            </g>
          );
        })}
      </>
    );
  },
};
