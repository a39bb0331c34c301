// On every page: covers it while the device has another visitor than the one whom it was made for.
import { FOR_HEADER, FOR_PARAMETER, isOwnPage, NOBODY, parseTag, TAG_COOKIE, WHOSE_PATH } from "../visitor/protocol.ts";

const marker = (): DOMStringMap => document.getElementById("visitor")!.dataset;
const cover = Object.assign(document.createElement("main"), { id: "cover" });
/** The cookie that the cover's question was loaded for. */
let askedFor: string | undefined;

/** Covers or uncovers the page, and says whether it is covered. */
function check(): boolean {
  const cookie = document.cookie.match(`(?:^|; )${TAG_COOKIE}=([^;]*)`)?.[1] ?? "", visitor = parseTag(cookie);
  const taught = document.querySelector<HTMLElement>("[data-private]")?.dataset.private;
  const isOwn = isOwnPage(visitor, marker().name!), isLocked = !!taught && !visitor.teaches.includes(taught);
  if (isOwn) marker().name = visitor.name;
  if (isOwn && !isLocked) {
    cover.remove();
    askedFor = undefined;
  } else if (askedFor !== cookie) {
    cover.textContent = marker().question!;
    document.body.append(cover);
    if (!document.hidden) ask(cookie, isLocked);
  }
  return document.body.classList.toggle("covered", cover.isConnected);
}

async function ask(cookie: string, isLocked: boolean): Promise<void> {
  askedFor = cookie;
  // A locked teacher's page belongs to none of the device's players.
  const response = await fetch(`${WHOSE_PATH}?owner=${isLocked ? "teacher" : marker().name}`).catch(() => {});
  if (response?.ok) cover.innerHTML = await response.text();
  else askedFor = undefined;
}

// Sent from here, the answer leaves the page under the cover as it was, with all that was typed into it.
cover.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(event.target as HTMLFormElement), { name, value } = event.submitter as HTMLButtonElement;
  body.set(name, value);
  await fetch(WHOSE_PATH, { method: "POST", body, redirect: "manual" });
  tabs.postMessage("");
  if (marker().name === NOBODY) location.reload();
  else check();
});

// The names are for browsers without scripts. Here they would cost a redirect, and travel with a copied link.
for (const link of document.querySelectorAll<HTMLAnchorElement>(`a[href*="${FOR_PARAMETER}="]`)) {
  link.setAttribute("href", link.getAttribute("href")!.replace(new RegExp(`[?&]${FOR_PARAMETER}=[^#]*`), ""));
}
for (const field of document.querySelectorAll(`input[name=${FOR_PARAMETER}]`)) {
  field.remove();
}

document.addEventListener("htmx:config:request", (event) => {
  const { request } = (event as CustomEvent).detail.ctx;
  if (check() && request.method === "GET") event.preventDefault();
  request.headers[FOR_HEADER] = marker().name;
});
addEventListener("click", (event) => {
  if (check() && !cover.contains(event.target as Node)) event.preventDefault();
}, true);
// A game under the cover must not hear the keys that are pressed on it.
addEventListener("keydown", (event) => cover.isConnected && event.stopPropagation(), true);
for (const name of ["visibilitychange", "focus", "pageshow", "pagehide", "htmx:after:swap"]) {
  addEventListener(name, check);
}

// A window beside this one gets none of those events, so each page that loads tells the others to check.
const tabs = new BroadcastChannel(TAG_COOKIE);
tabs.onmessage = check;
tabs.postMessage("");
check();
