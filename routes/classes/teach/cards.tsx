import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { PrintButton, QrPicture } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { ClassCode, doorAddress } from "../code.tsx";
import { cardPath } from "../pupil/card.tsx";
import { cardNumber } from "../pupil/given_names.ts";
import { byName } from "../term/tables.ts";
import { taughtClass } from "./access.ts";
import { encodeCards } from "./card_codes.ts";
import { classPage } from "./frame.tsx";

/** Cards to cut out, for everyone or for the pupil whom the address names. */
export async function showCards(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  const { words, language } = localeOf(c);
  const { cards, pins } = words.term;
  const only = c.req.query("pupil");
  const pupils = byName(term.pupils.filter(({ id }) => !only || id === only), language);
  const codes = await encodeCards(c, pupils.map((pupil) => shareUrl(c, cardPath(term, pupil))));
  const address = doorAddress(c);
  return classPage(
    c,
    term,
    {},
    <>
      <div class="panel unprinted">
        <div class="row spread">
          <h2>{cards.title}</h2>
          <PrintButton words={words} />
        </div>
        <p class="hint">{cards.hint}</p>
      </div>
      <ul class="sign-in-cards plain-list">
        {pupils.map((pupil, index) => (
          <li key={pupil.id}>
            <div>
              <h3>
                <bdi>{pupil.name}</bdi>
              </h3>
              <p>
                {cards.number} <b>{cardNumber(pupil)}</b>
              </p>
              <p>
                {pins.label} <b class="pin">{pupil.pin}</b>
              </p>
              <p class="hint">
                {cards.how(address)} <ClassCode code={term.code} />
              </p>
            </div>
            <QrPicture {...codes[index]!} label={cards.qr} />
          </li>
        ))}
      </ul>
    </>,
  );
}
