import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "./widgets.tsx";

/** Safari before 16.4 knows full screen only by these names. */
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

const CHANGES = ["fullscreenchange", "webkitfullscreenchange"];

const frame = (): HTMLElement & Prefixed => document.querySelector(".arcade-frame")!;

/** Gives the whole screen to the game. Where a browser cannot, as on an iPhone, there is no button. */
export function FullScreenButton({ label }: { label: string }): JSX.Element | null {
  const [isFull, setIsFull] = useState<boolean>();
  useLayoutEffect(() => {
    const page: Document & Prefixed = document;
    if (!page.fullscreenEnabled && !page.webkitFullscreenEnabled) return;
    // The attribute stands in for `:fullscreen`, which that Safari lacks too.
    const update = (): void =>
      setIsFull(frame().toggleAttribute("data-full", Boolean(page.fullscreenElement ?? page.webkitFullscreenElement)));
    update();
    for (const change of CHANGES) page.addEventListener(change, update);
    return () => CHANGES.forEach((change) => page.removeEventListener(change, update));
  }, []);

  function toggle(): void {
    const page: Document & Prefixed = document;
    if (isFull) (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
    else (frame().requestFullscreen ?? frame().webkitRequestFullscreen).call(frame());
  }

  return isFull === undefined ? null : <IconButton icon="fullScreen" label={label} pressed={isFull} onClick={toggle} />;
}
