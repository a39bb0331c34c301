// The teacher's link and PIN, and a colleague's: showing them, making them and ending them.
import type { ComponentChildren, VNode } from "preact";
import * as v from "valibot";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { readPost } from "../../_shell/forms/schema.ts";
import { CopyField } from "../../_shell/frame/widgets.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { deriveToken, hashToken, randomToken } from "../../_shell/visitor/tokens.ts";
import { deviceSecret, isColleague, ownClass, pinFor, secretPath, TEACH_PATH, teachPath } from "../teach/access.ts";
import { changeClass } from "../term/lifetime.ts";
import { drawPin, randomPin, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { isTemporary, type TermClass } from "../term/tables.ts";
import { storeKey } from "./device.ts";
import {
  classesOfLink,
  type HeldClass,
  heldClasses,
  holdAll,
  isTeachersLink,
  MAX_CLASSES_PER_LINK,
  openLink,
  relink,
} from "./teacher.ts";

/** Follows from the teacher's own secret, so their Settings can show it again though only its hash is stored. */
const colleagueSecret = (secret: string, salt: string): string => deriveToken([secret, salt, "colleague"]);

/** What whoever is here must keep: their link, and their PIN. */
export function TeacherKeys(
  { c, term, children }: { c: AppContext; term: TermClass; children?: ComponentChildren },
): VNode {
  const locale = localeOf(c), secret = deviceSecret(c)!;
  const { term: { settings: words, lock }, classes: { share } } = locale.words;
  const isForAll = isTeachersLink({ term, secret }) && !term.openWork;
  return (
    <section class="panel">
      <h2>{share.forYou}</h2>
      <CopyField
        id="teacher-link"
        label={words.link}
        value={shareUrl(c, secretPath(secret, isForAll ? undefined : term))}
        locale={locale}
      />
      <p class="hint">{isForAll ? words.linkForAll : words.linkHint}</p>
      <p>
        {lock.pin} <b class="pin">{pinFor(term, secret)}</b>
      </p>
      <p class="hint">{words.pinHint}</p>
      {children}
    </section>
  );
}

function Colleague({ c, term }: { c: AppContext; term: TermClass }): VNode {
  const locale = localeOf(c), { colleague: words, lock } = locale.words.term, { colleague } = term;
  const secret = colleague && colleagueSecret(deviceSecret(c)!, colleague.salt);
  return (
    <details open={colleague !== undefined}>
      <summary>{words.title}</summary>
      <PostForm class="stack" anyone action={teachPath(term, "/colleague")}>
        <p>{words.how}</p>
        {secret && isColleague(term, secret) && (
          <>
            <CopyField
              id="colleague-link"
              label={words.link}
              value={shareUrl(c, secretPath(secret, term))}
              locale={locale}
            />
            <p>
              {lock.colleaguePin} <b class="pin">{colleague.pin}</b>
            </p>
          </>
        )}
        <div class="row">
          {(colleague ? ["end", "handOver"] as const : ["make"] as const).map((choice) => (
            <button
              key={choice}
              type="submit"
              class={choice === "handOver" ? "danger" : undefined}
              name="choice"
              value={choice}
            >
              {words[choice]}
            </button>
          ))}
        </div>
        {colleague && <p class="hint">{words.handOverHint}</p>}
      </PostForm>
    </details>
  );
}

/** For the class's own teacher. In a family, every adult has the one link. */
export function Sharing({ c, term }: { c: AppContext; term: TermClass }): VNode {
  const { settings } = localeOf(c).words.term;
  return (
    <>
      {!term.isFamily && <Colleague c={c} term={term} />}
      <details>
        <summary>{settings.replace}</summary>
        <PostForm class="field" anyone action={teachPath(term, "/link")}>
          <p>{settings.replaceHow}</p>
          <button type="submit" class="danger">{settings.replace}</button>
        </PostForm>
      </details>
    </>
  );
}

export async function submitColleague(c: AppContext): Promise<Response> {
  const { code } = await ownClass(c);
  const { choice } = await readPost(c, v.object({ choice: v.picklist(["make", "end", "handOver"]) }));
  const salt = randomToken(), hash = hashToken(colleagueSecret(deviceSecret(c)!, salt));
  const after = await changeClass(c.env.store, code, ({ colleague }) => {
    if (choice === "make") return colleague ? {} : { colleague: { hash, salt, pin: randomPin(TEACHER_PIN_DIGITS) } };
    if (choice === "end" || !colleague) return { colleague: undefined };
    const handed = { secretHash: colleague.hash, teacherPin: colleague.pin, otherLinks: undefined };
    return { ...handed, colleague: undefined, isLinked: undefined };
  });
  if (choice !== "handOver" || after?.secretHash === hashToken(deviceSecret(c)!)) {
    return redirectWithNotice(c, teachPath({ code }, "/settings"), "saved");
  }
  storeKey(c, code);
  return redirectWithNotice(c, TEACH_PATH, "handedOver");
}

/** Gives every class of this link a new one and a new PIN, and ends all other links to them. */
export async function replaceLink(c: AppContext): Promise<Response> {
  await readFields(c);
  // A repeat comes with the old secret, and works out the same new one. Without the old one, nobody can.
  const old = deviceSecret(c) ?? "", secret = postToken(c, `after ${old}`);
  const term = await ownClass(c, old && secret), { store } = c.env;
  const codes = new Set([term.code, ...(await classesOfLink(store, old)).map(({ code }) => code)]);
  const teacherPin = drawPin(c, `after ${old}`, TEACHER_PIN_DIGITS);
  await relink(
    store,
    [...codes],
    () => ({ secretHash: hashToken(secret), otherLinks: undefined, colleague: undefined, teacherPin }),
  );
  holdAll(c, await classesOfLink(store, secret), secret, false);
  return redirectWithNotice(c, teachPath(term, "/settings"), "replaced");
}

/** Brings the device's own classes under one link and PIN. Their earlier links go on opening each alone. */
export async function uniteClasses(c: AppContext): Promise<Response> {
  await readFields(c);
  const own = ownClassesAmong(await heldClasses(c)), link = await openLink(c), { store } = c.env;
  const secret = link?.secret ?? postToken(c, own.map((held) => held.secret).join());
  const linked = await classesOfLink(store, secret), secretHash = hashToken(secret);
  const joining = own.filter(({ term }) => term.secretHash !== secretHash).map(({ term }) => term.code);
  if (linked.length + joining.length > MAX_CLASSES_PER_LINK) {
    throw new Refusal(409, localeOf(c).words.term.errors.linkFull(MAX_CLASSES_PER_LINK));
  }
  const teacherPin = link?.term.teacherPin ?? drawPin(c, "teacher", TEACHER_PIN_DIGITS);
  await relink(
    store,
    joining,
    (term) =>
      term.secretHash === secretHash ? {} : {
        secretHash,
        teacherPin,
        otherLinks: [...term.otherLinks ?? [], { hash: term.secretHash, pin: term.teacherPin }],
      },
  );
  const classes = await classesOfLink(store, secret);
  holdAll(c, classes, secret, false);
  return redirectWithNotice(c, classes[0] ? teachPath(classes[0], "/settings") : TEACH_PATH, "united");
}

export function ownClassesAmong(held: HeldClass[]): HeldClass[] {
  return held.filter(({ term, secret, isLocked }) =>
    !isLocked && !isTemporary(term) && !term.isFamily && !isColleague(term, secret)
  );
}
