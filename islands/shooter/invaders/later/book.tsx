import type { JSX } from "preact";
import { WAVES_PER_SKY } from "../../../../engines/shooter/invaders/content/campaign.ts";
import { SHIPS } from "../../../../engines/shooter/invaders/content/ships.ts";
import { GIFTS, MEDALS, SHIP_NAMES, type ShipName, SPECIES_NAMES } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, SHIP } from "../../../../engines/shooter/invaders/tuning.ts";
import { fill } from "../../../shared/format.ts";
import type { GameContext } from "../../../shared/game.ts";
import { Book, type BookEntry } from "../../book.tsx";
import type { Brush, PixelArt } from "../drawing/art/pixel_art.ts";
import { createLandscape } from "../drawing/scenery/landscape.ts";
import { medalId } from "../met.ts";
import { Sprite } from "../sprite.tsx";
import type { BookId, InvadersTypes } from "../types.ts";
import { HULL, PART_RADIUS, SHIP_ART } from "./ship_art.ts";
import { SKIES } from "./skies.ts";

const SKY_PICTURE = { width: 344, height: FIELD.height };

/** Such as "Medals: 7 of 18", over all of the player's games. */
function describeMedals(sky: number, { met, words }: GameContext<InvadersTypes>): string {
  const ids = Array.from({ length: WAVES_PER_SKY }, (_, place) => sky * WAVES_PER_SKY + place + 1)
    .flatMap((wave) => MEDALS.map((medal) => medalId(wave, medal)));
  return fill(words.medalCount, { won: ids.filter((id) => met.has(id)).length, total: ids.length });
}

/** A picture that is too large to trace, painted once on a canvas of its own. */
function Painting({ art }: { art: PixelArt }): JSX.Element {
  function paint(canvas: HTMLCanvasElement | null): void {
    if (!canvas || canvas.width === art.width) return;
    Object.assign(canvas, { width: art.width, height: art.height });
    art.paint(canvas.getContext("2d") as unknown as Brush);
  }
  return <canvas ref={paint} />;
}

function wholeShip(name: ShipName): PixelArt {
  const { hull: [hull], parts } = SHIP_ART[name];
  return {
    ...hull!,
    paint(brush) {
      hull!.paint(brush);
      SHIPS[name].parts.forEach(({ x, y }, index) => {
        brush.resetTransform();
        brush.translate(HULL.halfWidth + x - PART_RADIUS, HULL.above + y + SHIP.partHeight / 2 - PART_RADIUS);
        parts[index]![0]!.paint(brush);
      });
    },
  };
}

export function InvadersBook({ context }: { context: GameContext<InvadersTypes> }): JSX.Element {
  const { words, words: { chapters }, met } = context;
  const entry = (id: BookId, picture: JSX.Element): BookEntry => (
    { id, name: words.book[id][0], text: words.book[id][1], picture }
  );
  const small = (id: Exclude<BookId, ShipName>): BookEntry => entry(id, <Sprite name={id} zoom={3} />);
  const skies = SKIES.map((scenery, sky) => ({
    id: `sky${sky}`,
    name: words.skies[sky]!,
    text: describeMedals(sky, context),
    picture: <Painting art={createLandscape(SKY_PICTURE, scenery)} />,
  }));
  return (
    <Book
      met={met}
      chapters={[
        { title: chapters.invaders, entries: [...SPECIES_NAMES, "armour" as const, "saucer" as const].map(small) },
        { title: chapters.ships, entries: SHIP_NAMES.map((name) => entry(name, <Painting art={wholeShip(name)} />)) },
        { title: chapters.gifts, entries: GIFTS.map(small) },
        { title: chapters.skies, entries: skies },
      ]}
    />
  );
}
