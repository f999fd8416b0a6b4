/** The typed wrapper, with files in memory as in a browser. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { type Diagnostic, FRAMES_PER_SECOND, type LogRecord, MemoryFiles } from "../src/index.js";
import { loadEngine } from "../src/node.js";

const engine = await loadEngine();

const COUNTER = `integer count;
list seen = [1, "二"];
add(integer step) {
    count += step;
}
default {
    state_entry() { llSetTimerEvent(1); }
    timer() {
        add(2);
        llOwnerSay("数 " + (string)count);
    }
}
`;

function setUp(contents: Record<string, string | Uint8Array> = { "counter.lsl": COUNTER }) {
  const files = new MemoryFiles(contents);
  const seen = { out: "", records: [] as LogRecord[], diagnostics: [] as Diagnostic[] };
  const simulator = engine.simulator({
    files,
    onOut: (text) => (seen.out += text),
    onRecord: (record) => seen.records.push(record),
    onDiagnostic: (diagnostic) => seen.diagnostics.push(diagnostic),
  });
  const said = () => seen.records.filter(({ type }) => type === "chat").map(({ text }) => text);
  return { files, seen, said, simulator };
}

test("the package has the library's version", () => {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  assert.equal((JSON.parse(manifest) as { version: string }).version, engine.version);
});

test("a script runs, and its records and text arrive", () => {
  const { seen, said, simulator } = setUp();
  const session = simulator.session();
  assert.ok(session.load(["counter.lsl"]) && session.command("run 2.5s"));
  assert.deepEqual(said(), ["数 2", "数 4"]);
  assert.match(seen.out, /数 4/);
  assert.equal(session.status, "ok");
  simulator.free();
  assert.throws(() => session.frame, /has been freed/);
});

test("a mistake has its place", () => {
  const { seen, simulator } = setUp({ "a/bad.lsl": "default {\n  timer() { nope = 1; }\n}\n" });
  assert.equal(simulator.compile("a/bad.lsl").status, "failed");
  const [{ severity, file, line, column, endColumn }] = seen.diagnostics as [Diagnostic];
  assert.deepEqual([severity, file, line, column, endColumn], ["error", "a/bad.lsl", 2, 13, 17]);
  assert.equal(simulator.compile("missing.lsl").status, "trouble");
  assert.match(seen.diagnostics.at(-1)?.message ?? "", /No such file/);
  assert.throws(() => simulator.set("seed", "many"), RangeError);
});

test("includes and saved scenes use the given files", () => {
  const { files, said, simulator } = setUp({
    "main.lsl": '#include "lib/word.lsl"\ndefault { state_entry() { llOwnerSay(WORD); } }',
    "lib/word.lsl": '#define WORD "included"\n',
  });
  const session = simulator.session({ paused: true });
  assert.ok(session.load(["main.lsl"]));
  assert.equal(session.type("run 1s"), "ready");
  session.type('save "out.scene"');
  assert.deepEqual(said(), ["included"]);
  assert.match(files.readText("out.scene"), /main\.lsl/);
});

test("things have their places", () => {
  const session = setUp().simulator.session();
  assert.ok(session.command("object Crate pos=<10, 20, 30.5>"));
  const crate = session.things().find(({ name }) => name === "Crate");
  assert.deepEqual(crate?.position, { x: 10, y: 20, z: 30.5 });
  assert.deepEqual(crate.rotation, { x: 0, y: 0, z: 0, s: 1 });
  assert.equal(crate.isAvatar, false);
});

test("the debugger stops, shows variables and goes back", () => {
  const session = setUp().simulator.session({ paused: true });
  assert.ok(session.load(["counter.lsl"]));
  assert.deepEqual(session.break({ kind: "line", file: "counter.lsl", line: 4 }), {
    number: 1,
    line: 4,
  });
  for (let stops = 0; stops < 2; stops++) {
    session.resume("continue");
    assert.equal(session.advance(2 * FRAMES_PER_SECOND), "breakpoint");
  }
  const { script, event } = session.stopped;
  assert.equal(event, "timer");
  assert.equal(session.scripts()[0]?.id, script);
  assert.deepEqual(
    session.calls(script)?.map(({ line }) => line),
    [4, 9],
  );
  assert.equal(session.variables(script, 0)?.[0]?.name, "step");
  assert.deepEqual(
    session.variables(script)?.[1]?.items.map(({ text }) => text),
    ["1", '"二"'],
  );
  assert.equal(session.evaluate("count + step", script)?.value?.text, "4");
  assert.equal(session.evaluate("nope", script), undefined);
  assert.equal(session.resume("reverseContinue"), "breakpoint");
  assert.equal(session.variables(script)?.[0]?.text, "0");
  assert.equal(session.source("counter.lsl"), COUNTER);
});

test("an endless loop can be interrupted, and the session goes on", () => {
  const { seen, simulator } = setUp();
  const session = simulator.session({ paused: true });
  let polls = 0;
  session.interruptWhen(() => ++polls === 1000);
  session.type("while (TRUE);");
  assert.match(seen.diagnostics.at(-1)?.message ?? "", /interrupted/);
  assert.equal(session.evaluate("6 * 7")?.value?.text, "42");
});

test("words are completed, and functions listed", () => {
  const { simulator } = setUp();
  assert.deepEqual(simulator.session().complete("llOwnerS"), [
    { word: "llOwnerSay(", rest: "ay(" },
  ]);
  const setPos = simulator.functions().find(({ name }) => name === "llSetPos");
  assert.deepEqual([setPos?.delay, setPos?.support], [0.2, "simulated"]);
});

test("a script's size is the sum of its parts and the overhead", () => {
  const size = setUp().simulator.measure("counter.lsl");
  assert.equal(size?.fit, "fits");
  assert.equal(
    size.parts.reduce((sum, part) => sum + part.bytes, size.overhead),
    size.total,
  );
  assert.equal(size.parts.find(({ name }) => name === "add")?.kind, "function");
});

test("a batch runs tests", () => {
  const { simulator } = setUp({ "t/a.cases": "1 + 1 => 2\n", "t/b.cases": "1 + 1 => 3\n" });
  const batch = simulator.tests(["t"]);
  assert.ok(typeof batch === "object");
  for (let job = 0; job < batch.size; job++) assert.ok(batch.collect(batch.run(job)));
  assert.deepEqual([batch.size, batch.passed, batch.finish()], [2, 1, "failed"]);
  assert.match(batch.report("junit") ?? "", /<failure/);
  assert.equal(simulator.tests(["none"]), "trouble");
});

test("an analysis finds mistakes, explains names, suggests them and follows a call", () => {
  const lines = [
    '#include "lib.lsl"',
    'default { timer() { integer near = twice(1); llSay(near, "😀" + ne); } }',
  ];
  const { simulator } = setUp({
    "a.lsl": lines.join("\n"),
    "lib.lsl": "// Doubles it.\ninteger twice(integer n) { return 2 * n; }",
  });
  const analysis = simulator.analyse("a.lsl");
  const at = (text: string) => ({ line: 1, column: lines[1]?.indexOf(text) ?? 0 });

  const [finding] = analysis.findings();
  const { column } = at("ne)");
  assert.equal(finding?.severity, "error");
  assert.deepEqual(finding.range, {
    file: "/a.lsl",
    line: 1,
    column,
    endLine: 1,
    endColumn: column + 2,
  });

  const twice = analysis.nameAt(at("twice"));
  assert.deepEqual(
    [twice?.kind, twice?.signature, twice?.summary, twice?.declaration.file],
    ["function", "integer twice(integer n)", "Doubles it.", "/lib.lsl"],
  );
  assert.equal(analysis.nameAt(at("llSay"))?.function?.delay, 0);
  assert.equal(analysis.nameAt({ file: "lib.lsl", line: 1, column: 22 })?.kind, "parameter");

  const kinds = new Map(analysis.suggest(at("); } }")).map(({ name, kind }) => [name, kind]));
  assert.deepEqual(
    [kinds.get("near"), kinds.get("PI"), kinds.get("n")],
    ["local", "constant", undefined],
  );

  const [call] = analysis.signatures(at("ne)"));
  const parameter = call?.parameters[call.argument];
  assert.match(call?.label.slice(parameter?.start, parameter?.end) ?? "", /^string \w+$/);
  simulator.free();
  assert.throws(() => analysis.findings(), /has been freed/);
});
