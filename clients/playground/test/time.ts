/** Playing, going back, the debugger and the REPL. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, lacks, shows, visit } from "./browser.js";

const COUNTER = `integer count;
add(integer step) {
    count += step;
    llOwnerSay("count " + (string)count);
}
default {
    state_entry() { llSetTimerEvent(1); }
    timer() { add(2); }
    touch_start(integer n) { llOwnerSay("touched"); }
    money(key id, integer amount) { count = 1 / (amount - amount); }
}`;
const FILES = {
  "counter.lsl": COUNTER,
  "main.scene": 'object Box script="counter.lsl" physical pos=<128, 128, 26>',
};

test("time pauses, steps, changes speed, and is dragged both ways", () =>
  visit(async (user) => {
    const { page, log } = user;
    await user.start(FILES);
    await user.press("Pause");
    await user.goTo(30);
    await user.press("Step an event");
    await shows(log, /count 2/);
    await user.waitFor(/Paused/);
    assert.equal(await user.seconds(), 1);
    await user.press("Step an event");
    await shows(log, /count 4/);
    await user.press("Back an event");
    await lacks(log, /count 4/);
    await user.goTo(100);
    await user.press("Touch");
    await user.goTo(150);
    await shows(log, /count 4.*touched.*count 6/s);

    const track = await user.field("Time").boundingBox();
    assert.ok(track);
    await page.mouse.move(track.x + 0.4 * track.width, track.y + track.height / 2);
    await page.mouse.down();
    await page.mouse.move(track.x + 0.2 * track.width, track.y + track.height / 2, { steps: 4 });
    await page.mouse.up();
    await lacks(log, /count 4|touched/);
    await user.waitFor(/Paused/);
    await shows(user.field("Globals of counter"), /count\s+2/);
    await user.goTo(150);
    assert.deepEqual((await log.innerText()).match(/count \d|touched/g), [
      "count 2",
      "count 4",
      "touched",
      "count 6",
    ]);

    // A busy machine can only make this take longer.
    await user.choose("Speed", "0.1×");
    const start = performance.now();
    await user.press("Play");
    await user.waitUntil(150 / 45 + 0.2);
    assert.ok(performance.now() - start > 1500);
    await user.choose("Speed", "16×");
    await user.waitUntil(20);
    await user.press("Pay");
    await user.waitFor(/A script has failed/);
    await shows(log, /Math Error counter.lsl:10/);
    for (const kind of ["chat", "collision", "error"])
      assert.ok(await user.region("Timeline").getByTitle(`s, ${kind}: `).count());
    await user.region("Timeline").getByTitle("s, collision: ").first().click();
    await lacks(log, /count 6|Math Error/);
    await shows(log, /Box collides with ground/);
  }));

test("a breakpoint in the gutter shows the stack, and the REPL sees its locals", () =>
  visit(async (user) => {
    const { page, log } = user;
    await user.start(FILES);
    await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
    await user.press("Run");
    await user.waitFor(/At a breakpoint/);
    await shows(page.getByRole("timer"), /^1.00/);
    await shows(user.field("Stack"), /add counter.lsl:3\s+step\s+2\s+timer counter.lsl:8/);
    await shows(page.locator(".stopped"), /count \+= step/);
    await user.enter("REPL", "print step * 21");
    await shows(log, /\n\s*42/);
    await user.press("Next line");
    await shows(user.field("Globals"), /count\s+2/);
    await user.press("Line back");
    await shows(user.field("Globals"), /count\s+0/);

    await user.field("REPL").fill("llGetObjectNa");
    await page.keyboard.press("Tab");
    await eventually(async () =>
      assert.equal(await user.field("REPL").inputValue(), "llGetObjectName("),
    );
    await user.enter("REPL", "objects");
    await shows(log, /Box +object at/);

    await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
    await user.press("Play");
    await shows(log, /count 4/);

    await page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
    await user.waitFor(/At a breakpoint/);
    await user.choose("Project or example", "Hello");
    await shows(log, /Hello, Avatar!/);
    await lacks(log, /error/);
  }));

test("an endless loop leaves the page and the clock working", () =>
  visit(async (user) => {
    await user.start({
      "spin.lsl": "integer turns; default { state_entry() { while (TRUE) ++turns; } }",
    });
    await user.waitUntil(0.5);
    await user.press("Step an event");
    await user.press("Pause");
    await user.waitFor(/Paused/);
    await user.enter("REPL", "run 100d");
    await user.choose("Project or example", "Hello");
    await shows(user.log, /Hello, Avatar!/);
  }));
