/** The cards that explain a name or a call. A summary may be anyone's comment, so it stays text. */
import type { LslFunction, Name, Signature } from "lslsim";

function element(tag: string, ...children: (Node | string | undefined)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

/** Leaves out the parts that are empty. */
function card(...parts: HTMLElement[]): HTMLElement {
  const made = element("div", ...parts.filter(({ textContent }) => textContent));
  return Object.assign(made, { className: "help", role: "tooltip" });
}

function statusOf({ delay, support, deprecated, needsGodMode }: LslFunction): string {
  return [
    delay > 0 ? `Delay: ${delay} s.` : "No delay.",
    `Status in lslsim: ${support}.`,
    ...(deprecated ? ["Deprecated."] : []),
    ...(needsGodMode ? ["Only for Linden Lab's staff."] : []),
  ].join(" ");
}

export function helpWithName({ signature, summary, function: builtin }: Name): HTMLElement {
  return card(
    element("code", signature),
    element("p", summary),
    element("small", builtin && statusOf(builtin)),
  );
}

export function helpWithCall({ label, parameters, argument }: Signature): HTMLElement {
  const { start = 0, end = 0 } = parameters[argument] ?? {};
  const current = element("mark", label.slice(start, end));
  return card(element("code", label.slice(0, start), current, label.slice(end)));
}
