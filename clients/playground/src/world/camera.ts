/** The camera. It keeps all the action in view until the user moves it or has it follow a thing. */
import { type Box3, MathUtils, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import type { World } from "./world.js";

const FIRST_BEARING = new Vector3(0.3, -1, 0.45).normalize();
const LEAST_FIT = 7;
const GREATEST_FIT = 400;
/** The share of the picture's width and height that a fit fills. Labels and tools need the rest. */
const FILL = { x: 0.85, y: 0.65 };
const FOLLOW_DISTANCE = 14;
const CLEARANCE = 0.3;
const SIGNS = [-1, 1];
const CORNERS = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z))));

export class OrbitCamera extends PerspectiveCamera {
  readonly controls: OrbitControls;
  #followed: string | undefined;
  #fits = true;

  constructor(
    private readonly world: World,
    canvas: HTMLCanvasElement,
  ) {
    super(45, 1, 0.1, 5000);
    this.up.set(0, 0, 1);
    this.controls = new OrbitControls(this, canvas);
    this.controls.minDistance = 0.5;
    this.controls.maxDistance = 1500;
    this.controls.target.set(128, 128, 26);
    this.reset();
    // A click starts the controls too, so only a change during it counts as moving the camera.
    const letGo = () => (this.#fits = false);
    this.controls.addEventListener("start", () => this.controls.addEventListener("change", letGo));
    this.controls.addEventListener("end", () => this.controls.removeEventListener("change", letGo));
    canvas.addEventListener("wheel", letGo, { passive: true });
  }

  get distance(): number {
    return this.position.distanceTo(this.controls.target);
  }

  reset(): void {
    this.position.copy(this.controls.target).addScaledVector(FIRST_BEARING, FOLLOW_DISTANCE);
    this.lookAt(this.controls.target);
    this.fit();
  }

  fit(): void {
    this.#fits = true;
  }

  follow(key: string | undefined): void {
    this.#followed = key;
    const body = this.world.find(key);
    if (!body) return;
    this.#fits = false;
    const distance = MathUtils.clamp(this.distance, LEAST_FIT, FOLLOW_DISTANCE);
    this.#aim(body.position, Math.max(distance, 3 * body.radius));
  }

  /** Turns about the target by two angles, and multiplies the distance to it. */
  orbit(left: number, up: number, zoom: number): void {
    this.#fits = false;
    this.controls.rotateLeft(left);
    this.controls.rotateUp(up);
    this.#aim(this.controls.target, MathUtils.clamp(this.distance * zoom, 0.5, 1500));
  }

  /** Catches up with the world, before a picture is drawn. */
  track(): void {
    const body = this.world.find(this.#followed);
    if (body) this.#aim(body.position, this.distance);
    else if (this.#fits) this.#frame(this.world.extent());
    const ground = this.world.landscape.heightAt(this.position.x, this.position.y) ?? -Infinity;
    this.position.z = Math.max(this.position.z, ground + CLEARANCE);
    this.near = Math.max(0.1, this.distance / 50);
    this.lookAt(this.controls.target);
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }

  /** Comes as close as it can while every corner of the box is in view. */
  #frame(box: Box3): void {
    if (box.isEmpty()) return;
    const half = box.getSize(new Vector3()).divideScalar(2);
    const intoView = this.quaternion.clone().invert();
    const slope = Math.tan(MathUtils.degToRad(this.fov / 2));
    const distances = CORNERS.map((corner) => {
      const { x, y, z } = corner.clone().multiply(half).applyQuaternion(intoView);
      return z + Math.max(Math.abs(x) / (FILL.x * this.aspect), Math.abs(y) / FILL.y) / slope;
    });
    const distance = MathUtils.clamp(Math.max(...distances), LEAST_FIT, GREATEST_FIT);
    this.#aim(box.getCenter(new Vector3()), distance);
  }

  #aim(target: Vector3, distance: number): void {
    const offset = this.position.clone().sub(this.controls.target).setLength(distance);
    this.controls.target.copy(target);
    this.position.copy(target).add(offset);
  }
}
