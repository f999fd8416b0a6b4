/** The selected thing: what can be done to it, its links, its inventory and its scripts. */
import type { Look } from "lslsim";
import type { VNode } from "preact";

import type { Inspection } from "../engine/runner.js";
import { spellRotation, spellVector } from "../engine/spelling.js";
import { actOn, actor, become } from "../state/actor.js";
import { pane } from "../state/page.js";
import { player } from "../state/player.js";
import { Button, bytes, submitted, Variables } from "./controls.js";

const MAX_LISTED = 500;

function ThingList(): VNode {
  const selected = player.selected.value;
  const things = player.things.value.filter(
    ({ key, link, form }, i) =>
      key === selected || (i < MAX_LISTED && link <= 1) || form.shape === "avatar",
  );
  return (
    <select
      aria-label="Selected thing"
      value={things.some(({ key }) => key === selected) ? selected : ""}
      onChange={({ currentTarget }) => player.select(currentTarget.value || undefined)}
    >
      <option value="">Nothing selected</option>
      {things.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Verbs({ look }: { look: Look }): VNode {
  if (look.form.shape === "avatar")
    return (
      <Button
        label="Act as this avatar"
        disabled={look.key === actor.value?.key}
        onClick={() => become(look.key)}
      />
    );
  const perform = (verb: string, ...words: string[]) => {
    actOn(verb, look, ...words);
    pane.value = "world";
  };
  const verbs = look.wearer ? ["Touch", "Detach", "Drop"] : ["Touch", "Sit", "Wear"];
  return (
    <>
      {verbs.map((verb) => (
        <Button key={verb} label={verb} onClick={() => perform(verb.toLowerCase())} />
      ))}
      {!look.wearer && (
        <form onSubmit={(event) => perform("pay", submitted(event, "amount"))}>
          <span aria-hidden="true">L$</span>
          <input
            key={look.price}
            name="amount"
            aria-label="Amount in L$"
            type="number"
            min={1}
            required
            defaultValue={String(look.price || 10)}
          />
          <Button label="Pay" />
        </form>
      )}
    </>
  );
}

function Facts({ look, inspection: { thing } }: { look: Look; inspection: Inspection }): VNode {
  const facts = {
    Position: spellVector(thing.position),
    Rotation: spellRotation(thing.rotation),
    Velocity: spellVector(thing.velocity),
    Size: spellVector(look.size),
    Kind: `${thing.isPhysical ? "physical " : ""}${look.form.shape}${look.isHud ? ", on the HUD" : ""}`,
    Pose: look.animation,
    Text: look.text,
    Sensor: look.sensorRange > 0 && `${look.sensorRange} m`,
    Region: thing.region,
  };
  const values = Object.entries(facts).flatMap(([name, text]) =>
    text ? { name, text, type: "", items: [] } : [],
  );
  return <Variables label="Facts" values={values} />;
}

function Links({ look }: { look: Look }): VNode | null {
  const root = look.root ?? look.key;
  const links = player.things.value.filter((other) => other.root === root);
  if (links.length < 2) return null;
  return (
    <>
      <h3>Links</h3>
      <div class="chips" role="group" aria-label="Links">
        {links
          .sort((a, b) => a.link - b.link)
          .map(({ key, link, name }) => (
            <Button
              key={key}
              label={`${link} ${name}`}
              pressed={key === look.key}
              onClick={() => player.select(key)}
            />
          ))}
      </div>
    </>
  );
}

function Contents({ inspection: { items, scripts } }: { inspection: Inspection }): VNode {
  return (
    <>
      {items.length > 0 && <h3>Inventory</h3>}
      <ul class="items" aria-label="Inventory">
        {items.map(({ name, type }) => (
          <li key={name}>
            {name} <span class="tag">{type.replace("INVENTORY_", "").toLowerCase()}</span>
          </li>
        ))}
      </ul>
      {scripts.map(({ id, name, state, error, isRunning, memoryUsed, globals }) => (
        <details key={id} open={scripts.length === 1}>
          <summary>
            <b>{name}</b>{" "}
            <small>
              {error ?? (isRunning ? `state ${state}` : "not running")} · {bytes(memoryUsed)} bytes
            </small>
          </summary>
          <Variables label={`Globals of ${name}`} values={globals} />
        </details>
      ))}
    </>
  );
}

export function Inspector(): VNode {
  const look = player.things.value.find(({ key }) => key === player.selected.value);
  const inspection = player.inspection.value;
  return (
    <div class="panel">
      <div class="chips">
        <ThingList />
        {look && <Verbs look={look} />}
      </div>
      {!look && <p class="empty">Choose a thing here, or right-click it, to see inside it.</p>}
      {look && inspection?.thing.key === look.key && (
        <>
          <Facts look={look} inspection={inspection} />
          <Links look={look} />
          <Contents inspection={inspection} />
        </>
      )}
    </div>
  );
}
