/** The page's layout, and what works anywhere on it: dropping files, and the keys for running. */
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { droppedUploads } from "../project/transfer.js";
import { run, takeUploads } from "../state/actions.js";
import { attempt, detail, pane, toast } from "../state/page.js";
import { player } from "../state/player.js";
import { ActorBar } from "./actor-bar.js";
import { CodePane } from "./code-pane.js";
import { Button, Switcher } from "./controls.js";
import { Debugger } from "./debugger.js";
import { Header } from "./header.js";
import { Inspector } from "./inspector.js";
import { LogPane } from "./log-pane.js";
import { KeysModal, QueryModal } from "./modals.js";
import { Splitter } from "./splitter.js";
import { Timeline } from "./timeline.js";
import { WorldPane } from "./world-pane.js";

const TOAST_MS = 8000;

function commandFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (key === "Enter" && (ctrlKey || metaKey)) return run;
  if (key === "F8") return () => player.toggle();
  if (key === "F10") return () => player.step(shiftKey ? "reverseNext" : "next");
  return undefined;
}

function Toast(): VNode {
  useSignalEffect(() => {
    if (!toast.value || toast.value.isBad) return undefined;
    const timer = setTimeout(() => (toast.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  });
  return (
    <div role="alert">
      {toast.value && (
        <div class={toast.value.isBad ? "toast bad" : "toast"}>
          <p>{toast.value.text}</p>
          <Button
            label="Dismiss"
            icon="close"
            bare="always"
            onClick={() => (toast.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}

/** It covers the page while files are over it, so that the editor does not take them as text. */
function DropZone(): VNode | null {
  const isShown = useSignal(false);
  useEffect(() => {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const over = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      isShown.value = true;
    };
    const drop = (event: DragEvent) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      isShown.value = false;
      attempt(droppedUploads(event.dataTransfer).then(takeUploads));
    };
    addEventListener("dragenter", over, true);
    addEventListener("dragover", over, true);
    addEventListener("drop", drop, true);
  }, []);
  return isShown.value ? (
    <div class="drop-zone" onDragLeave={() => (isShown.value = false)}>
      Drop scripts, a folder or an archive
    </div>
  ) : null;
}

function Details(): VNode {
  return (
    <section class="details" aria-label="Details">
      <Switcher
        label="Kind of details"
        choice={detail}
        names={{ inspect: "Inspect", debug: "Debug" }}
      />
      {detail.value === "inspect" ? <Inspector /> : <Debugger />}
    </section>
  );
}

export function App(): VNode {
  useEffect(() => {
    addEventListener("keydown", (event) => {
      const command = commandFor(event);
      if (command) event.preventDefault();
      command?.();
    });
  }, []);
  return (
    <>
      <Header />
      <main data-pane={pane}>
        <CodePane />
        <Splitter edge="left" />
        <WorldPane />
        <Timeline />
        <ActorBar />
        <Splitter edge="bottom" />
        <LogPane />
        <Splitter edge="right" />
        <Details />
      </main>
      <footer>
        <Switcher
          label="Panes"
          choice={pane}
          names={{ code: "Code", world: "World", details: "Details" }}
        />
      </footer>
      <QueryModal />
      <KeysModal />
      <Toast />
      <DropZone />
    </>
  );
}
