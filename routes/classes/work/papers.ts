import type { Paper } from "../../_questions/paper/paper.ts";
import { withoutSeed } from "../../_questions/picker/address.ts";
import { findPaper } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import type { FieldErrors } from "../../_shell/forms/reading.ts";

export interface Made {
  paper: Paper;
  /** The fields that make more of the same, unless the questions are a teacher's own. */
  recipe?: string;
}

/** The paper that a form or a recipe asks for. */
export async function makePaper(c: AppContext, fields: URLSearchParams): Promise<Made | { errors: FieldErrors }> {
  const found = await findPaper(c, fields);
  if ("errors" in found) return found;
  const { paper, address } = found;
  return { paper, recipe: address && `${withoutSeed(address)}` };
}
