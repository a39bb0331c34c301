// Children share tablets and leave tabs open, so a request may come from a page that was made for someone else.
import type { VNode } from "preact";
import type { AppContext } from "../context.ts";
import { HiddenFields } from "../forms/fields.tsx";
import { HandedBack } from "../forms/handed_back.tsx";
import { ANYONE, ONCE_FIELD } from "../forms/post_form.tsx";
import { Alert } from "../frame/widgets.tsx";
import { fragment, page, uncached } from "../page.tsx";
import { createPlayer, idOf, type Player, playersOf, publicName, switchTo } from "../player.ts";
import { FormRefusal } from "../refusal.ts";
import { visitorOf } from "./device.ts";
import { localeOf } from "./language.ts";
import { unnamedAddress } from "./naming.ts";
import { nicknameText } from "./nickname.ts";
import { FOR_FIELD, FOR_HEADER, isOwnPage, NOBODY, WHOSE_PATH } from "./protocol.ts";
import { randomToken } from "./tokens.ts";

/** Holds the answer to "whose page is this?". */
const ANSWER_FIELD = "as";
const FORM_ID = "whose";

function playerNamed(c: AppContext, name: string): Player | undefined {
  return playersOf(c).find((player) => publicName(idOf(player)) === name);
}

/** Lets a form through only if it acts for whom its page was made. One that gives no name counts as `NOBODY`'s. */
export async function checkOwner(c: AppContext, form: FormData): Promise<void> {
  const name = `${form.get(FOR_FIELD) || c.req.header(FOR_HEADER) || NOBODY}`;
  if (name === ANYONE || isOwnPage(visitorOf(c), name)) return;
  const [owner, answer] = [playerNamed(c, name), form.get(ANSWER_FIELD)];
  if (name === NOBODY && answer === "playing") return;
  if (answer === "owner" && (owner || name === NOBODY)) return await switchTo(c, owner ?? await createPlayer(c));
  throw new FormRefusal(whosePage(c, name, form));
}

/** Says whose page it was. It holds all of a posted `form`, so that one press sends that again. */
export function whosePage(c: AppContext, owner: string, form?: FormData): Response {
  const path = unnamedAddress(c);
  c.header("hx-retarget", "#main");
  c.header("hx-reswap", "innerHTML");
  return uncached(page(
    c,
    { title: localeOf(c).words.shell.whose.title, status: 409, unsaved: form && { form: FORM_ID, path } },
    <Whose c={c} owner={owner} path={path} form={form} />,
  ));
}

/** The same question, for a page that has covered itself. */
export function showCover(c: AppContext): Response {
  return fragment(c, <Whose c={c} owner={c.req.query("owner") ?? NOBODY} path="/" />);
}

function Whose({ c, owner, path, form }: { c: AppContext; owner: string; path: string; form?: FormData }): VNode {
  const { whose, home } = localeOf(c).words.shell;
  const [message, ...choices] = wordChoices(c, owner, form !== undefined);
  const fields = [...form ?? []].filter((field): field is [string, string] =>
    typeof field[1] === "string" && field[0] !== ANSWER_FIELD
  );
  return (
    <form
      id={FORM_ID}
      class="narrow panel"
      method="post"
      action={form ? path : WHOSE_PATH}
      enctype="multipart/form-data"
    >
      <h1>{whose.title}</h1>
      <Alert>{message}</Alert>
      {form && <p>{whose.kept}</p>}
      {form
        ? <HandedBack c={c} fields={fields} />
        : <HiddenFields fields={[[FOR_FIELD, owner], [ONCE_FIELD, randomToken()], ["next", path]]} />}
      <div class="row">
        {choices.map(([answer, label], index) => (
          <button key={answer} type="submit" class={index ? undefined : "primary"} name={ANSWER_FIELD} value={answer}>
            {label}
          </button>
        ))}
        <a class={choices.length > 0 ? "button" : "button primary"} href="/">{home}</a>
      </div>
    </form>
  );
}

function wordChoices(
  c: AppContext,
  name: string,
  isPost: boolean,
): [message: string, ...choices: [answer: string, label: string][]] {
  const { words } = localeOf(c), { whose } = words.shell;
  const [owner, playing] = [playerNamed(c, name), visitorOf(c).player].map((player) =>
    player && nicknameText(player.nickname, words)
  );
  if (name === NOBODY && playing) {
    return [whose.before(playing), ["playing", whose.carryOn(playing)], ["owner", whose.asNew]];
  }
  if (owner) return [playing ? whose.other(owner, playing) : whose.waiting(owner), ["owner", whose.carryOn(owner)]];
  return isPost ? [whose.gone, ["owner", whose.again]] : [whose.left];
}
