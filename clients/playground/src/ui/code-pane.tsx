/** The project's files, the editor, and what the compiler says. */
import type { Size } from "lslsim";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Editor } from "../editor/editor.js";
import { baseName, entriesOf, flawOfPath, pathsOf } from "../project/project.js";
import { download } from "../project/transfer.js";
import { isEdited, run } from "../state/actions.js";
import { agrees, ask, attempt, pane } from "../state/page.js";
import { workspace } from "../state/workspace.js";
import { Button, bytes, Menu, PlaceLink } from "./controls.js";

const FEW_FILES = 3;

async function askForPath(verb: string, suggestion: string): Promise<string | undefined> {
  const path = await ask("The file's name", verb, suggestion);
  if (!path || (verb === "Rename" && path === suggestion)) return undefined;
  const flaw = flawOfPath(path, workspace.project.value.files);
  if (flaw) throw new Error(flaw);
  return path;
}

async function addFile(): Promise<void> {
  const file = await askForPath("Create", workspace.besideShown("new.lsl"));
  if (!file) return;
  workspace.write({ [file]: "" });
  workspace.shown.value = { file };
}

async function renameFile(file: string): Promise<void> {
  const path = await askForPath("Rename", file);
  if (path) workspace.moveFile(file, path);
}

async function deleteFile(file: string): Promise<void> {
  if (await agrees(`Delete ${file}?`, "Delete")) workspace.moveFile(file);
}

function FileMenu(): VNode {
  const { file } = workspace.shown.value;
  const contents = workspace.project.value.files[file];
  const disabled = contents === undefined;
  return (
    <Menu label="File" icon="more" bare="always">
      <Button
        label="Download this file"
        disabled={disabled}
        onClick={() => download(baseName(file), contents ?? "")}
      />
      <Button
        label="Rename this file…"
        disabled={disabled}
        onClick={() => attempt(renameFile(file))}
      />
      <Button
        label="Delete this file…"
        disabled={disabled}
        onClick={() => attempt(deleteFile(file))}
      />
    </Menu>
  );
}

function FileTabs(): VNode {
  const { file: shown } = workspace.shown.value;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current
      ?.querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown]);
  return (
    <nav class="switcher files" aria-label="Files" ref={strip}>
      {pathsOf(workspace.project.value.files).map((file) => {
        const { size, findings = [] } = workspace.verdicts.value[file] ?? {};
        return (
          <button
            key={file}
            title={file}
            aria-pressed={file === shown}
            onClick={() => (workspace.shown.value = { file })}
          >
            {baseName(file)}
            {size && <small>{(size.total / 1024).toFixed(1)} KiB</small>}
            {findings.some(({ severity }) => severity === "error") && (
              <small class="bad">error</small>
            )}
          </button>
        );
      })}
    </nav>
  );
}

/** For a project with more tabs than can be seen. */
function FileList(): VNode | null {
  const paths = pathsOf(workspace.project.value.files);
  if (paths.length <= FEW_FILES) return null;
  return (
    <select
      aria-label="Go to a file"
      title="Go to a file"
      value={workspace.shown.value.file}
      onChange={({ currentTarget }) => (workspace.shown.value = { file: currentTarget.value })}
    >
      {paths.map((path) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
}

function Memory({ size: { total, limit, parts, errorPercent } }: { size: Size }): VNode {
  const largest = parts.slice(0, 8).map((part) => `${part.name}: ${bytes(part.bytes)}`);
  return (
    <label
      class="memory"
      title={[`An estimate, within about ${errorPercent}%`, ...largest].join("\n")}
    >
      <meter value={total} max={limit} low={0.8 * limit} high={0.95 * limit} optimum={0} />
      Memory: {bytes(total)} of {bytes(limit)} bytes
    </label>
  );
}

function Verdict(): VNode {
  const verdict = workspace.verdicts.value[workspace.shown.value.file];
  const problems = verdict?.findings ?? [];
  const count = problems.filter(({ severity }) => severity !== "note").length;
  return (
    <>
      <ul class="problems" aria-label="Problems">
        {problems.map(({ severity, message, range }, i) => (
          <li key={i}>
            <span class={`tag ${severity}`}>{severity}</span> {message}{" "}
            <PlaceLink file={range.file} line={range.line + 1} />
          </li>
        ))}
      </ul>
      <div class="status">
        <span>{verdict && `${count || "No"} problem${count === 1 ? "" : "s"}`}</span>
        {verdict?.size && <Memory size={verdict.size} />}
      </div>
    </>
  );
}

function RunBar(): VNode {
  const { files, entry } = workspace.project.value;
  const nameOf = (path: string) =>
    path === "."
      ? "All files, as one object"
      : workspace.has(path)
        ? path
        : `${path}/, as one object`;
  const runAndShow = () => {
    run();
    pane.value = "world";
  };
  return (
    <div class="bar">
      <Button
        label="Run"
        icon="play"
        primary
        hint="Run from the start (Ctrl+Enter)"
        onClick={runAndShow}
      />
      <select
        aria-label="What to run"
        value={entry}
        onChange={({ currentTarget }) => workspace.change({ entry: currentTarget.value })}
      >
        {entriesOf(files).map((path) => (
          <option key={path} value={path}>
            {nameOf(path)}
          </option>
        ))}
      </select>
      <span class="edited">{isEdited() && "Edited since this run"}</span>
      <Button label="New file" icon="plus" bare="always" onClick={() => attempt(addFile())} />
      <FileMenu />
    </div>
  );
}

export function CodePane(): VNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (host.current) new Editor(host.current);
  }, []);
  return (
    <section class="code-pane" aria-label="Code">
      <RunBar />
      <div class="tabs">
        <FileTabs />
        <FileList />
      </div>
      <div class="editor" ref={host} />
      <Verdict />
    </section>
  );
}
