// A skill that is answered by ticks, where a class meets it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { press } from "../../support/forms.ts";
import { useSite } from "../../support/site.ts";
import { makeTerm, openRoom, setWork, signIn, startWork } from "../../support/term.ts";
import { textOf } from "../../support/visitor.ts";

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];

/** The letters of the primes among a page's options. */
const primesOn = ({ text }) =>
  Array.from(text.matchAll(/value="([A-F])".*?class="sum">(\d+)/g)).filter(([, , number]) =>
    PRIMES.includes(Number(number))
  ).map(([, letter]) => letter);

describe("an answer that is picked", () => {
  const site = useSite();

  it("is marked in set work, and the teacher sees what was ticked", async () => {
    const [teacher, ada, bo] = [site.visitor(), site.visitor(), site.visitor()];
    const term = await makeTerm(teacher);
    const id = await setWork(teacher, term, "Primes", { skill: "primes:1", count: 1 });
    for (const [pupil, name, left] of [[ada, "Ada Bell", 0], [bo, "Bo Chen", 1]]) {
      await signIn(pupil, term, name);
      const page = await startWork(pupil, term, "Primes");
      await press(pupil, page, "Submit answers", { "part-0": primesOn(page).slice(left) });
    }
    assert.match(textOf((await teacher.get(`${term.path}/marks`)).text), /Ada Bell 100% .*Bo Chen 0%/);
    assert.match(textOf((await teacher.get(`${term.path}/work/${id}`)).text), /Tick all the prime numbers\. A .*✓/);
  });

  it("counts in the room's game", async () => {
    const [host, player] = [site.visitor(), site.visitor()];
    const room = await openRoom(host, "/room", { skill: "primes:1" });
    await press(player, await player.get(`/c/${room.split("/").at(-1)}`), "Join");
    await host.post(`${room}/start`);
    site.advance(3000);
    const page = await player.get(room);
    assert.match(textOf((await press(player, page, "Check", { "part-0": primesOn(page) })).text), /Yes!/);
  });
});
