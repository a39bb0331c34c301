import { press } from "./forms.ts";
import { handIn } from "./quiz.ts";
import { textOf } from "./visitor.ts";

/** Makes a class for the term. It has the teacher's `path` and `secret`, the pupils' `link`, and `pupils` by name. */
export async function makeTerm(teacher, names = ["Ada Bell", "Bo Chen", "Cy Dunn"], more = {}) {
  const { path, text } = await teacher.post("/teach/new", {
    title: "3B",
    names: names.join("\n"),
    confirm: "",
    ...more,
  });
  const [code, secret] = [path.split("/")[2], text.match(/\/key#(\w+)/)[1]];
  const term = { path, code, secret, link: `/class/${code}`, teacherPin: textOf(text).match(/Teacher’s PIN (\d+)/)[1] };
  const [cards, roll] = [await teacher.get(`${path}/cards`), await teacher.get(`${path}/pupils`)];
  const pins = [...cards.text.matchAll(/class="pin">(\d+)/g)];
  const pupils = [...roll.text.matchAll(/\/pupils\/(\w+)"><bdi>(.*?)</g)];
  return { ...term, pupils: Object.fromEntries(pupils.map(([, id, name], at) => [name, { id, pin: pins[at][1] }])) };
}

export function signIn(device, { link, pupils }, name, pin = pupils[name].pin) {
  return device.post(`${link}/pupils/${pupils[name].id}`, { pin });
}

/** Sets work, and gives its id. */
export async function setWork(teacher, { path }, title, fields = {}) {
  const { text, status } = await teacher.post(`${path}/work`, [["title", title], ...new URLSearchParams(fields)]);
  const id = text.match(new RegExp(`id="work-(\\w+)"[^>]*><b><bdi>${title}<`))?.[1];
  if (!id) throw new Error(`the work was not set (${status}): ${textOf(text)}`);
  return id;
}

export async function startWork(device, { link }, title) {
  return press(device, await device.get(link), new RegExp(`^${title}`));
}

export async function doWork(device, term, title, wrong = 0) {
  return handIn(device, await startWork(device, term, title), wrong);
}

/** Opens a game for the room at `/room` or a class's own address for it, and gives the players' path. */
export async function openRoom(host, address = "/room", fields = {}) {
  const { path } = await host.post(address, { skill: "tables-9", minutes: 1, mode: "tug", ...fields });
  return path.replace("/projector", "");
}
