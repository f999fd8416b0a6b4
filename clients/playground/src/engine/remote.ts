/** Calls a service that lives in a worker of its own, so that nothing it does can stall the page. */
import wasmUrl from "lslsim/lslsim.wasm?url";

import type { services } from "./worker.js";

type Name = keyof typeof services;
type Service<N extends Name> = InstanceType<(typeof services)[N]>;
type Method<T> = T extends (...values: infer V) => infer R ? { values: V; result: R } : never;

export interface Greeting {
  name: Name;
  module: WebAssembly.Module;
}

export interface Call {
  method: string;
  values: unknown[];
}

export interface Answer {
  value?: unknown;
  failure?: string;
}

// Not compileStreaming, which would need the server to know the type of a .wasm file.
const compiled = fetch(wasmUrl).then(async (reply) => {
  if (!reply.ok)
    throw new Error(`The engine cannot be loaded: HTTP ${reply.status} for ${wasmUrl}`);
  return WebAssembly.compile(await reply.arrayBuffer());
});

export class Remote<N extends Name> {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #greeted: Promise<void>;
  readonly #waiting: ((answer: Answer) => void)[] = [];

  constructor(name: N) {
    this.#greeted = compiled.then((module) => this.#worker.postMessage({ name, module }));
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => {
      for (const settle of this.#waiting.splice(0)) settle({ failure: "its worker did not start" });
    };
  }

  async call<M extends keyof Service<N> & string>(
    method: M,
    ...values: Method<Service<N>[M]>["values"]
  ): Promise<Method<Service<N>[M]>["result"]> {
    await this.#greeted;
    this.#worker.postMessage({ method, values });
    const { value, failure } = await new Promise<Answer>((settle) => this.#waiting.push(settle));
    if (failure !== undefined) throw new Error(`The engine has stopped: ${failure}`);
    return value;
  }

  /** Stops it at once. Calls that are under way never return. */
  close(): void {
    this.#worker.terminate();
    this.#waiting.length = 0;
  }
}
