import { Analysis } from "./analysis.js";
import { Batch } from "./batch.js";
import type { Files } from "./files.js";
import { Handle } from "./handle.js";
import { Session, type SessionOptions } from "./session.js";
import * as types from "./types.js";
import type { Binding } from "./wasm/binding.js";
import { joinBytes, type Pointer, toText } from "./wasm/heap.js";

export interface SimulatorOptions {
  files: Files;
  /** The log and the messages, as the command shows them. */
  onOut?: (text: string) => void;
  onErr?: (text: string) => void;
  /** Whether that text has a terminal's escapes. */
  colour?: boolean;
  onDiagnostic?: (diagnostic: types.Diagnostic) => void;
  onRecord?: (record: types.LogRecord) => void;
}

/** The `lslsim` of lslsim.h: options, files and callbacks, for what is made from it. */
export class Simulator extends Handle {
  constructor(binding: Binding, options: SimulatorOptions) {
    super(binding, binding.c.lslsim_new());
    const { files, onOut, onErr, colour = false, onDiagnostic, onRecord } = options;
    const { c, pointer } = this;
    c.binding_use_files(pointer, this.keep(binding.remember(files)), "resolve" in files);
    for (const [stream, write] of [onOut, onErr].entries()) {
      if (!write) continue;
      const context = this.keep(binding.rememberTextWriter(write));
      c.lslsim_on_text(pointer, stream, colour, binding.callback("write"), context);
    }
    if (onDiagnostic) {
      const context = this.keep(binding.remember(onDiagnostic));
      c.lslsim_on_diagnostic(pointer, binding.callback("diagnostic"), context);
    }
    if (onRecord) {
      const context = this.keep(binding.remember(onRecord));
      c.lslsim_on_record(pointer, binding.callback("record"), context);
    }
  }

  /** Sets an option, such as "seed". Throws a RangeError that says what is wrong with it. */
  set(option: string, value: string): void {
    const flaw = this.heap.lend([option, value], (...texts) =>
      this.heap.optionalText(this.c.lslsim_set(this.pointer, ...texts)),
    );
    if (flaw !== undefined) throw new RangeError(`${option} '${value}': ${flaw}`);
  }

  compile(
    path: string,
    product: types.Product = "diagnostics",
  ): { status: types.Status; text: string } {
    const wanted = types.valueOf(types.products, product);
    let status = 0;
    const pieces = this.heap.lend([path], (name) =>
      this.binding.collect("write", (...writer) => {
        status = this.c.lslsim_compile(this.pointer, name, wanted, ...writer);
      }),
    );
    return { status: types.wordFor(types.statuses, status), text: toText(joinBytes(pieces)) };
  }

  /** Undefined if the script does not compile. */
  measure(path: string): types.Size | undefined {
    return this.heap.lend([path], (name) =>
      this.binding.collect("size", (...visitor) =>
        this.c.lslsim_measure(this.pointer, name, ...visitor),
      ),
    )[0];
  }

  analyse(path: string): Analysis {
    const analysis = this.heap.lend([path], (name) => this.c.lslsim_analyse(this.pointer, name));
    return new Analysis(this.binding, analysis, this);
  }

  /** None after an error. */
  import(path: string): types.ImportedFile[] {
    return this.heap.lend([path], (name) =>
      this.binding.collect("file", (...visitor) =>
        this.c.lslsim_import(this.pointer, name, ...visitor),
      ),
    );
  }

  functions(): types.LslFunction[] {
    return this.binding.collect("function", (...visitor) =>
      this.c.lslsim_functions(this.pointer, ...visitor),
    );
  }

  session({ paused = false, plotted = false }: SessionOptions = {}): Session {
    const flags = Number(paused) | (Number(plotted) << 1);
    return new Session(this.binding, this.c.lslsim_session_new(this.pointer, flags), this);
  }

  /** A job for each .scene and .cases file at or under the paths; or why it cannot start. */
  tests(paths: readonly string[]): Batch | types.Status {
    return this.heap.lend([paths], (list) =>
      this.#batch((status) => this.c.lslsim_tests_new(this.pointer, list, paths.length, status)),
    );
  }

  /** A job for each combination of the values of the option "vary". */
  sweep(scene: string): Batch | types.Status {
    return this.heap.lend([scene], (path) =>
      this.#batch((status) => this.c.lslsim_sweep_new(this.pointer, path, status)),
    );
  }

  #batch(make: (status: Pointer) => Pointer): Batch | types.Status {
    return this.heap.lend([new Uint8Array(4)], (status) => {
      const batch = make(status);
      if (batch) return new Batch(this.binding, batch, this);
      return types.wordFor(types.statuses, this.heap.word(status));
    });
  }

  protected destroy(): void {
    this.c.lslsim_free(this.pointer);
  }
}
