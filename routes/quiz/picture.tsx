import type { VNode } from "preact";

/** A marked exercise book, a pencil and a star. Its figures are strokes, so it looks the same with any fonts. */
export function QuizPicture(): VNode {
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <g transform="rotate(-5 112 75)">
        <rect x="46" y="22" width="136" height="114" rx="10" fill="#0b5c4d" opacity=".25" />
        <rect x="43" y="17" width="136" height="114" rx="10" fill="#fff" />
        <path d="M55 74h112M55 118h112" stroke="#cfe8e0" stroke-width="2" />
        <path d="M65 12v11m23-11v11m23-11v11m23-11v11m23-11v11" stroke="#16a085" stroke-width="5" />
        <g fill="none" stroke="#24203a" stroke-width="3.5">
          <path d="M57 42h12l-7 9c11 0 10 16-5 12M78 53h11m-5.5-5.5v11M107 64V42l-10 15h13M119 50h10m-10 7h10" />
          <path d="M57 90c3-8 15-4 10 5l-10 12h13M79 93l9 9m0-9-9 9M109 86h-10l-1 9c14-4 14 17-1 11M119 94h10m-10 7h10" />
        </g>
        <path d="M138 42h13l-8 22m13-9 5 6 9-14" fill="none" stroke="#16a085" stroke-width="4" />
        <rect x="138" y="83" width="28" height="28" rx="6" fill="#d9f4ea" stroke="#16a085" stroke-width="2.5" />
      </g>
      <g transform="rotate(42 160 96)">
        <path d="M152 24h16v54h-16z" fill="#f5a524" />
        <path d="M163 24h5v54h-5z" fill="#d9880a" />
        <path d="M152 24v-6a5 5 0 0 1 5-5h6a5 5 0 0 1 5 5v6z" fill="#f0604d" />
        <path d="M152 78h16l-8 18z" fill="#ffe2b8" />
        <path d="M157 89h6l-3 7z" fill="#24203a" />
      </g>
      <path d="m24 26 3 8 9 1-7 6 2 8-7-4-8 4 2-8-6-6 8-1z" fill="#f5a524" stroke="#f5a524" stroke-width="2" />
      <path d="M200 114h18m-9-8v.1m0 16v.1" stroke="#8f6bf0" stroke-width="5" />
      <path d="M17 108h14m-7-7v14" stroke="#f0604d" stroke-width="5" />
    </svg>
  );
}
