import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseQuestion } from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { spokenQuestion } from "../../../routes/_questions/aloud/spoken.ts";
import { hasWorking } from "../../../routes/_questions/columns/working.tsx";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";

const read = (text) => parseQuestion(text).question;

describe("a sum in columns", () => {
  const site = useSite();

  it("is offered for written methods, and not for facts", () => {
    const written = [
      "46 + 27",
      "5003 − 1267",
      "3.6 + 0.85",
      "£5.00 − £3.45",
      "7 × 346",
      "6069 × 69",
      "952 ÷ 7",
      "3264 ÷ 24",
    ];
    const mental = ["15 − 12", "46 + 7", "12 × 11", "84 ÷ 7", "37 × 100", "2.4 × 0.5", "1/2 + 1/4", "2 + 3 × 40"];
    assert.deepEqual([...written, ...mental].filter((text) => hasWorking(read(text), LOCALES.en)), written);
  });

  it("is marked by its digits without JavaScript, unless the answer was typed", async () => {
    const visitor = site.visitor();
    const page = await visitor.post("/quiz", {
      text: "46 + 27 =\n952 ÷ 7 =\n3.6 + 0.85 =\n46 + 28 =\n46 + 29 =\n3.6 + 0.86 =",
    });
    const cells = [["3", "7", ""], ["1", "3", "6"], ["5", "4", ".", "4", ""], ["4", "", "7"], ["1", "1", ""]];
    const parts = Object.fromEntries(cells.map((digits, index) => [`part-${index}`, digits]));
    const { text } = await press(visitor, page, "Submit answers", { answer: ["", "", "", "", "75", ""], ...parts });
    assert.equal(
      [...text.matchAll(/<li class="(right|wrong|unanswered)"/g)].map(([, [verdict]]) => verdict).join(""),
      "rrrwru",
    );
  });

  it("can be handed in with the longest paper of the widest sums", async () => {
    const visitor = site.visitor();
    const page = await visitor.post("/quiz", { count: 200, low: 1001, high: 9999, operators: "multiply" });
    assert.equal(page.text.match(/name="part-/g).length, 1600);
    assert.equal((await press(visitor, page, "Submit answers")).status, 200);
  });
});

describe("a question read aloud", () => {
  it("has its signs in words", () => {
    const cases = [
      ["en", "3 + □ = 7", "3 plus what equals 7"],
      ["en", "−7 − (2 + 1'3/4) =", "minus 7 minus open bracket 2 plus 1 and 3 over 4 close bracket equals"],
      ["en", "28 ÷ 5 = □ r □", "28 divided by 5 equals what remainder what"],
      ["hu", "7.5 ÷ 3 =", "7,5 osztva 3 egyenlő"],
      ["zh-Hans", "−3 + 2/3 =", "负 3 加 3分之2 等于"],
      ["ko", "7² =", "7 의 제곱 은"],
    ];
    for (const [language, text, said] of cases) assert.equal(spokenQuestion(read(text), LOCALES[language]), said);
  });
});
