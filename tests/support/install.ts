// Runs before the tests and installs the browser that they need, since they are never skipped.
import { findChromium, findJavaScriptCore, findProgram } from "./programs.ts";

async function run(program, ...args) {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  const { success } = await new Deno.Command(program, { args, env }).spawn().status;
  if (!success) throw new Error(`"${program} ${args.join(" ")}" failed`);
}

const canUseApt = Deno.uid() === 0 && findProgram(["apt-get"]);
const packages = [];

if (!findChromium()) {
  console.log("No Chromium or Chrome was found, and the browser tests need one: installing Chromium.");
  if (canUseApt) packages.push("chromium");
  else await run(Deno.execPath(), "run", "-A", "playwright-core", "install", "--no-shell", "chromium");
}
if (canUseApt && !findJavaScriptCore()) {
  console.log("JavaScriptCore was not found, and the replay tests need a second engine: installing it.");
  packages.push("libjavascriptcoregtk-4.0-bin");
}
if (packages.length > 0) {
  await run("apt-get", "update", "-qq");
  await run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages);
}
