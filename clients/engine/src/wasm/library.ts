/** The functions of lslsim.h and binding.c, as WebAssembly has them. */
import type { Pointer as P } from "./heap.js";

/** A C `bool` comes back as 0 or 1. */
type Flag = number;

export interface Library {
  lslsim_version(): P;
  lslsim_new(): P;
  lslsim_free(sim: P): void;
  lslsim_set(sim: P, option: P, value: P): P;
  lslsim_on_text(sim: P, stream: number, colour: boolean, write: P, context: P): void;
  lslsim_on_diagnostic(sim: P, handle: P, context: P): void;
  lslsim_on_record(sim: P, handle: P, context: P): void;
  lslsim_kind_of(path: P): number;
  lslsim_compile(sim: P, path: P, product: number, write: P, context: P): number;
  lslsim_measure(sim: P, path: P, visit: P, context: P): number;
  lslsim_import(sim: P, path: P, visit: P, context: P): number;
  lslsim_functions(sim: P, visit: P, context: P): void;

  lslsim_analyse(sim: P, path: P): P;
  lslsim_analysis_free(analysis: P): void;
  lslsim_findings(analysis: P, visit: P, context: P): void;

  lslsim_session_new(sim: P, flags: number): P;
  lslsim_session_free(session: P): void;
  lslsim_load(session: P, paths: P, count: number): Flag;
  lslsim_command(session: P, text: P): Flag;
  lslsim_finish(session: P): void;
  lslsim_session_status(session: P): number;
  lslsim_interrupt_on(session: P, flag: P): void;
  lslsim_track(session: P, write: P, context: P): void;
  lslsim_plot(session: P, title: P, write: P, context: P): Flag;
  lslsim_frame(session: P): bigint;
  lslsim_things(session: P, visit: P, context: P): void;
  lslsim_looks(session: P, first: number, count: number, visit: P, context: P): void;
  lslsim_lands(session: P, visit: P, context: P): void;
  lslsim_inventory(session: P, key: P, visit: P, context: P): Flag;
  lslsim_residents(session: P, visit: P, context: P): void;
  lslsim_type(session: P, line: P): number;
  lslsim_feed(session: P, bytes: P, size: number): number;
  lslsim_complete(session: P, line: P, visit: P, context: P): void;

  lslsim_scripts(session: P, visit: P, context: P): void;
  lslsim_calls(session: P, script: bigint, visit: P, context: P): Flag;
  lslsim_source(session: P, file: P): P;
  lslsim_variables(session: P, script: bigint, call: number, visit: P, context: P): Flag;
  lslsim_evaluate(session: P, script: bigint, call: number, code: P, visit: P, context: P): Flag;
  lslsim_unbreak(session: P, number: number): Flag;
  lslsim_resume(session: P, move: number, count: bigint, script: bigint): number;
  lslsim_advance(session: P, frames: bigint): number;
  lslsim_change(session: P, visit: P, context: P): void;

  lslsim_tests_new(sim: P, paths: P, count: number, status: P): P;
  lslsim_sweep_new(sim: P, scene: P, status: P): P;
  lslsim_batch_free(batch: P): void;
  lslsim_batch_size(batch: P): number;
  lslsim_batch_run(batch: P, job: number, write: P, context: P): void;
  lslsim_batch_collect(batch: P, bytes: P, size: number, crash: P): Flag;
  lslsim_batch_passed(batch: P): number;
  lslsim_batch_finish(batch: P): number;
  lslsim_batch_report(batch: P, report: number, write: P, context: P): Flag;
  lslsim_batch_emit(batch: P, folder: P): number;

  binding_callback(name: P): P;
  binding_use_files(sim: P, context: P, resolves: boolean): void;
  binding_name_at(analysis: P, file: P, line: number, column: number, context: P): void;
  binding_suggest(analysis: P, file: P, line: number, column: number, context: P): void;
  binding_signatures(analysis: P, file: P, line: number, column: number, context: P): void;
  binding_stopped(session: P, context: P): void;
  binding_poses(session: P, context: P): void;
  binding_break(
    session: P,
    kind: number,
    file: P,
    line: number,
    name: P,
    code: P,
    script: bigint,
    context: P,
  ): void;
}
