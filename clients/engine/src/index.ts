/** lslsim.h for TypeScript. Nothing that this reaches needs Node.js, so it runs in a browser too. */
export type { Analysis } from "./analysis.js";
export type { Batch } from "./batch.js";
export { Engine, type EngineOptions } from "./engine.js";
export { type Files, MemoryFiles, type PathKind } from "./files.js";
export type { Session, SessionOptions } from "./session.js";
export type { Simulator, SimulatorOptions } from "./simulator.js";
export type * from "./types.js";
export { FRAMES_PER_SECOND, LAND_POINTS, POSE_FLOATS } from "./types.js";
