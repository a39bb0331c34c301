import type { VNode } from "preact";

export function Picture(): VNode {
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <circle cx="28" cy="120" r="13" fill="none" stroke="#2f7de1" stroke-width="6" opacity=".3" />
      <path d="m203 20 20 22m1-21-22 20" stroke="#f0604d" stroke-width="6" stroke-linecap="round" opacity=".35" />
      <g transform="rotate(-6 120 75)" fill="none" stroke-linecap="round">
        <rect x="59" y="18" width="124" height="122" rx="14" fill="#000" opacity=".12" />
        <rect x="58" y="13" width="124" height="122" rx="14" fill="#fffdf8" />
        <path d="M101 23v102m38-102v102M68 55h104M68 93h104" stroke="#d9d0bf" stroke-width="3" />
        <path d="M76 118l88-88" stroke="#ffd24d" stroke-width="15" opacity=".75" />
        <path
          d="m73 103 18 18m0-18-18 18m38-56 18 18m0-18-18 18m38-56 18 18m0-18-18 18"
          stroke="#e5432d"
          stroke-width="6"
        />
        <g stroke="#2f7de1" stroke-width="6">
          <circle cx="82" cy="36" r="10" />
          <circle cx="158" cy="74" r="10" />
        </g>
      </g>
    </svg>
  );
}
