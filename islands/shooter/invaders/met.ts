import { type InvadersState, MEDALS } from "../../../engines/shooter/invaders/state.ts";

export const medalId = (wave: number, medal: string): string => `${wave}-${medal}`;

/** What a run adds to the book, its medals included. */
export function metIn({ campaign }: InvadersState): string[] {
  if (!campaign) return [];
  const medals = campaign.medals.flatMap(({ wave, won }) =>
    MEDALS.filter((_, index) => won >> index & 1).map((medal) => medalId(wave, medal))
  );
  return [...campaign.met, ...medals];
}
