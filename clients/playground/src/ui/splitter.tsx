/** A border between panes that can be dragged, or moved with the arrow keys. */
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";

import { recall, remember } from "../project/storage.js";

const LEAST_SHARE = 15;
const KEY_STEP = 2;

/** Each sizes the pane that lies along one edge of the page. Shares are in percent. */
const EDGES = {
  left: { label: "Width of the code", first: 43, most: 60, keys: ["ArrowLeft", "ArrowRight"] },
  right: { label: "Width of the details", first: 26, most: 40, keys: ["ArrowRight", "ArrowLeft"] },
  bottom: { label: "Height of the log", first: 33, most: 65, keys: ["ArrowDown", "ArrowUp"] },
};

export function Splitter({ edge }: { edge: keyof typeof EDGES }): VNode {
  const { label, first, most, keys } = EDGES[edge];
  const share = useSignal(Number(recall(`${edge}-share`)) || first);
  useSignalEffect(() => document.body.style.setProperty(`--${edge}-share`, `${share.value}%`));
  const resize = (wanted: number) => {
    share.value = Math.min(Math.max(wanted, LEAST_SHARE), most);
    remember(`${edge}-share`, String(share.value));
  };
  const drag = ({ currentTarget, pointerId, x, y }: PointerEvent) => {
    const handle = currentTarget as HTMLElement;
    if (!handle.parentElement || !handle.hasPointerCapture(pointerId)) return;
    const { width, height, bottom } = handle.parentElement.getBoundingClientRect();
    resize(100 * { left: x / width, right: 1 - x / width, bottom: (bottom - y) / height }[edge]);
  };
  return (
    <div
      class={`splitter ${edge}`}
      role="separator"
      aria-label={label}
      aria-orientation={edge === "bottom" ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(share.value)}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onDblClick={() => resize(first)}
      onKeyDown={({ key }) => {
        if (keys.includes(key)) resize(share.value + (key === keys[0] ? -KEY_STEP : KEY_STEP));
      }}
    />
  );
}
