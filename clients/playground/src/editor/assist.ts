/** Completion, hover and diagnostics: the answers that the language server gives too. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Diagnostic as Squiggle } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Finding, NameKind, Suggestion } from "lslsim";

import { isScene } from "../project/project.js";
import { language, workspace } from "../state/workspace.js";
import { callHints } from "./call-hints.js";
import { helpWithName } from "./help.js";
import { positionOf, spanOf } from "./places.js";

/** CodeMirror's icons. Any other kind is a variable. */
const ICONS: Partial<Record<NameKind, string>> = {
  function: "function",
  builtin: "function",
  command: "function",
  event: "method",
  state: "namespace",
  macro: "constant",
  constant: "constant",
  keyword: "keyword",
  value: "text",
};

function optionOf(suggestion: Suggestion): Completion {
  const { kind, name, signature, text, rank } = suggestion;
  return {
    label: name,
    apply: text,
    type: ICONS[kind] ?? "variable",
    boost: -10 * rank - Number(suggestion.function?.deprecated ?? false),
    info: signature === name ? undefined : () => helpWithName(suggestion),
  };
}

async function complete(
  path: string,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { doc } = context.state;
  if (!context.explicit && !context.matchBefore(/\b[a-z_]\w*\.?/i)) return null;
  const { files } = workspace.project.value;
  const suggestions = await language.call("suggest", files, path, positionOf(doc, context.pos));
  if (!suggestions[0]) return null;
  return {
    from: spanOf(doc, suggestions[0].mention).from,
    options: suggestions.map(optionOf),
    // In a scene, what is offered depends on the letters that have been typed.
    validFor: isScene(path) ? undefined : /^\w*$/,
  };
}

async function explain(path: string, text: Text, offset: number): Promise<Tooltip | null> {
  const { files } = workspace.project.value;
  const name = await language.call("nameAt", files, path, positionOf(text, offset));
  if (!name) return null;
  const { from, to } = spanOf(text, name.mention);
  return { pos: from, end: to, create: () => ({ dom: helpWithName(name) }) };
}

export function assistance(path: string): Extension {
  return [
    autocompletion({ override: [(context) => complete(path, context)] }),
    hoverTooltip(({ state }, offset) => explain(path, state.doc, offset), { hideOnChange: true }),
    callHints(path),
  ];
}

/** A finding in another file is shown where that is brought in. */
export function squigglesOf(text: Text, findings: readonly Finding[]): Squiggle[] {
  return findings.flatMap(({ severity, message, anchor }) =>
    severity === "note" ? [] : { ...spanOf(text, anchor), severity, message },
  );
}
