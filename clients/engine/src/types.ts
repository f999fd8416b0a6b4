/**
 * The data of lslsim.h, which says what each field means. An enumeration is a list of words in the
 * order of its C values, and a NULL is a field that is absent.
 */

export const FRAMES_PER_SECOND = 45;

export const statuses = ["ok", "failed", "trouble"] as const;
export type Status = (typeof statuses)[number];

export const severities = ["note", "warning", "error"] as const;
export type Severity = (typeof severities)[number];

export const fileKinds = ["script", "scene", "cases"] as const;
export type FileKind = (typeof fileKinds)[number];

export const products = ["diagnostics", "plainLsl", "bytecode"] as const;
export type Product = (typeof products)[number];

export const supports = ["exact", "simulated", "recorded", "missing"] as const;
export type Support = (typeof supports)[number];

export const partKinds = ["global", "function", "handler"] as const;
export type PartKind = (typeof partKinds)[number];

export const fits = ["fits", "probablyFits", "probablyTooLarge", "tooLarge"] as const;
export type Fit = (typeof fits)[number];

export const prompts = ["ready", "continued", "quit"] as const;
export type Prompt = (typeof prompts)[number];

export const reports = ["junit", "lcov", "map"] as const;
export type Report = (typeof reports)[number];

export const breakKinds = ["line", "function", "event", "change"] as const;
export type BreakKind = (typeof breakKinds)[number];

export const moves = [
  "continue",
  "step",
  "next",
  "into",
  "finish",
  "back",
  "reverseNext",
  "reverseContinue",
  "toFrame",
] as const;
export type Move = (typeof moves)[number];

export const reasons = [
  "running",
  "arrived",
  "idle",
  "breakpoint",
  "scriptError",
  "interrupted",
  "gaveUp",
  "unsimulated",
  "sceneOver",
  "sceneFailed",
  "beginning",
] as const;
export type Reason = (typeof reasons)[number];

export interface Diagnostic {
  severity: Severity;
  message: string;
  file?: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface LogRecord {
  frame: number;
  type: string;
  object?: string;
  key?: string;
  script?: string;
  file?: string;
  line: number;
  text?: string;
  json: string;
}

export interface LslFunction {
  name: string;
  signature: string;
  summary: string;
  support: Support;
  delay: number;
  deprecated: boolean;
  needsGodMode: boolean;
  dialect: "secondlife" | "opensim";
}

export interface Part {
  kind: PartKind;
  name: string;
  state?: string;
  file: string;
  line: number;
  bytes: number;
}

export interface Size {
  total: number;
  limit: number;
  fit: Fit;
  errorPercent: number;
  overhead: number;
  parts: Part[];
}

/** Counted from 0, and in units of UTF-16. Without a file, it is in the analysed one. */
export interface Position {
  file?: string;
  line: number;
  column: number;
}

/** Without a file, it is nowhere. */
export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

export interface Finding {
  severity: Severity;
  message: string;
  range: Range;
  anchor: Range;
  isUnused: boolean;
}

export const nameKinds = [
  "global",
  "local",
  "parameter",
  "function",
  "handler",
  "state",
  "label",
  "macro",
  "thing",
  "file",
  "builtin",
  "constant",
  "event",
  "keyword",
  "command",
  "value",
] as const;
export type NameKind = (typeof nameKinds)[number];

export interface Name {
  kind: NameKind;
  name: string;
  signature: string;
  summary: string;
  function?: LslFunction;
  declaration: Range;
  mention: Range;
}

export interface Suggestion extends Name {
  text: string;
  rank: number;
}

export interface Signature {
  label: string;
  summary: string;
  parameters: { start: number; end: number }[];
  argument: number;
}

export interface ImportedFile {
  path: string;
  bytes: Uint8Array;
}

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Rotation extends Vector {
  s: number;
}

export interface Thing {
  name: string;
  key: string;
  root?: string;
  wearer?: string;
  isAvatar: boolean;
  isPhysical: boolean;
  position: Vector;
  velocity: Vector;
  size: Vector;
  rotation: Rotation;
  region?: string;
  regionOffset: Vector;
}

/** A pose is the position, the rotation and the force, in that order. */
export const POSE_FLOATS = 10;

export interface Poses {
  poses: Float32Array;
  stamps: BigUint64Array;
}

export const shapes = [
  "box",
  "cylinder",
  "prism",
  "sphere",
  "torus",
  "tube",
  "ring",
  "sculpt",
  "avatar",
] as const;
export type Shape = (typeof shapes)[number];

export interface Form {
  shape: Shape;
  holeShape: number;
  hollow: number;
  revolutions: number;
  cut: Vector;
  twist: Vector;
  topSize: Vector;
  topShear: Vector;
  holeSize: Vector;
  profileCut: Vector;
  dimple: Vector;
  slice: Vector;
}

export interface Tint {
  colour: Vector;
  alpha: number;
}

export interface Look {
  name: string;
  key: string;
  root?: string;
  wearer?: string;
  text?: string;
  animation?: string;
  link: number;
  clickAction: number;
  price: number;
  isHud: boolean;
  size: Vector;
  form: Form;
  sensorRange: number;
  sensorArc: number;
  textTint: Tint;
  faces: Tint[];
}

export const LAND_POINTS = 257;

export interface Land {
  name: string;
  offset: Vector;
  water: number;
  level: number;
  heights?: Float32Array;
}

export interface Item {
  name: string;
  type: string;
}

export const questionKinds = ["dialog", "textBox", "permission"] as const;
export type QuestionKind = (typeof questionKinds)[number];

export interface Question {
  kind: QuestionKind;
  object?: string;
  key: string;
  message: string;
  buttons: string[];
}

export interface Resident {
  name: string;
  key: string;
  isPresent: boolean;
  isSeated: boolean;
  balance: number;
  questions: Question[];
}

export interface Completion {
  word: string;
  /** The part of it that has not been typed. */
  rest: string;
}

/** 0n is no script, or any. */
export type ScriptId = bigint;

export interface Script {
  id: ScriptId;
  name: string;
  state: string;
  object: string;
  key: string;
  event?: string;
  error?: string;
  isRunning: boolean;
  memoryUsed: number;
  memoryLimit: number;
  memoryPeak: number;
}

export interface Call {
  function: string;
  file: string;
  line: number;
}

export interface Value {
  name?: string;
  type: string;
  text: string;
  items: Value[];
}

export interface Breakpoint {
  kind: BreakKind;
  file?: string;
  line?: number;
  name?: string;
  code?: string;
  script?: ScriptId;
}

export interface PlacedBreakpoint {
  number: number;
  line: number;
}

export interface Stop {
  reason: Reason;
  script: ScriptId;
  event?: string;
  breakpoint: number;
}

/** The word for a C value. */
export function wordFor<Word>(words: readonly Word[], value: number): Word {
  const word = words[value];
  if (word === undefined) throw new RangeError(`${value} is none of: ${words.join(", ")}`);
  return word;
}

/** The C value of a word. */
export function valueOf<Word>(words: readonly Word[], word: Word): number {
  const value = words.indexOf(word);
  if (value < 0) throw new RangeError(`'${String(word)}' is none of: ${words.join(", ")}`);
  return value;
}
