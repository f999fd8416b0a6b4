/** Who the user is, and the chat bar. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { actor, addAvatar, become, speak } from "../state/actor.js";
import { player } from "../state/player.js";
import { Button, submitted } from "./controls.js";

export function ActorBar(): VNode {
  const verb = useSignal("say");
  const me = actor.value;
  const chat = (event: Event) => {
    const text = submitted(event, "chat");
    if (text) speak(verb.value, text);
    (event.currentTarget as HTMLFormElement)
      .querySelector("input")
      ?.setRangeText("", 0, text.length);
  };
  return (
    <section class="actor-bar bar" aria-label="Your avatar">
      <label>
        <span class="wide-only">Act as</span>
        <select
          aria-label="Act as"
          value={me?.key}
          onChange={({ currentTarget }) => become(currentTarget.value)}
        >
          {player.residents.value.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Button label="Add an avatar" icon="plus" bare="always" onClick={addAvatar} />
      {me && <span class="balance wide-only">L${me.balance.toLocaleString("en")}</span>}
      <form onSubmit={chat}>
        <select
          aria-label="Loudness"
          value={verb.value}
          onChange={({ currentTarget }) => (verb.value = currentTarget.value)}
        >
          <option value="whisper">Whisper</option>
          <option value="say">Say</option>
          <option value="shout">Shout</option>
        </select>
        <input name="chat" aria-label="Chat" placeholder="Chat, or /5 text" autocomplete="off" />
        <Button label="Send" icon="send" bare="always" />
      </form>
    </section>
  );
}
