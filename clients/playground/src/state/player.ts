/** The run: paces it against the wall's clock, and keeps the page's copy of its state. */
import { batch, type Signal, signal } from "@preact/signals";
import {
  type Completion,
  FRAMES_PER_SECOND,
  type Look,
  type Move,
  type Reason,
  type Resident,
} from "lslsim";

import { Remote } from "../engine/remote.js";
import type { Inspection, Place, Report, Stack } from "../engine/runner.js";
import type { Project } from "../project/project.js";
import { World } from "../world/world.js";
import { Log } from "./log.js";
import { attempt, complain, detail } from "./page.js";
import { workspace } from "./workspace.js";

/** A hidden or slow page does not race to catch up. */
const MAX_LAG_SECONDS = 0.25;
const INSPECT_MS = 200;
/** After these the world only waits for something to be done in it. */
const RESTING: readonly Reason[] = ["idle", "sceneOver"];
/** These bring the debugger forward, if they come inside a handler. */
const STOPS: readonly Reason[] = ["breakpoint", "scriptError", "arrived"];

/** Leaves the signal alone, and so the page, unless the data differ. */
function refresh<T>(target: Signal<T>, value: T): void {
  if (JSON.stringify(target.value) !== JSON.stringify(value)) target.value = value;
}

class Player {
  readonly world = new World();
  readonly log = new Log();
  readonly frame = signal(0);
  /** The latest frame that has been reached. */
  readonly horizon = signal(0);
  /** The frame that a jump is heading for. */
  readonly sought = signal<number | undefined>(undefined);
  readonly isLoading = signal(true);
  readonly speed = signal(1);
  /** A step or a jump is hurried: it takes no longer than it must. */
  readonly pace = signal<"paused" | "playing" | "hurried">("paused");
  readonly reason = signal<Reason>("running");
  readonly things = signal<readonly Look[]>([]);
  readonly residents = signal<readonly Resident[]>([]);
  readonly selected = signal<string | undefined>(undefined);
  readonly inspection = signal<Inspection | undefined>(undefined);
  readonly stack = signal<Stack | undefined>(undefined);
  readonly isContinued = signal(false);
  /** The project as it was when it was started. */
  readonly started = signal<Project | undefined>(undefined);

  #runner: Remote<"runner"> | undefined;
  /** Each move has a number, and its loop ends when another begins. */
  #moves = 0;
  #inspectTimer = 0;

  async start(project: Project): Promise<void> {
    this.#runner?.close();
    const runner = (this.#runner = new Remote("runner"));
    this.pause();
    batch(() => {
      this.log.clear();
      this.isLoading.value = true;
      this.frame.value = this.horizon.value = 0;
      this.sought.value = undefined;
      this.things.value = [];
      this.reason.value = "running";
      this.started.value = project;
      this.selected.value = this.inspection.value = this.stack.value = undefined;
    });
    try {
      const report = await runner.call("load", project.files, project.entry);
      this.world.clear();
      this.#apply(report);
      if (report.reason === "sceneFailed") return;
      await this.setBreakpoints(workspace.breakpoints.value);
      this.select(this.things.value[0]?.key);
      this.play();
    } finally {
      this.isLoading.value = false;
    }
  }

  play(): void {
    attempt(this.#go("playing", "continue"));
  }

  pause(): void {
    this.#moves++;
    this.pace.value = "paused";
  }

  toggle(): void {
    if (this.pace.value === "paused") this.play();
    else this.pause();
  }

  step(move: Move): void {
    attempt(this.#go("hurried", move));
  }

  /** While one jump is under way, only the last that is asked for waits its turn. */
  async seek(frame: number): Promise<void> {
    const isBusy = this.sought.value !== undefined;
    this.sought.value = frame;
    if (isBusy) return;
    for (let reached; reached !== this.sought.value;)
      await this.#go("hurried", "toFrame", (reached = this.sought.value));
    this.sought.value = undefined;
  }

  /** The run may come to rest while the act is on its way, so that is judged on its return. */
  async act(command: string): Promise<void> {
    this.#branch(await this.#runner?.call("act", command));
    if (this.pace.value === "paused" && RESTING.includes(this.reason.value)) this.play();
  }

  async type(line: string): Promise<void> {
    await this.#runner?.call("update", workspace.project.value.files);
    this.#branch(await this.#runner?.call("type", line));
    if (this.pace.value === "paused") await this.#showStop();
  }

  async complete(line: string): Promise<Completion[]> {
    return (await this.#runner?.call("complete", line)) ?? [];
  }

  async journal(path: string): Promise<string> {
    return (await this.#runner?.call("journal", path)) ?? "";
  }

  async setBreakpoints(places: readonly Place[]): Promise<void> {
    this.#apply(await this.#runner?.call("setBreakpoints", places));
  }

  select(key: string | undefined): void {
    this.selected.value = key;
    attempt(this.#inspect());
  }

  async #go(pace: "playing" | "hurried", move: Move, count = 1): Promise<void> {
    const [runner, number] = [this.#runner, ++this.#moves];
    if (!runner) return;
    this.pace.value = pace;
    this.stack.value = undefined;
    try {
      this.#apply(await runner.call("move", move, count));
      const framesDue = this.#pacer();
      while (number === this.#moves && this.reason.value === "running") {
        const frames = pace === "playing" ? await framesDue() : Infinity;
        if (number === this.#moves && frames > 0)
          this.#apply(await runner.call("advance", frames, pace === "playing"));
      }
    } catch (error) {
      complain(error);
    }
    if (number !== this.#moves) return;
    this.pause();
    if (move !== "toFrame") await this.#showStop();
  }

  /** A function that waits for the next picture, and says how many frames are then due. */
  #pacer(): () => Promise<number> {
    let [last, owed] = [performance.now(), 0];
    return async () => {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      owed += Math.min((now - last) / 1000, MAX_LAG_SECONDS) * this.speed.value * FRAMES_PER_SECOND;
      last = now;
      const due = Math.floor(owed);
      owed -= due;
      return due;
    };
  }

  async #showStop(): Promise<void> {
    const stack = await this.#runner?.call("stack");
    if (this.pace.value !== "paused") return;
    this.stack.value = stack;
    const [call] = stack?.calls ?? [];
    if (!call || !STOPS.includes(this.reason.value)) return;
    workspace.reveal(call);
    detail.value = "debug";
  }

  /** What was to come is no longer. */
  #branch(report: Report | undefined): void {
    if (!report) return;
    this.log.forgetMarksAfter(report.sight.frame);
    this.horizon.value = report.sight.frame;
    this.#apply(report);
  }

  #apply(report: Report | undefined): void {
    if (!report) return;
    const { sight, passed = [], wentBack, written } = report;
    const looks = [...passed, sight].map((it) => this.world.update(it)).findLast(Boolean);
    batch(() => {
      this.frame.value = sight.frame;
      this.horizon.value = Math.max(this.horizon.value, sight.frame);
      this.reason.value = report.reason;
      this.isContinued.value = report.isContinued;
      if (looks) this.things.value = looks;
      refresh(this.residents, report.residents);
      if (wentBack) this.log.undoTo(sight.frame, wentBack === "toStart");
      this.log.add(report.entries);
    });
    if (Object.keys(written).length > 0) workspace.write(written);
    if (this.#inspectTimer) return;
    this.#inspectTimer = window.setTimeout(() => attempt(this.#inspect()), INSPECT_MS);
  }

  async #inspect(): Promise<void> {
    this.#inspectTimer = 0;
    const key = this.selected.value;
    const inspection = key ? await this.#runner?.call("inspect", key) : undefined;
    if (key === this.selected.value) this.inspection.value = inspection;
  }
}

export const player = new Player();
