/** The log, and the REPL's prompt under it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Entry } from "../engine/entries.js";
import { attempt } from "../state/page.js";
import { player } from "../state/player.js";
import { PlaceLink, seconds } from "./controls.js";

const MAX_SHOWN = 300;
const MAX_OFFERS = 40;

/** Text stays text. The one exception is a web address that a script offers with llLoadURL. */
function Text({ entry: { type, text } }: { entry: Entry }): VNode {
  return type === "url" && /^https?:\/\//i.test(text) ? (
    <a href={text} target="_blank" rel="noopener noreferrer">
      {text}
    </a>
  ) : (
    <span class="text">{text}</span>
  );
}

function Line({ entry }: { entry: Entry }): VNode {
  const { frame, type, who, tag, file, line } = entry;
  return (
    <li class={`entry-${type}`}>
      <time>{seconds(frame)}</time>
      <div>
        {who && <b>{who} </b>}
        {tag && (
          <>
            <span class={`tag ${type}`}>{tag}</span>{" "}
          </>
        )}
        <Text entry={entry} /> {file && <PlaceLink file={file} line={line} />}
      </div>
    </li>
  );
}

/** The same node for the same entry, which Preact then leaves alone. */
const lines = new WeakMap<Entry, VNode>();
let serial = 0;

function lineOf(entry: Entry): VNode {
  const line = lines.get(entry) ?? <Line key={serial++} entry={entry} />;
  lines.set(entry, line);
  return line;
}

function Entries(): VNode {
  const entries = player.log.entries.value;
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const toEnd = () => {
    if (isAtEnd.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(toEnd, [entries]);
  useLayoutEffect(() => {
    if (scroller.current) new ResizeObserver(toEnd).observe(scroller.current);
  }, []);
  return (
    <div
      class="entries"
      role="log"
      aria-label="Log"
      tabIndex={0}
      ref={scroller}
      onScroll={({ currentTarget: it }) =>
        (isAtEnd.current = it.scrollHeight - it.scrollTop - it.clientHeight < 40)
      }
    >
      {entries.length === 0 && <p class="empty">What scripts say and do will appear here.</p>}
      {entries.length > MAX_SHOWN && <p class="empty">Drag the timeline back for earlier lines.</p>}
      <ol>{entries.slice(-MAX_SHOWN).map(lineOf)}</ol>
    </div>
  );
}

function sharedStart(words: readonly string[]): string {
  let start = words[0] ?? "";
  while (!words.every((word) => word.startsWith(start))) start = start.slice(0, -1);
  return start;
}

function Prompt(): VNode {
  const history = useRef({ lines: [] as string[], at: 0 }).current;
  const offers = useSignal<readonly string[]>([]);
  const complete = async (input: HTMLInputElement) => {
    const words = await player.complete(input.value);
    input.value += sharedStart(words.map(({ rest }) => rest));
    offers.value = words.length > 1 ? words.slice(0, MAX_OFFERS).map(({ word }) => word) : [];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    // A second Tab moves the focus, as does one on an empty line.
    const completes = event.key === "Tab" && !event.shiftKey && input.value && !offers.value.length;
    offers.value = [];
    if (completes) {
      attempt(complete(input));
    } else if (step) {
      history.at = Math.min(Math.max(history.at + step, 0), history.lines.length);
      input.value = history.lines[history.at] ?? "";
    } else if (event.key === "Enter" && input.value && !event.ctrlKey && !event.isComposing) {
      history.at = history.lines.push(input.value);
      attempt(player.type(input.value));
      input.value = "";
    } else {
      return;
    }
    event.preventDefault();
  };
  return (
    <>
      {offers.value.length > 0 && <p class="offers code">{offers.value.join("  ")}</p>}
      <label class="prompt code">
        <span aria-hidden="true">{player.isContinued.value ? "…" : "›"}</span>
        <input
          aria-label="REPL"
          placeholder="Type LSL or a command, such as help"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
        />
      </label>
    </>
  );
}

export function LogPane(): VNode {
  return (
    <section class="log-pane" aria-label="Log and REPL">
      <h2 class="wide-only">Log</h2>
      <Entries />
      <Prompt />
    </section>
  );
}
