import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Hono } from "hono";
import { localeById, localeFor, schoolYear } from "../../../routes/_locales/locale.ts";
import { FEATURES } from "../../../routes/app.ts";
import { downloadSpreadsheet } from "../../../routes/classes/spreadsheet.ts";
import { press } from "../../support/forms.ts";
import { questionsOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

describe("a visitor's locale", () => {
  const sheet = { routes: () => new Hono().get("/sheet", (c) => downloadSpreadsheet(c, "sheet", [["1.5", 2.5]])) };
  const site = useSite({ features: [...FEATURES, sheet] });

  it("gives a spreadsheet its separator and decimal mark, whether or not its language is one of ours", async () => {
    const [point, comma] = ['\uFEFF"1.5",2.5\r\n', '\uFEFF"1.5";2,5\r\n'];
    const cases = [
      ["de-DE,en;q=0.8", comma],
      ["fr", comma, "en"],
      ["en-GB,de;q=0.8", point],
      ["es-ES", comma],
      ["es-MX", point],
      ["de;q=0,ko", point],
      ["en-US", comma, "hu"],
      ["hu", point, "en"],
      ["*", comma, "hu"],
      ["not a tag", point],
    ];
    for (const [asked, expected, language] of cases) {
      const headers = { "accept-language": asked, ...language && { cookie: `language=${language}` } };
      assert.equal((await site.visitor(headers).get("/sheet")).text, expected, `${asked} ${language}`);
    }
  });

  it("has an English page in Germany write and read decimal commas", async () => {
    const child = site.visitor({ "accept-language": "de-DE" });
    const page = await child.post("/quiz", { text: "1) 1,25 + 1,25 =" });
    assert.deepEqual(questionsOf(page), ["1,25 + 1,25 ="]);
    assert.match(textOf((await press(child, page, "Submit answers", { answer: "2,5" })).text), /Accuracy: 100%/);
  });

  it("has its country's money, order of dates and school years, in a worker too", () => {
    const cases = [
      ["en", "en-GB", "£", "8 Jan 2027", "Year 4", "Year 1"],
      ["en", "en-US", "$", "Jan 8, 2027", "Grade 3", "Kindergarten"],
      ["en", "en-AU", "$", "8 Jan 2027", "Year 3", "Foundation"],
      ["en", "de", "€", "8 Jan 2027", "Grade 3", "Kindergarten"],
      ["hu", "en-GB", "€", "2027. jan. 8.", "3. osztály", "Nagycsoport"],
      ["zh-Hans", "zh-CN", "¥", "2027年1月8日", "三年级", "大班"],
      ["ko", "ko-KR", "$", "2027. 1. 8.", "3학년", "5세반"],
    ];
    for (const [language, tag, ...expected] of cases) {
      const locale = localeById(localeFor(language, tag).id);
      const years = [8, 5].map((age) => schoolYear(age, locale));
      assert.deepEqual([locale.notation.wording.currency, locale.date(Date.UTC(2027, 0, 8)), ...years], expected);
    }
  });

  it("keeps the names of decimal places with either mark", async () => {
    for (const [asked, name] of [["de", /tenth|hundredth/], ["hu", /tized|század/]]) {
      const page = await site.visitor({ "accept-language": asked }).post("/quiz", {
        skill: "round-decimals",
        count: 30,
      });
      assert.match(questionsOf(page).join(), name);
    }
  });
});
