/** What the menus do to a project as a whole. */
import { effect, untracked } from "@preact/signals";

import type { Entry } from "../engine/entries.js";
import { quoted } from "../engine/spelling.js";
import { fragmentOf, projectOfFragment, unzip, zip } from "../project/archive.js";
import { firstExample } from "../project/examples.js";
import {
  decode,
  flawOfPath,
  type Project,
  type ProjectFiles,
  projectOf,
} from "../project/project.js";
import { recall } from "../project/storage.js";
import { download, readUploads, type Upload } from "../project/transfer.js";
import { become } from "./actor.js";
import { agrees, ask, attempt, complain, detail, pane, say } from "./page.js";
import { player } from "./player.js";
import { language, workspace } from "./workspace.js";

const MAX_EXPECTATIONS = 50;

export function run(): void {
  become(undefined);
  const project = workspace.project.value;
  if (project.entry) attempt(player.start(project));
  else complain("There is no script or scene to run.");
}

function open(project: Project): void {
  workspace.open(project);
  detail.value = "inspect";
  run();
}

/** Leaves a link behind, so that reloading does not come back to it. */
export function switchTo(project: Project): void {
  history.replaceState(null, "", location.pathname + location.search);
  open(project);
}

function openLink(): boolean {
  try {
    const project = projectOfFragment(location.hash);
    if (project) open(project);
    return project !== undefined;
  } catch (error) {
    complain(error);
    return false;
  }
}

export function start(): void {
  addEventListener("hashchange", openLink);
  effect(() => {
    const places = workspace.breakpoints.value;
    untracked(() => attempt(player.setBreakpoints(places)));
  });
  const openLast = () => {
    const last = workspace.saved.value.find(({ id }) => id === recall("project"));
    if (!openLink()) open(last ?? firstExample);
  };
  attempt(workspace.restore().then(openLast));
}

async function unpack(path: string, bytes: Uint8Array): Promise<ProjectFiles> {
  try {
    if (/\.zip$/i.test(path)) return unzip(bytes);
  } catch (error) {
    throw new Error(`“${path}” cannot be unpacked: ${(error as Error).message}`, { cause: error });
  }
  const { files, diagnostics } = await language.call("import", path, bytes);
  const messages = diagnostics.map(({ message }) => message).join("\n");
  if (files.length === 0) throw new Error(messages);
  if (messages) say(messages);
  return Object.fromEntries(files.map((file) => [file.path, decode(file.bytes)]));
}

async function addFiles(loose: ProjectFiles): Promise<void> {
  const files = Object.fromEntries(
    Object.entries(loose).map(([name, contents]) => [workspace.besideShown(name), contents]),
  );
  const paths = Object.keys(files);
  const replaced = paths.filter((path) => workspace.has(path));
  const flaw = paths
    .filter((path) => !replaced.includes(path))
    .map((path) => flawOfPath(path, workspace.project.value.files))
    .find(Boolean);
  if (flaw) throw new Error(flaw);
  if (replaced.length > 0 && !(await agrees(`Replace ${replaced.join(", ")}?`, "Replace"))) return;
  workspace.write(files);
  workspace.shown.value = { file: paths[0] ?? "" };
  pane.value = "code";
}

/** Loose files join a saved project. A folder or an archive is a new one. */
export async function takeUploads(uploads: readonly Upload[]): Promise<void> {
  const read = await readUploads(uploads);
  if (!read[0]) throw new Error("There are no files there.");
  const [path, bytes] = read[0];
  const isArchive = read.length === 1 && /^[^/]*\.(zip|oxp|iar|oar|xml)$/i.test(path);
  const files = isArchive
    ? await unpack(path, bytes)
    : Object.fromEntries(read.map(([name, contents]) => [name, decode(contents)]));
  if (workspace.project.value.id && !isArchive && read.every(([name]) => !name.includes("/"))) {
    await addFiles(files);
    return;
  }
  open(projectOf(path.replace(/\/.*|\.\w+$/s, ""), files));
  workspace.change({});
}

export function downloadProject(): void {
  const { name, files } = workspace.project.value;
  download(`${name}.zip`, zip(files));
}

export async function share(): Promise<void> {
  const link = new URL(fragmentOf(workspace.project.value), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    say("A link that carries this project is on the clipboard.");
  } catch {
    await ask("Copy this link, which carries the project", "Done", link);
  }
}

export async function deleteProject(): Promise<void> {
  const { id, name } = workspace.project.value;
  if (!id || !(await agrees(`Delete “${name}” from this browser?`, "Delete"))) return;
  await workspace.forget(id);
  switchTo(workspace.saved.value.at(-1) ?? firstExample);
}

/** Checks that what was said, shown and hit happens again. */
function expectationsOf(entries: readonly Entry[]): string[] {
  const lines = entries.flatMap(({ type, text }) => {
    if (type === "collision") return "expect ever collision";
    const isTold = ["chat", "dialog", "textbox", "text", "animation", "money", "give", "sit"];
    // A string of LSL cannot hold a control character but the line break.
    return isTold.includes(type) && !/[^\P{Cc}\n]/u.test(text)
      ? `expect ever ${type} ${quoted(text)}`
      : [];
  });
  return [...new Set(lines)].slice(-MAX_EXPECTATIONS);
}

export async function saveAsTest(): Promise<void> {
  player.pause();
  if (isEdited())
    throw new Error("The files have changed since this run began. Run them again first.");
  let path = "recorded.scene";
  for (let number = 2; workspace.has(path); number++) path = `recorded-${number}.scene`;
  const journal = await player.journal(path);
  const lines = [journal, ...expectationsOf(player.log.entries.value), ""];
  workspace.write({ [path]: lines.join("\n") });
  workspace.shown.value = { file: path };
  downloadProject();
  say(`Saved ${path}. Unpack the download, and run: lslsim test ${path}`);
}

/** Whether a file that the run began with is no longer as it was. */
export function isEdited(): boolean {
  const { files } = workspace.project.value;
  return Object.entries(player.started.value?.files ?? {}).some(([path, it]) => files[path] !== it);
}
