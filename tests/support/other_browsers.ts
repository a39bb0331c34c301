// Debian's Firefox and WebKit, each behind the same few verbs: `open`, `read`, `click`, `press` and `close`.
import { setTimeout as sleep } from "node:timers/promises";
import { findFirefox, findProgram } from "./programs.ts";

const WAIT_MS = 20_000;
const WEBDRIVER_KEYS = { ArrowLeft: "\uE012", Escape: "\uE00C", Space: " " };

function keystroke(key) {
  const value = WEBDRIVER_KEYS[key] ?? key;
  const actions = [{ type: "keyDown", value }, { type: "pause", duration: 50 }, { type: "keyUp", value }];
  return [{ type: "key", id: "keys", actions }];
}

/** What a program has printed once it matches `pattern`. The rest is read and dropped, so that it never blocks. */
function printed(stream, pattern) {
  return new Promise((resolve, reject) => {
    let text = "";
    const write = (chunk) => pattern.test(text += chunk) && resolve(text.match(pattern)[0]);
    stream.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }))
      .finally(() => reject(new Error(`The program ended with: ${text}`)));
  });
}

function need(program, name) {
  if (!program) throw new Error(`${name} was not found: "deno task test" installs it, as root on Debian.`);
  return program;
}

/** Asks until the answer is true, and gives it. */
export async function until(ask, what) {
  for (const start = Date.now(); Date.now() - start < WAIT_MS; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited ${WAIT_MS} ms for ${what}.`);
}

/** Debian has no driver for Firefox, so this speaks WebDriver BiDi to it directly. */
export async function launchFirefox() {
  const program = need(findFirefox(), "Firefox"), profile = Deno.makeTempDirSync();
  // Firefox's own background requests end at this proxy, which hangs up. Requests to loopback pass it by.
  const proxy = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  (async () => {
    for await (const connection of proxy) connection.close();
  })();
  const settings = {
    type: 1,
    socks: "127.0.0.1",
    socks_port: proxy.addr.port,
    socks_remote_dns: true,
    failover_direct: false,
    allow_bypass: false,
  };
  const lines = Object.entries(settings).map(([name, value]) =>
    `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`
  );
  Deno.writeTextFileSync(`${profile}/user.js`, lines.join("\n"));
  const args = [
    "--headless",
    "--no-remote",
    "--profile",
    profile,
    "--remote-debugging-port",
    "0",
    "--window-size",
    "800,700",
  ];
  const child = new Deno.Command(program, { args, env: { HOME: profile }, stdout: "null", stderr: "piped" }).spawn();
  const socket = new WebSocket(`${await printed(child.stderr, /ws:\S+(?=\s)/)}/session`), waiting = [];
  socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data));
  await new Promise((opened) => socket.onopen = opened);
  async function send(method, params) {
    socket.send(JSON.stringify({ id: waiting.length, method, params }));
    const { result, message } = await new Promise((answered) => waiting.push(answered));
    if (!result || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  async function read(code) {
    const expression = `Promise.resolve(${code}).then((value) => JSON.stringify(value ?? null))`;
    return JSON.parse(
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    );
  }
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    read,
    async click(xpath) {
      const box = `((found) => (found?.scrollIntoView({ block: "center" }), found?.getBoundingClientRect()))(
        document.readyState === "complete" ? document.evaluate(${
        JSON.stringify(xpath)
      }, document).iterateNext() : null)`;
      const { x, y, width, height } = await until(() => read(box).catch(() => null), xpath);
      const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    press: (key) => send("input.performActions", { context, actions: keystroke(key) }),
    async close() {
      await send("browser.close", {});
      await child.status;
      proxy.close();
      Deno.removeSync(profile, { recursive: true });
    },
  };
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
export async function launchWebKit() {
  const [xvfb, webdriver] = ["Xvfb", "WebKitWebDriver"].map((name) => need(findProgram([name]), name));
  const screen = new Deno.Command(xvfb, { args: ["-displayfd", "1"], stdout: "piped", stderr: "null" }).spawn();
  const display = await printed(screen.stdout, /\d+(?=\s)/);
  const spare = Deno.listen({ hostname: "127.0.0.1", port: 0 }), { port } = spare.addr;
  spare.close();
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = new Deno.Command(webdriver, { args: [`--port=${port}`], env, stdout: "null", stderr: "null" }).spawn();
  async function stop() {
    for (const child of [driver, screen]) child.kill(), await child.status;
  }

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await until(() => send("/status").catch(() => false), "WebKit's driver");
    const { sessionId } = await send("/session", {
      capabilities: {},
    });
    base += `/session/${sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    open: (url) => send("/url", { url }),
    read: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    async click(xpath) {
      // A search fails if the page is replaced in the middle of it.
      const found = await until(() => send("/element", { using: "xpath", value: xpath }).catch(() => null), xpath);
      const [element] = Object.values(found);
      await send(`/element/${element}/click`, {});
    },
    press: (key) => send("/actions", { actions: keystroke(key) }),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
