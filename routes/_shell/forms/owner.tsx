// Children share tablets and leave tabs open, so a form may arrive after the device has gone to someone else.
import type { AppContext } from "../context.ts";
import { Alert } from "../frame/widgets.tsx";
import { page, uncached } from "../page.tsx";
import { createPlayer, hasSwitched, idOf, type Player, playersOf, publicName, switchTo } from "../player.ts";
import { FormRefusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";
import { nicknameText } from "../visitor/nickname.ts";
import { ownPath } from "../visitor/previous_page.ts";
import { HandedBack } from "./handed_back.tsx";
import { NEWCOMER, OWNER_FIELD } from "./post_form.tsx";

/** Holds the answer to "whose page is this?". */
const ANSWER_FIELD = "as";
const FORM_ID = "whose";

/** Lets a form through only if it acts for whom its page was made. One that names nobody acts for whoever is playing. */
export async function checkOwner(c: AppContext, form: FormData): Promise<void> {
  const name = form.get(OWNER_FIELD);
  if (name === null) return;
  const [playing] = playersOf(c);
  const owner = playersOf(c).find((player) => publicName(idOf(player)) === name);
  const isNew = name === NEWCOMER;
  // A newcomer who has since saved something in another tab is still the same child.
  if (isNew ? !playing || !hasSwitched(c) : owner && owner === playing) return;

  const answer = form.get(ANSWER_FIELD);
  if (isNew && answer === "playing") return;
  if (answer === "owner" && (owner || isNew)) return await switchTo(c, owner ?? await createPlayer(c));
  throw new FormRefusal(whosePage(c, form, isNew ? NEWCOMER : owner));
}

/** Says whose page it was, and holds all that the form held, so that one press sends it again. */
function whosePage(c: AppContext, form: FormData, owner: Player | typeof NEWCOMER | undefined): Response {
  const { words } = localeOf(c);
  const { whose } = words.shell;
  const nameOf = ({ nickname }: Player): string => nicknameText(nickname, words);
  const playing = (): string => nameOf(playersOf(c)[0]!);
  const [message, ...choices]: [string, ...[answer: string, label: string][]] = owner === NEWCOMER
    ? [whose.before(playing()), ["playing", whose.carryOn(playing())], ["owner", whose.asNew]]
    : owner
    ? [whose.other(nameOf(owner), playing()), ["owner", whose.carryOn(nameOf(owner))]]
    : [whose.gone, ["owner", whose.again]];
  const kept = [...form].filter((field): field is [string, string] =>
    typeof field[1] === "string" && field[0] !== ANSWER_FIELD
  );
  const path = ownPath(c, c.req.url, "/");
  c.header("hx-retarget", "#main");
  c.header("hx-reswap", "innerHTML");
  return uncached(page(
    c,
    { title: whose.title, status: 409, unsaved: { form: FORM_ID, path } },
    <form id={FORM_ID} class="narrow panel" method="post" action={path} enctype="multipart/form-data">
      <h1>{whose.title}</h1>
      <Alert>{message}</Alert>
      <p>{whose.kept}</p>
      <HandedBack c={c} fields={kept} />
      <div class="row">
        {choices.map(([answer, label], index) => (
          <button key={answer} type="submit" class={index ? undefined : "primary"} name={ANSWER_FIELD} value={answer}>
            {label}
          </button>
        ))}
        <a class="button" href="/">{words.shell.home}</a>
      </div>
    </form>,
  ));
}
