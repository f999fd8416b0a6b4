/** What stands in front of the page until it is answered or dismissed. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { isShowingKeys, query } from "../state/page.js";
import { Button, submitted } from "./controls.js";

const KEYS: [keys: string, effect: string][] = [
  ["Ctrl+Enter", "Run from the start"],
  ["F8", "Play or pause"],
  ["F9", "Set or clear a breakpoint"],
  ["F10 Shift+F10", "Go a line on, or back"],
  ["Ctrl+Space", "Complete a name"],
  ["Ctrl+F", "Find and replace"],
  ["Esc Tab", "Leave the editor"],
  ["W A S D", "Walk or drive"],
  ["Z X", "Go sideways"],
  ["E C", "Go up or down"],
  ["I J K L", "Orbit"],
  ["+ −", "Zoom"],
];

function Modal(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("input")?.select();
    // Closing it gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog class="modal floating" aria-label={props.title} ref={dialog} onCancel={props.onClose}>
      <h2>{props.title}</h2>
      {props.children}
    </dialog>
  );
}

export function QueryModal(): VNode | null {
  if (!query.value) return null;
  const { title, verb, suggestion, settle } = query.value;
  const cancel = () => settle(undefined);
  return (
    <Modal title={title} onClose={cancel}>
      <form onSubmit={(event) => settle(submitted(event, "reply"))}>
        {suggestion !== undefined && (
          <input
            name="reply"
            aria-label={title}
            defaultValue={suggestion}
            autocomplete="off"
            required
          />
        )}
        <Button label="Cancel" onClick={cancel} />
        <Button label={verb} primary />
      </form>
    </Modal>
  );
}

export function KeysModal(): VNode | null {
  if (!isShowingKeys.value) return null;
  const close = () => (isShowingKeys.value = false);
  return (
    <Modal title="Keys" onClose={close}>
      <table>
        <tbody>
          {KEYS.map(([keys, effect]) => (
            <tr key={keys}>
              <th scope="row">
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button label="Close" primary onClick={close} />
    </Modal>
  );
}
