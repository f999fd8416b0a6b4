/** Lines of the log, from the engine's records and diagnostics. */
import type { Diagnostic, LogRecord } from "lslsim";

export interface Entry {
  frame: number;
  /** A record's type; or "failure", "note", "typed" (at the prompt) or "reply" (from it). */
  type: string;
  who?: string;
  /** A word or two to set it apart, such as the kind of chat. */
  tag?: string;
  text: string;
  file?: string;
  line?: number;
  /** It came of running its frame, and so has not happened at that frame's start. */
  isLate?: boolean;
}

/** Those fields of the JSON log that are shown. */
interface Fields {
  kind?: string;
  channel?: number | null;
  other?: string;
  message?: string;
  ok?: boolean;
  instead?: string;
}

const DEBUG_CHANNEL = 0x7fffffff;

function tagOfChat(kind: string, channel: Fields["channel"]): string {
  if (channel === DEBUG_CHANNEL) return "debug";
  return channel ? `${kind} on ${channel}` : kind;
}

export function entryOfRecord(record: LogRecord): Entry {
  const { frame, type, object: who, text = "" } = record;
  const {
    kind = "",
    channel,
    other = "",
    message,
    ok,
    instead = "",
  } = JSON.parse(record.json) as Fields;
  const place = { file: record.file, line: record.line };
  switch (type) {
    case "chat":
      return { frame, type, who, text, tag: tagOfChat(kind, channel) };
    case "collision":
      return { frame, type, who, text: `collides with ${other}` };
    case "error":
    case "warning":
      return { frame, type, who, tag: type, text: message ?? text, ...place };
    case "expect":
      return ok
        ? { frame, type, tag: "passed", text }
        : { frame, type: "failure", tag: "failed", text: `${text}; ${instead}`, ...place };
    case "value":
      return { frame, type: "reply", text };
    default:
      return { frame, type, who, tag: type, text };
  }
}

export function entryOfDiagnostic(frame: number, diagnostic: Diagnostic): Entry {
  const { severity, message: text, file, line } = diagnostic;
  return {
    frame,
    type: severity === "error" ? "failure" : severity,
    tag: severity,
    text,
    file,
    line,
  };
}
