/** The picture, and the controls that float over it. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { act, actor } from "../state/actor.js";
import { player } from "../state/player.js";
import type { Overlays } from "../world/viewport.js";
import { Button, Icon, type IconName } from "./controls.js";
import { Questions } from "./questions.js";
import { attach, failure, followed, orbit, overlays, showAll, steer, ZOOM } from "./world-input.js";

function ViewTools(): VNode {
  const toggleFollow = () => (followed.value = followed.value ? undefined : player.selected.value);
  const names = { trails: "Trails", forces: "Forces", sensors: "Sensors" };
  return (
    <div class="view-tools">
      <div class="floating" role="group" aria-label="Camera">
        <Button label="Show everything" icon="fit" bare="always" onClick={showAll} />
        <Button
          label="Follow the selection"
          icon="follow"
          bare="always"
          pressed={followed.value !== undefined}
          onClick={toggleFollow}
        />
        <Button label="Zoom in" icon="plus" bare="always" onClick={() => orbit(0, 0, 1 / ZOOM)} />
        <Button label="Zoom out" icon="minus" bare="always" onClick={() => orbit(0, 0, ZOOM)} />
      </div>
      <div class="floating overlays" role="group" aria-label="Overlays">
        {(Object.entries(names) as [keyof Overlays, string][]).map(([name, label]) => (
          <Button
            key={name}
            label={label}
            pressed={overlays.value[name]}
            onClick={() => (overlays.value = { ...overlays.value, [name]: !overlays.value[name] })}
          />
        ))}
      </div>
    </div>
  );
}

/** For a screen that has no keys. */
function Pad(): VNode {
  const keys: [IconName, string, string][] = [
    ["up", "Go forward", "CONTROL_FWD"],
    ["left", "Turn left", "CONTROL_ROT_LEFT"],
    ["down", "Go back", "CONTROL_BACK"],
    ["right", "Turn right", "CONTROL_ROT_RIGHT"],
  ];
  return (
    <div class="pad" role="group" aria-label="Walk or drive">
      {keys.map(([icon, label, control]) => (
        <button
          key={icon}
          class="floating"
          aria-label={label}
          onPointerDown={() => steer(control, true)}
          onPointerUp={() => steer(control, false)}
          onPointerLeave={() => steer(control, false)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}

function StandUp(): VNode | null {
  if (!actor.value?.isSeated) return null;
  return (
    <div class="stand-up">
      <Button label="Stand up" primary onClick={() => act("stand")} />
    </div>
  );
}

export function WorldPane(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) attach(canvas.current);
  }, []);
  return (
    <section class="world-pane" aria-label="World">
      <div class="picture">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="The region"
          aria-describedby="keys"
        />
      </div>
      {failure.value === undefined ? (
        <ViewTools />
      ) : (
        <div class="no-picture">
          <h2>There is no 3D view, because WebGL is not available</h2>
          <p>Scripts still run. Choose a thing under Inspect to touch it, sit on it or pay it.</p>
          <small>{failure}</small>
        </div>
      )}
      <p id="keys" class="keys floating">
        <span class="mouse">Click to touch · drag to orbit · scroll to zoom · </span>
        <kbd>WASD</kbd> to walk or drive
        <span class="more">
          {" "}
          · <kbd>E</kbd> <kbd>C</kbd> up, down · <kbd>IJKL</kbd> orbit · <kbd>Space</kbd> pause
        </span>
      </p>
      <Pad />
      <StandUp />
      <Questions />
    </section>
  );
}
