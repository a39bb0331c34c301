import { type ComponentType, hydrate } from "preact";
import { looksLoaded } from "./drawing/look.ts";
import type { Game, GameTypes } from "./game.ts";
import { gapsFilled } from "./old_browsers/mod.ts";
import { PROPS_ID, ROOT_ID, type ShellProps } from "./props.ts";
import { Shell } from "./shell.tsx";

/** Hydrates the page's island. A game's browser entry point only calls this. */
export function mountGame<T extends GameTypes>(game: Game<T>): void {
  mountIsland((props: ShellProps<T>) => <Shell game={game} {...props} />);
}

export function mountIsland<Props extends object>(Island: ComponentType<Props>): void {
  const root = document.getElementById(ROOT_ID)!;
  const props: Props = JSON.parse(document.getElementById(PROPS_ID)!.textContent);
  Promise.all([gapsFilled(), looksLoaded()]).then(() => hydrate(<Island {...props} />, root));
}
