/** Highlighting for LSL, and for scenes, whose values are LSL. Colours are in code.css. */
import {
  HighlightStyle,
  StreamLanguage,
  type StreamParser,
  type StringStream,
} from "@codemirror/language";
import { tags } from "@lezer/highlight";

const KEYWORDS = "default state if else for while do return jump".split(" ");
const TYPES = "integer float string key vector rotation quaternion list".split(" ");

interface State {
  /** What ends the comment or string that is open. */
  closer?: "*/" | '"';
  depth: number;
}

function readToCloser(stream: StringStream, state: State): string {
  const isString = state.closer === '"';
  if (stream.match(isString ? /^(?:[^"\\]|\\.)*"/ : /^.*?\*\//)) state.closer = undefined;
  else stream.skipToEnd();
  return isString ? "string" : "comment";
}

function kindOfWord(word: string, stream: StringStream): string {
  if (KEYWORDS.includes(word)) return "keyword";
  if (TYPES.includes(word)) return "typeName";
  if (/^[A-Z][A-Z\d_]+$/.test(word)) return "atom";
  if (!stream.match(/^\s*\(/, false)) return "variableName";
  return /^(ll|os)[A-Z]/.test(word) ? "variableName.standard" : "variableName.function";
}

function readLsl(stream: StringStream, state: State): string | null {
  if (state.closer) return readToCloser(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^#\s*\w+/)) return "meta";
  if (stream.match(/^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?(f|ms|s|min|h|d)?)/i))
    return "number";
  if (stream.match(/^[a-z_]\w*/i)) return kindOfWord(stream.current(), stream);
  if (stream.match(/^("|\/\*)/)) {
    state.closer = stream.current() === '"' ? '"' : "*/";
    return readToCloser(stream, state);
  }
  const mark = stream.next() ?? "";
  state.depth = Math.max(
    0,
    state.depth + Number("{([".includes(mark)) - Number("})]".includes(mark)),
  );
  return null;
}

function readScene(stream: StringStream, state: State): string | null {
  if (stream.sol()) state.closer = undefined;
  if (stream.match(/^#.*/)) return "comment";
  const isFirst = state.depth === 0 && stream.string.slice(0, stream.pos).trim() === "";
  if (isFirst && stream.match(/^[a-z]+\b(?!:)/)) return "keyword";
  return stream.match(/^[a-z_]+(?==[^=>])/) ? "propertyName" : readLsl(stream, state);
}

function languageOf(token: StreamParser<State>["token"], line: string): StreamLanguage<State> {
  return StreamLanguage.define<State>({
    token,
    startState: () => ({ depth: 0 }),
    indent: ({ depth }, text, { unit }) => unit * Math.max(0, depth - Number(/^[})\]]/.test(text))),
    languageData: {
      commentTokens: { line },
      indentOnInput: /^\s*[{}]$/,
      closeBrackets: { brackets: ["(", "[", "{", '"'] },
    },
  });
}

export const lslLanguage = languageOf(readLsl, "//");
export const sceneLanguage = languageOf(readScene, "#");

export const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], class: "code-keyword" },
  { tag: [tags.typeName, tags.propertyName], class: "code-type" },
  { tag: [tags.number, tags.atom], class: "code-constant" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.standard(tags.variableName), class: "code-builtin" },
  { tag: tags.function(tags.variableName), class: "code-function" },
]);
