/** The open project, the saved ones, and what the compiler says of its files. */
import { batch, signal } from "@preact/signals";

import type { Verdict } from "../engine/language.js";
import { Remote } from "../engine/remote.js";
import type { Place } from "../engine/runner.js";
import {
  isChecked,
  pathsOf,
  type Project,
  type ProjectFiles,
  projectOf,
  tidyPath,
} from "../project/project.js";
import { deleteProject, loadProjects, remember, saveProject } from "../project/storage.js";
import { attempt, complain } from "./page.js";

const CHECK_DELAY_MS = 250;

export const language = new Remote("language");

class Workspace {
  readonly project = signal(projectOf("", {}));
  readonly saved = signal<readonly Project[]>([]);
  /** Counts the projects that have been opened. */
  readonly opening = signal(0);
  /** The file in the editor, and a line to bring into view. */
  readonly shown = signal<{ file: string; line?: number }>({ file: "" });
  readonly verdicts = signal<Readonly<Record<string, Verdict>>>({});
  readonly breakpoints = signal<readonly Place[]>([]);
  readonly isSaving = signal(false);
  #checkTimer = 0;
  #checks = 0;

  async restore(): Promise<void> {
    this.saved.value = await loadProjects().catch(() => []);
  }

  open(project: Project): void {
    const paths = pathsOf(project.files);
    const namesake = project.entry.replace(/\.scene$/, ".lsl");
    batch(() => {
      this.project.value = project;
      this.shown.value = { file: paths.includes(namesake) ? namesake : (paths[0] ?? "") };
      this.verdicts.value = {};
      this.breakpoints.value = [];
      this.opening.value++;
    });
    if (project.id) remember("project", project.id);
    attempt(this.#check());
  }

  has(path: string): boolean {
    return Object.hasOwn(this.project.value.files, path);
  }

  /** The path of a file of that name beside the one that is shown, where a new one belongs. */
  besideShown(name: string): string {
    return this.shown.value.file.replace(/[^/]*$/, () => name);
  }

  reveal({ file, line }: Place): void {
    if (this.has(tidyPath(file))) this.shown.value = { file: tidyPath(file), line };
  }

  write(files: ProjectFiles): void {
    this.change({ files: { ...this.project.value.files, ...files } });
  }

  /** With no new path, deletes the file. */
  moveFile(path: string, newPath?: string): void {
    const { [path]: contents = "", ...others } = this.project.value.files;
    const entry = this.project.value.entry === path ? newPath : this.project.value.entry;
    batch(() => {
      this.change({ files: newPath ? { ...others, [newPath]: contents } : others, entry });
      this.breakpoints.value = this.breakpoints.value.filter(({ file }) => file !== path);
      this.shown.value = { file: newPath ?? pathsOf(others)[0] ?? "" };
    });
  }

  /** Saves it, as a new project if it has never been saved. */
  change(changes: Partial<Project>): void {
    const { id: oldId, name, files, entry } = { ...this.project.value, ...changes };
    const id = oldId ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
    const project = { ...projectOf(oldId ? name : this.#unusedName(name), files, entry), id };
    batch(() => {
      this.project.value = project;
      this.saved.value = [...this.saved.value.filter((other) => other.id !== id), project];
      this.isSaving.value = true;
    });
    remember("project", id);
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    saveProject(project).then(
      () => (this.isSaving.value = this.project.value !== project),
      () => complain("This browser cannot save your work. Download it before you leave."),
    );
    clearTimeout(this.#checkTimer);
    this.#checkTimer = window.setTimeout(() => attempt(this.#check()), CHECK_DELAY_MS);
  }

  async forget(id: string): Promise<void> {
    await deleteProject(id);
    this.saved.value = this.saved.value.filter((other) => other.id !== id);
  }

  #unusedName(name: string): string {
    const names = new Set(this.saved.value.map((other) => other.name));
    let number = 1;
    while (names.has(number > 1 ? `${name} ${number}` : name)) number++;
    return number > 1 ? `${name} ${number}` : name;
  }

  /** The shown file, and then the others, which may include it; until there is another edit. */
  async #check(): Promise<void> {
    const check = ++this.#checks;
    const { files } = this.project.value;
    for (const path of new Set([this.shown.value.file, ...pathsOf(files)].filter(isChecked))) {
      const verdict = await language.call("check", files, path);
      if (check !== this.#checks || files !== this.project.value.files) return;
      this.verdicts.value = { ...this.verdicts.value, [path]: verdict };
    }
  }
}

export const workspace = new Workspace();
