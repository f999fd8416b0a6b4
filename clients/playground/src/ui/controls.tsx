/** Small parts that the panes share. */
import type { Signal } from "@preact/signals";
import { FRAMES_PER_SECOND, type Value } from "lslsim";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import { baseName, tidyPath } from "../project/project.js";
import { pane } from "../state/page.js";
import { workspace } from "../state/workspace.js";

/** Strokes on a square of 24. */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 5v5h5M4.5 10a8 8 0 1 1 .3 5",
  stepBack: "M6 5v14M18 6v12l-9-6z",
  step: "M18 5v14M6 6v12l9-6z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
  folder: "M3 6h6l2 3h10v10H3z",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
  test: "M9 3h6M10 3v6l-5 10a1.4 1.4 0 0 0 1 2h12a1.4 1.4 0 0 0 1-2L14 9V3M7.5 15h9",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  keyboard: "M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h.1M18 10h.1M8 14.5h8",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  close: "M6 6l12 12M18 6L6 18",
  send: "M5 12h14M13 6l6 6-6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** The label is only for the tooltip and for screen readers: always, or on a narrow screen. */
  bare?: "always" | "narrow";
  hint?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  /** Without this it submits its form. */
  onClick?: () => void;
}

export function Button(props: ButtonProps): VNode {
  const { label, icon, bare, hint, primary, pressed, disabled, onClick } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={[primary && "primary", bare && `bare-${bare}`].filter(Boolean).join(" ")}
      title={hint ?? (bare && label)}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

export function Menu(props: {
  label: string;
  icon: IconName;
  bare: ButtonProps["bare"];
  children: ComponentChildren;
}): VNode {
  const id = useId();
  const placeUnder = (button: HTMLElement) => {
    const { bottom, right } = button.getBoundingClientRect();
    const style = document.getElementById(id)?.style;
    if (style)
      style.inset = `${bottom + 4}px ${Math.min(innerWidth - right, innerWidth - 240)}px auto auto`;
  };
  return (
    <>
      <button
        class={`bare-${props.bare ?? ""}`}
        aria-label={props.label}
        title={props.label}
        popovertarget={id}
        onClick={({ currentTarget }) => placeUnder(currentTarget)}
      >
        <Icon name={props.icon} />
        <span>{props.label}</span>
      </button>
      <div
        id={id}
        class="menu"
        popover="auto"
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {props.children}
      </div>
    </>
  );
}

export function Switcher<T extends string>(props: {
  label: string;
  choice: Signal<T>;
  names: Record<T, string>;
}): VNode {
  return (
    <nav class="switcher" aria-label={props.label}>
      {(Object.entries(props.names) as [T, string][]).map(([value, name]) => (
        <Button
          key={value}
          label={name}
          pressed={props.choice.value === value}
          onClick={() => (props.choice.value = value)}
        />
      ))}
    </nav>
  );
}

/** Nothing, unless the file is the project's. */
export function PlaceLink({ file = "", line = 0 }: { file?: string; line?: number }): VNode | null {
  if (!workspace.has(tidyPath(file))) return null;
  const reveal = () => {
    pane.value = "code";
    workspace.reveal({ file, line });
  };
  return (
    <button class="place" onClick={reveal}>
      {baseName(file)}:{line}
    </button>
  );
}

export function Variables({
  label,
  values,
}: {
  label: string;
  values: readonly Value[];
}): VNode | null {
  if (values.length === 0) return null;
  return (
    <table class="facts code" aria-label={label}>
      <tbody>
        {values.map(({ name, type, text }, i) => (
          <tr key={i}>
            <th scope="row" title={type}>
              {name}
            </th>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The text of a form's field, as the form is submitted; the page stays. */
export function submitted(event: Event, field: string): string {
  event.preventDefault();
  return (new FormData(event.currentTarget as HTMLFormElement).get(field) ?? "") as string;
}

export const seconds = (frame: number): string => (frame / FRAMES_PER_SECOND).toFixed(2);
export const bytes = (count: number): string => count.toLocaleString("en");
