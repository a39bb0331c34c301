import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { editSection } from "./section.tsx";
import { downloadWorksheet, showWorksheet } from "./worksheet.tsx";

export const worksheets: Feature = {
  needs: ["quiz"],
  routes: () =>
    new Hono<AppEnv>()
      .on(["GET", "POST"], "/quiz/worksheet", showWorksheet)
      .on(["GET", "POST"], "/quiz/worksheet/section", editSection)
      .on(["GET", "POST"], "/quiz/worksheet.txt", downloadWorksheet),
};

// A class prints its set work.
export { WORKSHEET_PATH } from "./address.ts";
export { printedPapers } from "./papers.tsx";
