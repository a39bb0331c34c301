import { encodeQr } from "../../_shell/frame/widgets.tsx";
import { defineJob } from "../../_shell/workers/job.ts";

/** A QR code takes a few milliseconds to make, and a class needs one a pupil. */
export const encodeCards = defineJob("card codes", (links: string[]) => links.map(encodeQr), {
  isSmall: (links) => links.length <= 1,
});
