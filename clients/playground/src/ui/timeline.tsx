/** Playing, stepping, and the track along which time can be dragged. */
import { computed } from "@preact/signals";
import { FRAMES_PER_SECOND, type Reason } from "lslsim";
import type { VNode } from "preact";

import { run } from "../state/actions.js";
import { attempt } from "../state/page.js";
import { player } from "../state/player.js";
import { Button, seconds } from "./controls.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16];
/** Marks of one kind that would lie within one such part of the track are shown as one. */
const TRACK_PARTS = 150;

const STOPS: Partial<Record<Reason, string>> = {
  idle: "Idle: your turn",
  breakpoint: "At a breakpoint",
  scriptError: "A script has failed",
  sceneOver: "Scene over: your turn",
  sceneFailed: "Stopped: see the log",
  beginning: "At the beginning",
};

/** It grows by jumps, so that the marks mostly keep still. */
const trackFrames = computed(() => {
  let frames = 8 * FRAMES_PER_SECOND;
  while (frames < player.horizon.value) frames *= 2;
  return frames;
});

const percent = (frame: number) => `${(100 * frame) / trackFrames.value}%`;

function Marks(): VNode {
  const partOf = (frame: number) => Math.round((TRACK_PARTS * frame) / trackFrames.value);
  const marks = new Map(player.log.marks.value.map((it) => [`${it.kind} ${partOf(it.frame)}`, it]));
  return (
    <div class="marks">
      {[...marks].map(([key, { frame, kind, text }]) => (
        <button
          key={key}
          class={kind}
          style={{ left: percent(frame) }}
          tabIndex={-1}
          title={`${seconds(frame)} s, ${kind}: ${text}`}
          onClick={() => attempt(player.seek(frame + 1))}
        />
      ))}
    </div>
  );
}

function Slider(): VNode {
  // While a jump is under way the thumb stays where the user has put it.
  const frame = player.sought.value ?? player.frame.value;
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={`${seconds(frame)} seconds`}
      max={trackFrames.value}
      value={frame}
      style={{ "--now": percent(frame), "--reached": percent(player.horizon.value) }}
      onInput={({ currentTarget }) => attempt(player.seek(currentTarget.valueAsNumber))}
    />
  );
}

const clock = computed(() => `${seconds(player.frame.value)} s`);
const state = computed(() => {
  if (player.isLoading.value) return "Starting…";
  if (player.pace.value !== "paused") return "Running";
  return STOPS[player.reason.value] ?? "Paused";
});

export function Timeline(): VNode {
  const isPaused = player.pace.value === "paused";
  return (
    <section class="timeline bar" aria-label="Timeline">
      <Button label="Restart" icon="restart" bare="always" onClick={run} />
      <Button
        label="Back an event"
        icon="stepBack"
        bare="always"
        onClick={() => player.step("back")}
      />
      <Button
        label={isPaused ? "Play" : "Pause"}
        icon={isPaused ? "play" : "pause"}
        hint={isPaused ? "Play (F8)" : "Pause (F8)"}
        bare="always"
        primary
        onClick={() => player.toggle()}
      />
      <Button label="Step an event" icon="step" bare="always" onClick={() => player.step("step")} />
      <select
        aria-label="Speed"
        value={player.speed.value}
        onChange={({ currentTarget }) => (player.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <div class="track">
        <Marks />
        <Slider />
      </div>
      <div class="clock">
        <span role="timer">{clock}</span>
        <small role="status">{state}</small>
      </div>
    </section>
  );
}
