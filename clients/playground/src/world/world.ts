/** The picture of the world, as a scene graph. It needs neither a page nor WebGL. */
import { type Look, POSE_FLOATS } from "lslsim";
import { Box3, Group, Scene, Vector3 } from "three";

import type { Sight } from "../engine/sights.js";
import { Arrows } from "./arrows.js";
import { Body } from "./body.js";
import { Landscape } from "./land.js";
import { Shared } from "./shared.js";
import { Trails } from "./trails.js";

const SHORTEST_TRAIL = 0.05;

export class World {
  readonly scene = new Scene();
  readonly landscape = new Landscape();
  /** In the engine's order. */
  bodies: readonly Body[] = [];
  onChange: ((isNew: boolean) => void) | undefined;

  readonly #group = new Group();
  readonly #trails = new Trails();
  readonly #arrows = new Arrows();
  readonly #shared = new Shared();
  readonly #force = new Vector3();
  /** Around every trail, even one that going back has cut, so that the camera keeps still. */
  readonly #travelled = new Box3();
  #stamps: BigUint64Array = new BigUint64Array();
  #poses: Float32Array = new Float32Array();
  #frame: number | undefined;

  constructor() {
    this.scene.add(this.landscape, this.#group, this.#trails, this.#arrows);
  }

  /** Makes ready for another run. */
  clear(): void {
    this.#replaceBodies(new BigUint64Array(), new Map());
    this.#trails.endAt(-1);
    this.#travelled.makeEmpty();
    this.#frame = undefined;
  }

  find(key: string | undefined): Body | undefined {
    return this.bodies.find(({ look }) => look.key === key);
  }

  /** Around all that is there, and everywhere that anything has travelled. */
  extent(): Box3 {
    const [extent, box] = [this.#travelled.clone(), new Box3()];
    for (const { position, radius, visible } of this.bodies)
      if (visible) extent.union(box.set(position, position).expandByScalar(radius));
    return extent;
  }

  /** Every sight must be given, in order. Returns all the looks, if any has changed. */
  update({ frame, poses, stamps, looks, lands }: Sight): Look[] | undefined {
    const isNew = this.#frame === undefined;
    const isSame =
      stamps.length === this.#stamps.length &&
      stamps.every((stamp, i) => stamp === this.#stamps[i]);
    if (!isSame) this.#replaceBodies(stamps, looks);
    if (lands) this.landscape.show(lands);
    const hasMoved = this.#move(poses, frame);
    this.#trails.endAt(frame);
    this.#frame = frame;
    if (isNew || !isSame || lands || hasMoved) this.onChange?.(isNew);
    return isSame && !isNew ? undefined : this.bodies.map(({ look }) => look);
  }

  #move(poses: Float32Array, frame: number): boolean {
    const isLater = frame > (this.#frame ?? Infinity);
    const hasMoved = frame < (this.#frame ?? 0) || poses.some((part, i) => part !== this.#poses[i]);
    this.#poses = poses;
    this.#arrows.count = 0;
    for (const [i, body] of this.bodies.entries()) {
      const at = i * POSE_FLOATS;
      body.position.fromArray(poses, at);
      body.quaternion.fromArray(poses, at + 3);
      this.#arrows.push(body, this.#force.fromArray(poses, at + 7));
      this.#trace(body, frame, isLater);
    }
    return hasMoved;
  }

  /** A root or a standing avatar leaves a trail; what it carries does not. */
  #trace(body: Body, frame: number, isLater: boolean): void {
    const { position, look } = body;
    const { root, key, wearer } = look;
    const last = (body.last ??= position.clone());
    if (isLater && (root ?? key) === key && !wearer) {
      if (last.distanceTo(position) < SHORTEST_TRAIL) return;
      this.#trails.extend(frame, last, position);
      this.#travelled.expandByPoint(last).expandByPoint(position);
    }
    last.copy(position);
  }

  #replaceBodies(stamps: BigUint64Array, looks: ReadonlyMap<bigint, Look>): void {
    const gone = new Map(this.bodies.map((body, i) => [this.#stamps[i], body]));
    const lasts = new Map(this.bodies.map((body) => [body.look.key, body.last]));
    this.bodies = [...stamps].map((stamp) => {
      const [kept, look] = [gone.get(stamp), looks.get(stamp)];
      gone.delete(stamp);
      if (kept) return kept;
      if (!look) throw new Error("a sight has been missed");
      const body = new Body(look, this.#shared);
      body.last = lasts.get(look.key);
      this.#group.add(body);
      return body;
    });
    for (const body of gone.values()) body.removeFromParent().release();
    this.#stamps = stamps;
  }
}
