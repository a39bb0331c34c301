import type { JSX } from "preact";

/** The keeper by the campfire, with the Big Triangle bearing down. */
export function BonfirePicture(): JSX.Element {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <radialGradient id="bonfire-light" cx="0.3" cy="0.62" r="0.75">
        <stop offset="0" stop-color="#b8642c" />
        <stop offset="0.4" stop-color="#46303f" />
        <stop offset="1" stop-color="#14122a" />
      </radialGradient>
      <rect width="160" height="100" fill="url(#bonfire-light)" />
      <path
        d="M0 20h160M0 40h160M0 60h160M0 80h160M30 0v20m50-20v20m52-20v20M12 20v20m44-20v20m50-20v20M84 40v20m62-20v20M16 60v20m100-20v20M34 80v20m54-20v20m50-20v20"
        stroke="#0d0a16"
        opacity="0.35"
      />
      <path d="m27 72 22 7m0-7-22 7" stroke="#4a2615" stroke-width="5" stroke-linecap="round" />
      <path d="M38 75c-13 0-13-14-7-21 1 3 2 4 3 4 0-7 2-12 7-17 0 10 8 14 8 24 0 6-4 10-11 10" fill="#f0591f" />
      <path d="M38 75c-8 0-7-10 1-19 1 7 10 19-1 19" fill="#ffd66b" />
      <g stroke="#0d0a16" stroke-width="1.5" stroke-linejoin="round">
        <path d="M62 70q-5 6-5 13 10 4 20 0 0-7-5-13" fill="#cdb79c" />
        <path d="M63 51q-5 6-5 12a9 9 0 0 0 18 0q0-7-13-12" fill="#f3e6cc" />
        <path d="m103 52 30-40 17 44z" fill="#5b41b5" />
      </g>
      <path d="m103 52 30-40-2 28z" fill="#a283ff" />
      <path d="m103 52 47 4-19-16z" fill="#7c5ce2" />
      <path d="m138 16 10 1-7 7m2 4 13 1-10 8m2 4 9 4-7 4" fill="#ffd27a" />
      <ellipse cx="129" cy="41" rx="5" ry="6.5" fill="#fff6e3" stroke="#0d0a16" stroke-width="1.5" />
      <circle cx="127.5" cy="42" r="2.5" fill="#0d0a16" />
      <path d="M75 72q-8 4-16 0l-6 4" fill="none" stroke="#d8402f" stroke-width="3" stroke-linecap="round" />
      <ellipse cx="69" cy="64" rx="5.5" ry="4.5" fill="#221628" />
      <path d="M68 63v2m4-2v2" stroke="#ffd66b" stroke-width="1.6" stroke-linecap="round" />
      <path d="m80 65 12-11a4.5 4.5 0 0 1 4 8z" fill="#ff9626" />
      <circle cx="93.5" cy="58" r="2.5" fill="#ffe9a3" />
    </svg>
  );
}
