/** Wraps long lines, and indents what is carried over so that the code keeps its shape. */
import { countColumn, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";

const HANG = 4;
const DEEPEST = 24;

function indentsOf({ state, viewport }: EditorView): DecorationSet {
  const indents = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { text, from, to } = state.doc.lineAt(at);
    const depth = countColumn(text, state.tabSize, text.search(/\S|$/));
    const style = `--hang: ${Math.min(depth + HANG, DEEPEST)}ch`;
    indents.add(from, from, Decoration.line({ attributes: { style } }));
    at = to + 1;
  }
  return indents.finish();
}

const hangingIndents = ViewPlugin.define(
  (view) => ({
    indents: indentsOf(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.indents = indentsOf(view);
    },
  }),
  { decorations: ({ indents }) => indents },
);

export const wrapping: Extension = [EditorView.lineWrapping, hangingIndents];
