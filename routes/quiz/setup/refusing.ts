// A form of the quiz's that asks for questions which cannot be made is shown again, with its errors.
import { isOwn } from "../../_questions/own/own_source.ts";
import { findPaper, type Source } from "../../_questions/picker/source.ts";
import type { AppContext } from "../../_shell/context.ts";
import type { FieldErrors } from "../../_shell/forms/reading.ts";
import { FormRefusal } from "../../_shell/refusal.ts";
import { ownPageAgain } from "../own/own_questions.tsx";
import { setupPage, type SetupTab } from "./setup.tsx";

/** Like `findPaper`, for the quiz's own forms. One with errors is refused, and shown again with them. */
export async function readQuizSource(c: AppContext, fields: URLSearchParams, tab?: SetupTab): Promise<Source> {
  const found = await findPaper(c, fields);
  if ("errors" in found) throw await formAgain(c, fields, found.errors, tab);
  return found;
}

export async function formAgain(
  c: AppContext,
  fields: URLSearchParams,
  errors: FieldErrors,
  tab: SetupTab = "quiz",
): Promise<FormRefusal> {
  return new FormRefusal(isOwn(fields) ? await ownPageAgain(c, { fields, errors }) : setupPage(c, tab, fields, errors));
}
