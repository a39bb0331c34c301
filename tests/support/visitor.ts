import { idOf, publicName } from "../../routes/_shell/player.ts";

/**
 * Someone with cookies of their own, who sends requests through `send` as a browser without JavaScript would.
 * Each method follows redirects and gives `{ status, headers, text, path, json }`, where `path` is the final address.
 * A post with no `for` field names whoever is playing. `text` has its links unnamed, as the site's script leaves them,
 * and `html` is as it was sent.
 */
export function createVisitor(send, origin, defaultHeaders = {}, cookies = new Map()) {
  async function request(path, init = {}) {
    const url = new URL(path, origin);
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const headers = {
      ...defaultHeaders,
      ...cookie && { cookie },
      ...namingHeader(cookies, init.method),
      ...init.headers,
    };
    const response = await send(new Request(url, { ...init, headers, redirect: "manual" }));
    for (const line of response.headers.getSetCookie()) takeCookie(cookies, line);
    const html = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    const text = html.replace(/(\?|&amp;)visitor=[\w-]+/g, "");
    const location = response.headers.get("location");
    if (location && init.redirect !== "manual") {
      if (response.status === 307) return request(location, init);
      const { "content-type": _type, ...kept } = init.headers ?? {};
      return request(location, { headers: kept });
    }
    return {
      status: response.status,
      headers: response.headers,
      text,
      html,
      path: url.pathname + url.search,
      get json() {
        return JSON.parse(text);
      },
    };
  }

  return { cookies, ...verbsOf(request) };
}

/** How a page that was made just now would name its visitor; "" for nobody. */
export function playingName(cookies) {
  const secret = cookies.get("players")?.match(/^\w+(?=-)/)?.[0];
  return publicName(secret && idOf({ secret }));
}

export function namingHeader(cookies, method) {
  return method === "POST" && playingName(cookies) ? { "recess-for": playingName(cookies) } : {};
}

export function takeCookie(cookies, line) {
  const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
  value ? cookies.set(name, value) : cookies.delete(name);
}

/** The usual ways to call `request(path, init)`. */
export function verbsOf(request) {
  const json = { accept: "application/json", "content-type": "application/json" };
  return {
    request,
    get: (path, headers) => request(path, { headers }),
    /** Posts a form: a `FormData`, or anything that `URLSearchParams` takes. */
    post: (path, fields = {}, headers = {}) =>
      request(path, {
        method: "POST",
        headers,
        body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      }),
    postJson: (path, value) => request(path, { method: "POST", headers: json, body: JSON.stringify(value) }),
  };
}

/** What a reader sees of some HTML: its text, with entities read and spaces folded. */
export function textOf(html) {
  const entities = { amp: "&", lt: "<", gt: ">", quot: '"' };
  return html.replace(/<[^>]*>/g, " ").replace(/&(amp|lt|gt|quot);/g, (_, name) => entities[name]).replace(/\s+/g, " ");
}

/** The text of the first element with this role; undefined if there is none. */
export function roleText(html, role) {
  const found = html.match(new RegExp(`<(\\w+)[^>]* role="${role}"[^>]*>(.*?)</\\1>`, "s"));
  return found ? textOf(found[2]).trim() : undefined;
}
