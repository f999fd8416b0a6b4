/** One run of a project. Each call that changes it returns a report of what the page must update. */
import {
  type Call,
  type Completion,
  type Engine,
  FRAMES_PER_SECOND,
  type Item,
  MemoryFiles,
  type Move,
  type Reason,
  type Resident,
  type Script,
  type Session,
  type Thing,
  type Value,
} from "lslsim";

import type { ProjectFiles } from "../project/project.js";
import { Acts } from "./acts.js";
import { type Entry, entryOfDiagnostic, entryOfRecord } from "./entries.js";
import { withPatience } from "./patience.js";
import { type Sight, Sights } from "./sights.js";
import { quoted } from "./spelling.js";

export interface Report {
  sight: Sight;
  /** The sights on the way to that one, so that trails do not cut corners. */
  passed?: Sight[];
  reason: Reason;
  residents: Resident[];
  entries: Entry[];
  /** Time has gone back, to the start of the sight's frame or to inside it. */
  wentBack?: "toStart" | "toInside";
  /** The prompt waits for the rest of a statement. */
  isContinued: boolean;
  /** What a typed `save` or `plot` has written. */
  written: Record<string, string>;
}

export interface Place {
  file: string;
  line: number;
}

export interface Inspection {
  thing: Thing;
  items: Item[];
  scripts: (Script & { globals: Value[] })[];
}

export interface Stack {
  script: Script;
  calls: (Call & { locals: Value[] })[];
  globals: Value[];
}

/** How long one call may advance, so that others get their turn. */
const SLICE_MS = 30;
/** The clock runs on in an idle world, since scripts can read it, but not for ever. */
const COAST_FRAMES = 30 * FRAMES_PER_SECOND;
const LAND_FRAMES = FRAMES_PER_SECOND / 3;

export class Runner {
  readonly #files = new MemoryFiles();
  readonly #session: Session;
  readonly #sights = new Sights();
  readonly #acts = new Acts();
  readonly #breakpoints = new Map<string, number>();
  #entries: Entry[] = [];
  #written: Record<string, string> = {};
  #reason: Reason = "arrived";
  #isCoasting = false;
  #isTyping = false;
  #isContinued = false;

  constructor(engine: Engine) {
    const files = this.#files;
    const simulator = engine.simulator({
      files: {
        kind: (path) => files.kind(path),
        read: (path) => files.read(path),
        list: (path) => files.list(path),
        write: (path, bytes) => {
          files.write(path, bytes);
          this.#written[path] = files.readText(path);
        },
      },
      onRecord: (record) => this.#entries.push(entryOfRecord(record)),
      // A typed line is answered as in a terminal, where a diagnostic underlines its place.
      onErr: (text) => {
        if (this.#isTyping) this.#note("reply", text.trimEnd());
      },
      onDiagnostic: (diagnostic) => {
        if (!this.#isTyping && diagnostic.severity !== "note")
          this.#entries.push(entryOfDiagnostic(this.#session.frame, diagnostic));
      },
    });
    // In this format the debugger's own text comes apart from the records.
    simulator.set("format", "json");
    this.#session = simulator.session({ paused: true });
  }

  load(files: ProjectFiles, entry: string): Report {
    this.update(files);
    const isLoaded = withPatience(this.#session, () => this.#session.load([entry]));
    this.#reason = isLoaded ? "arrived" : "sceneFailed";
    return this.#report();
  }

  /** For a typed `reload`, or a command that names a file. */
  update(files: ProjectFiles): void {
    for (const [path, contents] of Object.entries(files)) this.#files.write(path, contents);
  }

  /** Begins a move forwards, which `advance` goes on with; or makes one backwards. */
  move(move: Move, count = 1): Report {
    const session = this.#session;
    this.#isCoasting = false;
    this.#reason = session.resume(move, count);
    if (this.#reason === "running") return this.#report();
    return this.#reportUndoing(move === "toFrame" ? "toStart" : "toInside");
  }

  /** With `coasts`, it goes on for a while after the world has become idle. */
  advance(frames: number, coasts: boolean): Report {
    const session = this.#session;
    const [start, deadline] = [session.frame, performance.now() + SLICE_MS];
    const passed: Sight[] = [];
    for (let left = frames; left > 0 && this.#reason === "running"; left--) {
      const sight = session.frame === start ? undefined : this.#sights.takeIfMoved(session);
      if (sight) passed.push(sight);
      for (const command of this.#acts.redo(session.frame)) this.#command(command);
      const [frame, known] = [session.frame, this.#entries.length];
      this.#reason = session.advance(1);
      for (const entry of this.#entries.slice(known)) entry.isLate = entry.frame === frame;
      if (coasts) this.#coast();
      if (performance.now() > deadline) break;
    }
    const landsAreDue = Math.floor(start / LAND_FRAMES) !== Math.floor(session.frame / LAND_FRAMES);
    return { ...this.#report(landsAreDue || this.#reason !== "running"), passed };
  }

  act(command: string): Report {
    this.#acts.add(this.#session.frame, command);
    this.#command(command);
    return this.#report();
  }

  type(line: string): Report {
    const session = this.#session;
    const start = session.frame;
    this.#note("typed", line);
    this.#acts.add(start);
    this.#isTyping = true;
    this.#isContinued = withPatience(session, () => session.type(line)) === "continued";
    this.#isTyping = false;
    // A line that moves through time takes the place of the move that was under way.
    if (session.stopped.reason !== "running" && !this.#isCoasting)
      this.#reason = session.stopped.reason;
    else if (session.frame !== start) this.#reason = "arrived";
    this.#wake();
    return session.frame < start ? this.#reportUndoing("toInside") : this.#report();
  }

  complete(line: string): Completion[] {
    return this.#session.complete(line);
  }

  /** Makes these the breakpoints of the gutter. */
  setBreakpoints(places: readonly Place[]): Report {
    const wanted = new Map(places.map((place) => [`${place.file}:${place.line}`, place]));
    for (const [name, number] of this.#breakpoints) {
      if (wanted.has(name)) continue;
      if (number) this.#session.unbreak(number);
      this.#breakpoints.delete(name);
    }
    for (const [name, place] of wanted) {
      if (this.#breakpoints.has(name)) continue;
      this.#breakpoints.set(name, this.#session.break({ kind: "line", ...place })?.number ?? 0);
    }
    return this.#report();
  }

  inspect(key: string): Inspection | undefined {
    const session = this.#session;
    const thing = session.things().find((it) => it.key === key);
    const scripts = session
      .scripts()
      .filter((script) => script.key === key)
      .map((script) => ({ ...script, globals: session.variables(script.id) ?? [] }));
    return thing && { thing, scripts, items: session.inventory(key) ?? [] };
  }

  /** Of the script in which the run has stopped. */
  stack(): Stack | undefined {
    const session = this.#session;
    const { script: id } = session.stopped;
    const script = session.scripts().find((it) => it.id === id);
    const calls = (session.calls(id) ?? []).map((call, number) => ({
      ...call,
      locals: session.variables(id, number) ?? [],
    }));
    return script && { script, calls, globals: session.variables(id) ?? [] };
  }

  /** The commands that led here, as a scene for that path. */
  journal(path: string): string {
    this.#session.command(`save ${quoted(path)}`);
    this.#written = {};
    return this.#files.readText(path);
  }

  #command(command: string): void {
    this.#note("typed", command);
    this.#session.command(command);
    this.#wake();
  }

  #coast(): void {
    if (this.#isCoasting && this.#reason === "arrived") {
      this.#reason = "idle";
      this.#isCoasting = false;
    } else if (this.#reason === "idle") {
      this.#reason = this.#session.resume("toFrame", this.#session.frame + COAST_FRAMES);
      this.#isCoasting = true;
    }
  }

  /** Coasting passes breakpoints, so it ends as soon as something may happen. */
  #wake(): void {
    if (this.#isCoasting && this.#reason === "running") this.#session.resume("continue");
    this.#isCoasting = false;
  }

  #note(type: string, text: string): void {
    this.#entries.push({ frame: this.#session.frame, type, text });
  }

  #reportUndoing(wentBack: Report["wentBack"]): Report {
    this.#acts.undoAfter(this.#session.frame);
    return { ...this.#report(), wentBack };
  }

  #report(withLands = true): Report {
    const written = this.#written;
    this.#written = {};
    return {
      sight: this.#sights.take(this.#session, withLands),
      reason: this.#reason,
      residents: this.#session.residents(),
      entries: this.#entries.splice(0),
      isContinued: this.#isContinued,
      written,
    };
  }
}
