/** A project is files, and the one among them (or the folder) that Run starts. */

/** By path. What is not Unicode text stays as bytes. */
export type ProjectFiles = Readonly<Record<string, string | Uint8Array>>;

export interface Project {
  /** None until it has been saved: an example or a link is saved, as a new one, once it is edited. */
  id?: string;
  name: string;
  files: ProjectFiles;
  entry: string;
}

export const isScript = (path: string): boolean => /\.(lsl|lslp|ossl)$/i.test(path);
export const isScene = (path: string): boolean => /\.scene$/i.test(path);
export const isChecked = (path: string): boolean =>
  isScript(path) || isScene(path) || path.endsWith(".cases");
/** The engine's way of writing a path, as the project writes it. */
export const tidyPath = (path: string): string => path.replace(/^(\.?\/)+/, "");
export const baseName = (path: string): string => path.replace(/.*\//s, "");

/** Scripts first, and then scenes; of each, those in outer folders first. */
export function pathsOf(files: ProjectFiles): string[] {
  const rank = (path: string) => (isScript(path) ? 0 : isScene(path) ? 1 : 2);
  const depth = (path: string) => path.split("/").length;
  return Object.keys(files).sort(
    (a, b) => rank(a) - rank(b) || depth(a) - depth(b) || a.localeCompare(b),
  );
}

/** What could be run, the likeliest first. A folder is an object that holds its files. */
export function entriesOf(files: ProjectFiles): string[] {
  const paths = pathsOf(files);
  const scripts = paths.filter(isScript);
  const scenes = paths.filter(isScene);
  scenes.sort(
    (a, b) => Number(baseName(b) === "main.scene") - Number(baseName(a) === "main.scene"),
  );
  const folders = scripts.flatMap((path) => /^(.+)\//s.exec(path)?.[1] ?? []).sort();
  const whole = paths.length > 1 && scripts.some((path) => !path.includes("/")) ? ["."] : [];
  return [...new Set([...scenes, ...whole, ...folders, ...scripts])];
}

export function projectOf(name: string, files: ProjectFiles, entry = ""): Project {
  const entries = entriesOf(files);
  return { name, files, entry: entries.includes(entry) ? entry : (entries[0] ?? "") };
}

/** Why there can be no new file of that path, if there cannot. */
export function flawOfPath(path: string, files: ProjectFiles): string | undefined {
  if (path.split("/").some((name) => ["", ".", ".."].includes(name)))
    return `“${path}” is not a file's name.`;
  const clashes = (other: string) =>
    `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`);
  const other = Object.keys(files).find(clashes);
  return other && `There is already a file “${other}”.`;
}

export function decode(bytes: Uint8Array): string | Uint8Array {
  const mark = String.fromCharCode(...bytes.subarray(0, 2));
  const encoding = { "\xFF\xFE": "utf-16le", "\xFE\xFF": "utf-16be" }[mark] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? bytes : text;
  } catch {
    return bytes;
  }
}
