/** The pointer and the keys that work on the picture, and how it is being looked at. */
import { effect, signal, untracked } from "@preact/signals";

import { actor, click, hold, releaseAll } from "../state/actor.js";
import { detail, isDark } from "../state/page.js";
import { player } from "../state/player.js";
import { type Overlays, Viewport } from "../world/viewport.js";

const CLICK_SLOP = 5;
const TURN = Math.PI / 16;
export const ZOOM = 1.3;

/** By the key's place on the keyboard. */
const CONTROLS: Record<string, string | undefined> = {
  ArrowUp: "CONTROL_FWD",
  ArrowDown: "CONTROL_BACK",
  ArrowLeft: "CONTROL_ROT_LEFT",
  ArrowRight: "CONTROL_ROT_RIGHT",
  KeyW: "CONTROL_FWD",
  KeyS: "CONTROL_BACK",
  KeyA: "CONTROL_ROT_LEFT",
  KeyD: "CONTROL_ROT_RIGHT",
  KeyZ: "CONTROL_LEFT",
  KeyX: "CONTROL_RIGHT",
  KeyE: "CONTROL_UP",
  KeyC: "CONTROL_DOWN",
  PageUp: "CONTROL_UP",
  PageDown: "CONTROL_DOWN",
};

const ORBITS: Record<string, [left: number, up: number, zoom: number] | undefined> = {
  j: [TURN, 0, 1],
  l: [-TURN, 0, 1],
  i: [0, TURN / 2, 1],
  k: [0, -TURN / 2, 1],
  "+": [0, 0, 1 / ZOOM],
  "=": [0, 0, 1 / ZOOM],
  "-": [0, 0, ZOOM],
};

const viewport = signal<Viewport | undefined>(undefined);
/** Why there is no picture. */
export const failure = signal<string | undefined>(undefined);
export const followed = signal<string | undefined>(undefined);
export const overlays = signal<Overlays>({ trails: true, forces: true, sensors: true });

export function orbit(left: number, up: number, zoom: number): void {
  viewport.value?.camera.orbit(left, up, zoom);
  viewport.value?.redraw();
}

export function showAll(): void {
  followed.value = undefined;
  viewport.value?.camera.fit();
  viewport.value?.redraw();
}

export function steer(control: string, isDown: boolean): void {
  hold(control, isDown);
  if (isDown) followed.value = actor.value?.key;
}

/** They work on a button too, so that one who has pressed Sit can drive off at once. */
function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!target.matches("canvas, body, main button:not(.editor *)")) return;
  const [control, turn] = [CONTROLS[event.code], ORBITS[event.key]];
  if (control) steer(control, true);
  else if (turn) orbit(...turn);
  else if (event.key === " " && !target.matches("button")) player.toggle();
  else return;
  event.preventDefault();
}

function onKeyUp({ code }: KeyboardEvent): void {
  const control = CONTROLS[code];
  if (control) steer(control, false);
}

/** Any button selects, and the main one touches too; but a drag only moves the camera. */
function listenForClicks(canvas: HTMLCanvasElement, view: Viewport): void {
  let down = { x: 0, y: 0 };
  canvas.onpointerdown = ({ x, y }) => (down = { x, y });
  canvas.onpointerup = (event) => {
    if (Math.hypot(event.x - down.x, event.y - down.y) > CLICK_SLOP) return;
    const hit = view.pick(event);
    if (!hit) return;
    player.select(hit.look.key);
    detail.value = "inspect";
    if (event.button === 0 && hit.look.form.shape !== "avatar") click(hit);
  };
}

export function attach(canvas: HTMLCanvasElement): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("blur", releaseAll);
  try {
    const view = (viewport.value = new Viewport(player.world, canvas));
    listenForClicks(canvas, view);
    effect(() => view.setStyle(isDark.value, overlays.value, player.selected.value));
    effect(() => {
      view.camera.follow(followed.value);
      view.redraw();
    });
    effect(() => {
      if (player.started.value) untracked(showAll);
    });
  } catch (error) {
    failure.value = (error as Error).message;
  }
}
