/** What the editor asks about text. It has an engine to itself, so it answers during a run. */
import {
  type Diagnostic,
  type Engine,
  type Finding,
  type ImportedFile,
  MemoryFiles,
  type Name,
  type Position,
  type Signature,
  type Simulator,
  type Size,
  type Suggestion,
} from "lslsim";

import type { ProjectFiles } from "../project/project.js";

export interface Verdict {
  findings: Finding[];
  /** Of a script that compiles. */
  size?: Size;
}

export class Language {
  constructor(private readonly engine: Engine) {}

  check(files: ProjectFiles, path: string): Verdict {
    return this.#using(files, (simulator) => ({
      findings: simulator.analyse(path).findings(),
      size: this.engine.kindOf(path) === "script" ? simulator.measure(path) : undefined,
    }));
  }

  nameAt(files: ProjectFiles, path: string, position: Position): Name | undefined {
    return this.#using(files, (simulator) => simulator.analyse(path).nameAt(position));
  }

  suggest(files: ProjectFiles, path: string, position: Position): Suggestion[] {
    return this.#using(files, (simulator) => simulator.analyse(path).suggest(position));
  }

  signatures(files: ProjectFiles, path: string, position: Position): Signature[] {
    return this.#using(files, (simulator) => simulator.analyse(path).signatures(position));
  }

  import(path: string, bytes: Uint8Array): { files: ImportedFile[]; diagnostics: Diagnostic[] } {
    return this.#using({ [path]: bytes }, (simulator, diagnostics) => ({
      files: simulator.import(path),
      diagnostics,
    }));
  }

  #using<R>(files: ProjectFiles, use: (simulator: Simulator, found: Diagnostic[]) => R): R {
    const found: Diagnostic[] = [];
    const simulator = this.engine.simulator({
      files: new MemoryFiles(files),
      onDiagnostic: (diagnostic) => found.push(diagnostic),
    });
    const result = use(simulator, found);
    simulator.free();
    return result;
  }
}
