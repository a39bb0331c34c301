// What happens to a page on a shared tablet, in a real browser. Held and double touches are in `fingers.ts`.
import { control } from "./browser.ts";

/** Another tab of the same browser, by default at the same address. */
export async function secondTab(page, path = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** Presses Back. A page that the browser's cache restores whole does not load again, so that is not waited for. */
export async function goBack(page) {
  await page.evaluate(() => {
    document.body.dataset.leftBehind = "";
    setTimeout(() => history.back()); // or the page may be gone before this call returns
  });
  await page.locator("body:not([data-left-behind])").waitFor();
}

/** Another child takes the device, in another tab, which is returned. */
export async function switchPlayer(page) {
  const tab = await secondTab(page, "/me");
  await Promise.all([tab.waitForEvent("load"), control(tab, "Add a player").click()]);
  return tab;
}

/** The page's next post reaches the server twice, and the first answer is lost, cookies and all. */
export async function sendNextPostTwice(page) {
  let repeated = false;
  await page.route("**/*", async (route) => {
    const request = route.request();
    if (!repeated && request.method() === "POST") {
      repeated = true;
      const init = { method: "POST", headers: await request.allHeaders(), body: request.postDataBuffer() };
      await (await fetch(request.url(), { ...init, redirect: "manual" })).arrayBuffer();
    }
    await route.continue();
  });
}

/** Cuts the device's network, and returns the function that mends it. */
export async function cutNetwork(page) {
  await page.context().setOffline(true);
  return () => page.context().setOffline(false);
}
