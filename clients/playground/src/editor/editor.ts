/** The editor, kept in step with the workspace. Each file has its own cursor and history. */
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type StateEffect } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { computed, effect, untracked } from "@preact/signals";

import { isChecked, isScript, tidyPath } from "../project/project.js";
import { player } from "../state/player.js";
import { workspace } from "../state/workspace.js";
import { assistance, squigglesOf } from "./assist.js";
import { breakpointLines, debugging, stopAt } from "./debugging.js";
import { highlighting, lslLanguage, sceneLanguage } from "./syntax.js";
import { wrapping } from "./wrapping.js";

const NOT_TEXT = "This file is not Unicode text, so it cannot be edited here. It is kept as it is.";

const common: Extension = [
  history(),
  wrapping,
  highlightActiveLine(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(highlighting),
  // After Escape, Tab moves the focus. Ctrl+Enter is left to run.
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
    ...searchKeymap,
  ]),
];

function extensionsFor(path: string): Extension {
  if (isScript(path)) return [debugging, lslLanguage, assistance(path), closeBrackets()];
  return [lineNumbers(), isChecked(path) ? [sceneLanguage, assistance(path)] : []];
}

interface Buffer {
  state: EditorState;
  /** The file as the workspace had it when it last matched `state`. */
  contents: string | Uint8Array | undefined;
  /** Scrolls to where it was when it was last shown. */
  scroll?: StateEffect<unknown>;
}

export class Editor {
  readonly #view: EditorView;
  readonly #buffers = new Map<string, Buffer>();
  #path = "";
  #opening = 0;

  constructor(parent: HTMLElement) {
    this.#view = new EditorView({ parent });
    const verdict = computed(() => workspace.verdicts.value[workspace.shown.value.file]);
    effect(() => this.#showFile());
    effect(() => this.#showLine(workspace.shown.value.line));
    effect(() => {
      const { state } = this.#view;
      const squiggles = squigglesOf(state.doc, verdict.value?.findings ?? []);
      this.#view.dispatch(setDiagnostics(state, squiggles));
    });
    effect(() => {
      const [call] = player.stack.value?.calls ?? [];
      const isHere = tidyPath(call?.file ?? "") === workspace.shown.value.file;
      this.#view.dispatch({ effects: stopAt.of(isHere ? call?.line : undefined) });
    });
  }

  #showFile(): void {
    const path = workspace.shown.value.file;
    const contents = workspace.project.value.files[path];
    if (this.#opening !== workspace.opening.value) this.#buffers.clear();
    this.#opening = workspace.opening.value;
    let buffer = this.#buffers.get(path);
    if (buffer && buffer.contents === contents && path === this.#path) return;
    const former = this.#buffers.get(this.#path);
    if (former) former.scroll = this.#view.scrollSnapshot();
    if (!buffer || buffer.contents !== contents)
      buffer = { contents, state: this.#newState(path, contents) };
    this.#buffers.set((this.#path = path), buffer);
    this.#view.setState(buffer.state);
    this.#view.dispatch({ effects: buffer.scroll ?? EditorView.scrollIntoView(0) });
    untracked(() => this.#noteBreakpoints());
  }

  #showLine(number: number | undefined): void {
    const { doc } = this.#view.state;
    if (!number) return;
    const anchor = doc.line(Math.min(number, doc.lines)).from;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  #newState(path: string, contents: Buffer["contents"]): EditorState {
    const label = EditorView.contentAttributes.of({
      "aria-label": `Text of ${path}`,
      "aria-description": "To leave, press Escape and then Tab",
    });
    if (typeof contents !== "string") {
      const extensions = [label, EditorState.readOnly.of(true), EditorView.lineWrapping];
      return EditorState.create({ doc: contents ? NOT_TEXT : "", extensions });
    }
    const listener = EditorView.updateListener.of((update) => untracked(() => this.#note(update)));
    return EditorState.create({
      doc: contents,
      extensions: [extensionsFor(path), common, label, listener],
    });
  }

  #note({ state, startState, docChanged }: ViewUpdate): void {
    const buffer = this.#buffers.get(this.#path);
    if (!buffer) return;
    buffer.state = state;
    if (docChanged) workspace.write({ [this.#path]: (buffer.contents = state.doc.toString()) });
    if (breakpointLines(state).join() !== breakpointLines(startState).join())
      this.#noteBreakpoints();
  }

  #noteBreakpoints(): void {
    const [file, all] = [this.#path, workspace.breakpoints.value];
    const lines = breakpointLines(this.#view.state);
    const known = all.filter((place) => place.file === file).map(({ line }) => line);
    if (lines.join() === known.join()) return;
    const others = all.filter((place) => place.file !== file);
    workspace.breakpoints.value = [...others, ...lines.map((line) => ({ file, line }))];
  }
}
