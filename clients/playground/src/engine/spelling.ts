/** Values as a scene writes them. */
import type { Rotation, Vector } from "lslsim";

export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replace(/\r\n?|\n/g, "\\n")}"`;
}

function spellParts(...parts: number[]): string {
  return `<${parts.map((part) => Number(part.toFixed(3))).join(", ")}>`;
}

export const spellVector = ({ x, y, z }: Vector): string => spellParts(x, y, z);
export const spellRotation = ({ x, y, z, s }: Rotation): string => spellParts(x, y, z, s);

/** A name reads better in a saved scene, but only a key is sure to mean one thing. */
export function spellThing(
  thing: { name: string; key: string },
  all: readonly { name: string; key: string }[],
): string {
  const isShared = all.some(({ name, key }) => name === thing.name && key !== thing.key);
  return quoted(isShared || thing.name === "" ? thing.key : thing.name);
}
