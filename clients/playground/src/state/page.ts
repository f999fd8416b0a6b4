/** What the page as a whole shows. */
import { effect, signal } from "@preact/signals";

import { recall, remember } from "../project/storage.js";

interface Query {
  title: string;
  /** On the button that agrees. */
  verb: string;
  /** Without this there is nothing to type. */
  suggestion?: string;
  settle: (reply: string | undefined) => void;
}

/** A narrow screen has room for one. */
export const pane = signal<"code" | "world" | "details">("world");
export const detail = signal<"inspect" | "debug">("inspect");
export const toast = signal<{ text: string; isBad: boolean } | undefined>(undefined);
export const isShowingKeys = signal(false);
export const query = signal<Query | undefined>(undefined);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const isDark = signal((recall("theme") ?? (prefersDark.matches && "dark")) === "dark");

prefersDark.onchange = ({ matches }) => {
  if (!recall("theme")) isDark.value = matches;
};

effect(() => {
  document.documentElement.style.colorScheme = isDark.value ? "dark" : "light";
});

export function toggleTheme(): void {
  isDark.value = !isDark.value;
  remember("theme", isDark.value ? "dark" : "light");
}

/** What the user types, or undefined if they cancel. */
export function ask(title: string, verb: string, suggestion?: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const settle = (reply: string | undefined) => {
      query.value = undefined;
      resolve(reply?.trim());
    };
    query.value = { title, verb, suggestion, settle };
  });
}

export async function agrees(title: string, verb: string): Promise<boolean> {
  return (await ask(title, verb)) !== undefined;
}

export function say(text: string): void {
  toast.value = { text, isBad: false };
}

export function complain(error: unknown): void {
  toast.value = { text: error instanceof Error ? error.message : String(error), isBad: true };
}

/** Lets work go on in the background, and tells the user if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(complain);
}
