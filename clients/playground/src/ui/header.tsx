/** Choosing a project, and getting it in and out. */
import type { VNode } from "preact";

import { examples, newProject } from "../project/examples.js";
import { chosenUploads } from "../project/transfer.js";
import {
  deleteProject,
  downloadProject,
  saveAsTest,
  share,
  switchTo,
  takeUploads,
} from "../state/actions.js";
import { ask, attempt, isDark, isShowingKeys, pane, toggleTheme } from "../state/page.js";
import { workspace } from "../state/workspace.js";
import { Button, Menu } from "./controls.js";
import logo from "./logo.svg";

function choose(webkitdirectory: boolean): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory,
  });
  input.onchange = () => attempt(takeUploads(chosenUploads(input.files)));
  input.click();
}

function startNew(): void {
  switchTo(newProject);
  pane.value = "code";
}

async function rename(): Promise<void> {
  const name = await ask("The project's name", "Rename", workspace.project.value.name);
  if (name) workspace.change({ name });
}

function ProjectList(): VNode {
  const open = workspace.project.value;
  const saved = workspace.saved.value.toSorted((a, b) => a.name.localeCompare(b.name));
  const unsaved = open.id || examples.includes(open) ? [] : [open];
  const groups = { "Not saved until edited": unsaved, "Your projects": saved, Examples: examples };
  const all = Object.values(groups).flat();
  return (
    <select
      class="projects"
      aria-label="Project or example"
      value={all.indexOf(open)}
      onChange={({ currentTarget }) => switchTo(all[Number(currentTarget.value)] ?? open)}
    >
      {Object.entries(groups)
        .filter(([, projects]) => projects.length > 0)
        .map(([label, projects]) => (
          <optgroup key={label} label={label}>
            {projects.map((project) => (
              <option key={project.id ?? project.name} value={all.indexOf(project)}>
                {project.name}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}

export function Header(): VNode {
  const isSaved = workspace.project.value.id !== undefined;
  return (
    <header>
      <h1>
        <img src={logo} alt="" />
        <span>
          lslsim <small>playground</small>
        </span>
      </h1>
      <ProjectList />
      <Menu label="Project" icon="folder" bare="narrow">
        <Button label="New project" onClick={startNew} />
        <Button label="Open files…" onClick={() => choose(false)} />
        <Button label="Open a folder…" onClick={() => choose(true)} />
        <Button label="Download as ZIP" onClick={downloadProject} />
        <Button label="Rename project…" onClick={() => attempt(rename())} />
        <Button
          label="Delete project…"
          disabled={!isSaved}
          onClick={() => attempt(deleteProject())}
        />
      </Menu>
      <span class="saved">
        {isSaved && (workspace.isSaving.value ? "Saving…" : "Saved in this browser")}
      </span>
      <Button
        label="Save what I did as a test"
        icon="test"
        bare="narrow"
        onClick={() => attempt(saveAsTest())}
      />
      <Button label="Copy a link" icon="link" bare="narrow" onClick={() => attempt(share())} />
      <span class="wide-only">
        <Button
          label="Keys"
          icon="keyboard"
          bare="always"
          onClick={() => (isShowingKeys.value = true)}
        />
      </span>
      <Button
        label="Dark theme"
        icon="theme"
        bare="always"
        pressed={isDark.value}
        onClick={toggleTheme}
      />
    </header>
  );
}
