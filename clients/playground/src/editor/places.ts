/** Between the engine's lines and columns, and the editor's offsets. */
import type { Text } from "@codemirror/state";
import type { Position, Range } from "lslsim";

export function positionOf(text: Text, offset: number): Position {
  const { number, from } = text.lineAt(offset);
  return { line: number - 1, column: offset - from };
}

/** The text may have been cut short since the engine read it. */
function offsetOf(text: Text, line: number, column: number): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + column, to);
}

export function spanOf(text: Text, range: Range): { from: number; to: number } {
  return {
    from: offsetOf(text, range.line, range.column),
    to: offsetOf(text, range.endLine, range.endColumn),
  };
}
