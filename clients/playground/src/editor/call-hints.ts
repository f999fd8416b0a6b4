/** While a call is being typed, shows its parameters, or those of the rule that its list is at. */
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip, type ViewUpdate } from "@codemirror/view";

import { attempt } from "../state/page.js";
import { language, workspace } from "../state/workspace.js";
import { helpWithCall } from "./help.js";
import { positionOf } from "./places.js";

const PAUSE_MS = 100;

const show = StateEffect.define<Tooltip | null>();

const hint = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, changes }) {
    const effect = effects.find((it) => it.is(show));
    return effect ? effect.value : old && { ...old, pos: changes.mapPos(old.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

async function refresh(view: EditorView, path: string): Promise<void> {
  const { doc, selection } = view.state;
  const pos = selection.main.head;
  const { files } = workspace.project.value;
  const forms = await language.call("signatures", files, path, positionOf(doc, pos));
  if (view.state.doc !== doc || !view.hasFocus) return;
  const form = forms.find(({ argument, parameters }) => argument < parameters.length);
  const tooltip = form && { pos, above: true, create: () => ({ dom: helpWithCall(form) }) };
  view.dispatch({ effects: show.of(tooltip ?? null) });
}

export function callHints(path: string): Extension {
  let timer = 0;
  const follow = ({ view, state, selectionSet, transactions }: ViewUpdate) => {
    const isTyped = transactions.some((it) => it.isUserEvent("input.type"));
    if (!isTyped && !(selectionSet && state.field(hint))) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => attempt(refresh(view, path)), PAUSE_MS);
  };
  const hide = (view: EditorView) => {
    clearTimeout(timer);
    view.dispatch({ effects: show.of(null) });
    return false;
  };
  return [
    hint,
    EditorView.updateListener.of(follow),
    EditorView.focusChangeEffect.of((_, hasFocus) => (hasFocus ? null : show.of(null))),
    keymap.of([{ key: "Escape", run: hide }]),
  ];
}
