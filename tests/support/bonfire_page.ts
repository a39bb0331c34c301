import { driveArcade, plantSave } from "./arcade.ts";

export const PATH = "/shooter/bonfire";
export const PHONE = { width: 360, height: 640 };

export const gauge = (page, label) => page.getByLabel(label, { exact: true }).first().textContent();

/** A browser that has taken up `state` as its saved character, with its frames held. */
export async function continueFrom(site, state, contextOptions) {
  const page = await site.open(undefined, { viewport: PHONE, ...contextOptions });
  await plantSave(site, page, PATH, { state: { ...state, tick: 1 } });
  const arcade = await driveArcade(site, page, PATH);
  await arcade.play("Continue");
  await arcade.frames(2);
  return arcade;
}
