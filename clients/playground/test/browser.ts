/** Serves the built site on loopback, and drives it in Chromium as a user would. */
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";

import { FRAMES_PER_SECOND } from "lslsim";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { preview } from "vite";

/** Only a test that fails waits so long. */
const PATIENCE_MS = 120_000;

const folders = (process.env.PATH ?? "").split(delimiter);
// The shell has no windows to set up, which saves a third of the time.
const executablePath =
  process.env.CHROMIUM ??
  ["chromium-headless-shell", "chromium"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
assert.ok(executablePath, "Chromium is not on PATH; './bootstrap --dev' installs it");

const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
export const origin = server.resolvedUrls?.local[0] ?? "";

const browser = await chromium.launch({
  executablePath,
  timeout: PATIENCE_MS,
  args: [
    "--use-angle=swiftshader",
    "--disable-gpu-compositing",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});
export const scratch = mkdtempSync(join(tmpdir(), "lslsim-playground-"));

after(async () => {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
});

/** Writes files under a new folder of that name, and returns its path. */
export function folderOf(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = join(mkdtempSync(join(scratch, "files-")), name);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Waits for a check to pass, and else fails as it last did. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

async function textOf(place: Locator): Promise<string> {
  return (await place.innerText()).replace(/ +/g, " ");
}

export function shows(place: Locator, text: RegExp): Promise<void> {
  return eventually(async () => assert.match(await textOf(place), text));
}

export function lacks(place: Locator, text: RegExp): Promise<void> {
  return eventually(async () => assert.doesNotMatch(await textOf(place), text));
}

export class User {
  constructor(readonly page: Page) {}

  get log(): Locator {
    return this.page.getByRole("log");
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Text of" });
  }

  get picture(): Locator {
    return this.page.getByRole("application");
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async choose(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  async enter(label: string, text: string): Promise<void> {
    const field = this.page.getByRole("textbox", { name: label, exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  async seconds(): Promise<number> {
    return parseFloat(await this.page.getByRole("timer").innerText());
  }

  async goTo(frame: number): Promise<void> {
    await this.field("Time").fill(String(frame));
    const clock = new RegExp(`^${(frame / FRAMES_PER_SECOND).toFixed(2)} s`);
    await shows(this.page.getByRole("timer"), clock);
    await this.waitFor(/Paused/);
  }

  /** Waits for the simulated clock. */
  async waitUntil(seconds: number): Promise<void> {
    await eventually(async () => assert.ok((await this.seconds()) >= seconds));
  }

  async waitFor(state: RegExp): Promise<void> {
    await shows(this.page.getByRole("status"), state);
  }

  /** Points at a word of the code until it is explained so. Moving the text cancels a hover. */
  async hover(word: string, explanation: RegExp): Promise<void> {
    await eventually(async () => {
      await this.page.mouse.move(0, 0);
      await this.editor.getByText(word, { exact: true }).last().hover();
      assert.match(await this.page.getByRole("tooltip").innerText({ timeout: 5000 }), explanation);
    });
  }

  /** Types, and takes an offer. A list that is being refreshed ignores a click. */
  async complete(typed: string, name: string): Promise<void> {
    await this.page.keyboard.type(typed);
    const line = this.editor.locator(".cm-activeLine");
    await eventually(async () => {
      if (!(await line.innerText()).includes(name))
        await this.page.getByRole("option", { name, exact: true }).click({ timeout: 5000 });
      assert.match(await line.innerText(), new RegExp(name));
    });
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.editor.press("Control+a");
    await this.editor.press("Control+v");
  }

  /** Drags files or folders from the disk onto the page. */
  async drop(...files: string[]): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await devtools.send("Input.dispatchDragEvent", { type, x: 150, y: 250, data });
  }

  /** Chooses a file or a folder for an item of the Project menu. */
  async pick(item: string, path: string): Promise<void> {
    await this.press("Project");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(item)]);
    await chooser.setFiles(path);
  }

  /** Drops a project, and waits until its scripts have started. */
  async start(files: Record<string, string>): Promise<void> {
    await this.drop(folderOf("trial", files));
    await shows(this.field("What to run").locator(":checked"), /trial/);
    await this.waitUntil(0.1);
  }

  /** The path of what a button downloads. */
  async download(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}

interface VisitOptions extends BrowserContextOptions {
  /** Drawing in software is slow, so only the tests that look at the picture have it. */
  webgl?: boolean;
}

/** A first visit, in which the page must throw nothing and ask for nothing from elsewhere. */
export async function visit(
  use: (user: User) => Promise<void>,
  { webgl = false, ...options }: VisitOptions = {},
): Promise<void> {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 640 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const faults: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (it) => faults.push(it.error().stack ?? ""));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(origin).origin) faults.push(request.url());
  });
  if (!webgl) await context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  try {
    const user = new User(await context.newPage());
    await user.page.goto(origin);
    await user.waitFor(/Running|your turn/);
    await use(user);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
