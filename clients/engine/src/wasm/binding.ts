/** The JavaScript half of binding.c: lets the library call functions, and hand them objects. */
import { type Files, pathKinds } from "../files.js";
import * as types from "../types.js";
import { Heap, joinBytes, type Pointer, toText } from "./heap.js";
import { instantiate } from "./instance.js";
import type { Library } from "./library.js";

/** What each of the `callbacks` of binding.c hands over. */
export interface Callbacks {
  write: Uint8Array;
  diagnostic: types.Diagnostic;
  record: types.LogRecord;
  function: types.LslFunction;
  size: types.Size;
  finding: types.Finding;
  file: types.ImportedFile;
  thing: types.Thing;
  look: types.Look;
  land: Omit<types.Land, "heights"> & { heights?: Uint8Array };
  item: types.Item;
  resident: types.Resident;
  script: types.Script;
  call: types.Call;
  value: types.Value;
  word: types.Completion;
}

type Fields = Record<string, unknown>;
type Receiver = (item: never) => void;

export class Binding {
  readonly heap = new Heap();
  c!: Library;
  readonly #contexts = new Map<Pointer, Receiver | Files>();
  #lastContext = 0;
  /** By the address of their flags. */
  readonly #interrupters = new Map<Pointer, () => boolean>();
  readonly #fieldNames = new Map<Pointer, string>();
  /** The object being built, and those that it is part of. */
  #building: Fields | unknown[] = {};
  readonly #outer: (Fields | unknown[])[] = [];
  #failure: Pointer = 0;

  static async load(module: WebAssembly.Module, isWindows: boolean): Promise<Binding> {
    const binding = new Binding();
    const exports = await instantiate(module, binding.heap, {
      process: {
        environment: {},
        read: () => new Uint8Array(),
        wait: () => false,
        // The library itself writes only as it dies.
        write: (_descriptor, bytes) => console.error(toText(bytes)),
      },
      host: {
        is_windows: () => isWindows,
        poll_interrupt: (flag: Pointer) => binding.#pollInterrupt(flag),
      },
      binding: { ...binding.#objectImports(), ...binding.#fileImports() },
    });
    binding.c = exports as unknown as Library;
    return binding;
  }

  /** The C function to pass for a callback. */
  callback(name: keyof Callbacks): Pointer {
    return this.heap.lend([name], (text) => this.c.binding_callback(text));
  }

  /** The context to pass with it, which stands for `target` until it is forgotten. */
  remember(target: Receiver | Files): Pointer {
    this.#contexts.set(++this.#lastContext, target);
    return this.#lastContext;
  }

  forget(context: Pointer): void {
    this.#contexts.delete(context);
  }

  /** All that `call` hands to the context. */
  receive<Item>(call: (context: Pointer) => unknown): Item[] {
    const items: Item[] = [];
    const context = this.remember((item: Item) => items.push(item));
    call(context);
    this.forget(context);
    return items;
  }

  /** All that `call` gives to the callback. */
  collect<Name extends keyof Callbacks>(
    name: Name,
    call: (callback: Pointer, context: Pointer) => unknown,
  ): Callbacks[Name][] {
    return this.receive((context) => call(this.callback(name), context));
  }

  /** The same for a function that can fail. */
  tryCollect<Name extends keyof Callbacks>(
    name: Name,
    call: (callback: Pointer, context: Pointer) => number,
  ): Callbacks[Name][] | undefined {
    let succeeded = 0;
    const items = this.collect(name, (callback, context) => (succeeded = call(callback, context)));
    return succeeded ? items : undefined;
  }

  /** The text that `call` writes, unless it fails. */
  tryText(call: (write: Pointer, context: Pointer) => number): string | undefined {
    const pieces = this.tryCollect("write", call);
    return pieces && toText(joinBytes(pieces));
  }

  /** A context for "write" that passes on text, and never part of a character. */
  rememberTextWriter(write: (text: string) => void): Pointer {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return this.remember((bytes: Uint8Array) => write(decoder.decode(bytes, { stream: true })));
  }

  /** From now on the flag follows `isWanted`, or with none is left alone. */
  driveFlag(flag: Pointer, isWanted: (() => boolean) | undefined): void {
    if (isWanted) this.#interrupters.set(flag, isWanted);
    else this.#interrupters.delete(flag);
  }

  #pollInterrupt(flag: Pointer): void {
    if (this.#interrupters.get(flag)?.()) this.heap.setWord(flag, 1);
  }

  #fieldName(name: Pointer): string {
    let known = this.#fieldNames.get(name);
    if (known === undefined) {
      known = this.heap.text(name).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
      this.#fieldNames.set(name, known);
    }
    return known;
  }

  #put(name: Pointer, value: unknown): void {
    if (Array.isArray(this.#building)) this.#building.push(value);
    else if (value !== undefined) this.#building[this.#fieldName(name)] = value;
  }

  #send(context: Pointer, item: unknown): void {
    (this.#contexts.get(context) as Receiver)(item as never);
  }

  #objectImports(): WebAssembly.ModuleImports {
    return {
      text: (name: Pointer, text: Pointer) => this.#put(name, this.heap.optionalText(text)),
      bytes: (name: Pointer, bytes: Pointer, size: number) =>
        this.#put(name, this.heap.bytes(bytes, size).slice()),
      id: (name: Pointer, id: bigint) => this.#put(name, BigInt.asUintN(64, id)),
      flag: (name: Pointer, flag: number) => this.#put(name, flag !== 0),
      number: (name: Pointer, number: number) => this.#put(name, number),
      word: (name: Pointer, value: number, list: Pointer) => {
        const words = types[this.#fieldName(list) as keyof typeof types] as readonly string[];
        this.#put(name, types.wordFor(words, value));
      },
      open: (name: Pointer, isArray: number) => {
        const inner = isArray ? [] : {};
        this.#put(name, inner);
        this.#outer.push(this.#building);
        this.#building = inner;
      },
      close: () => {
        this.#building = this.#outer.pop() ?? {};
      },
      call: (context: Pointer) => {
        const built = this.#building;
        this.#building = {};
        this.#send(context, built);
      },
      write: (context: Pointer, bytes: Pointer, size: number) => {
        this.#send(context, this.heap.bytes(bytes, size).slice());
        return true;
      },
    };
  }

  /** Returns NULL, or the message of what `use` throws, which lasts until the next call. */
  #withFiles(context: Pointer, path: Pointer, use: (files: Files, path: string) => void): Pointer {
    this.heap.release(this.#failure);
    this.#failure = 0;
    try {
      use(this.#contexts.get(context) as Files, this.heap.text(path));
    } catch (error) {
      this.#failure = this.heap.copy(error instanceof Error ? error.message : String(error));
    }
    return this.#failure;
  }

  #fileImports(): WebAssembly.ModuleImports {
    const { heap } = this;
    return {
      file_kind: (context: Pointer, at: Pointer) => {
        let kind = types.valueOf(pathKinds, "missing");
        this.#withFiles(context, at, (files, path) => {
          kind = types.valueOf(pathKinds, files.kind(path));
        });
        return kind;
      },
      file_read: (context: Pointer, at: Pointer, into: Pointer) =>
        this.#withFiles(context, at, (files, path) => heap.append(into, files.read(path))),
      file_list: (context: Pointer, at: Pointer, into: Pointer) =>
        this.#withFiles(context, at, (files, path) => heap.appendNames(into, files.list(path))),
      file_write: (context: Pointer, at: Pointer, bytes: Pointer, size: number) =>
        this.#withFiles(context, at, (files, path) =>
          files.write(path, heap.bytes(bytes, size).slice()),
        ),
      file_resolve: (context: Pointer, at: Pointer, into: Pointer) =>
        this.#withFiles(context, at, (files, path) =>
          heap.append(into, files.resolve?.(path) ?? path),
        ),
    };
  }
}
