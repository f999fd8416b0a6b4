import { Handle } from "./handle.js";
import type { Finding, Name, Position, Signature, Suggestion } from "./types.js";

type Question = "binding_name_at" | "binding_suggest" | "binding_signatures";

/** What is known of one file, as it was when it was read. After an edit, make another. */
export class Analysis extends Handle {
  findings(): Finding[] {
    return this.binding.collect("finding", (...visitor) =>
      this.c.lslsim_findings(this.pointer, ...visitor),
    );
  }

  nameAt(position: Position): Name | undefined {
    return this.#ask<Name>("binding_name_at", position)[0];
  }

  suggest(position: Position): Suggestion[] {
    return this.#ask("binding_suggest", position);
  }

  signatures(position: Position): Signature[] {
    return this.#ask("binding_signatures", position);
  }

  #ask<Answer>(question: Question, { file, line, column }: Position): Answer[] {
    return this.heap.lend([file], (path) =>
      this.binding.receive((context) =>
        this.c[question](this.pointer, path, line, column, context),
      ),
    );
  }

  protected destroy(): void {
    this.c.lslsim_analysis_free(this.pointer);
  }
}
