/** The page on a phone, and under the keyboard alone. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, shows, visit } from "./browser.js";

test("on a phone one pane shows at a time, in either theme, and every control has a name", () =>
  visit(
    async (user) => {
      const { page } = user;
      const background = () =>
        page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
      assert.equal(await background(), "rgb(22, 27, 34)");
      await user.field("Dark theme").press("Enter");
      await eventually(async () => assert.equal(await background(), "rgb(255, 255, 255)"));
      for (const pane of ["Code", "Details", "World"]) {
        await user.field("Panes").getByText(pane).tap();
        await user.region(pane).waitFor();
        assert.equal(await user.editor.isVisible(), pane === "Code");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        const nameless = /- (button|combobox|textbox|slider|spinbutton)(?! ")/;
        assert.doesNotMatch(await page.locator("body").ariaSnapshot(), nameless);
      }
      await user.field("Go forward").tap();
      await shows(user.log, /press CONTROL_FWD.*release CONTROL_FWD/s);
    },
    { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
  ));

test("the keyboard reaches every pane, leaves the editor, and moves the borders", () =>
  visit(async (user) => {
    const { page } = user;
    const { keyboard } = page;
    const tabTo = async (name: string) => {
      const target = user.field(name).and(page.locator(":focus-visible"));
      for (let presses = 0; (await target.count()) === 0; presses++) {
        assert.ok(presses < 30, `Tab does not reach ${name}`);
        await keyboard.press("Tab");
      }
    };
    await user.start({ "hello.lsl": 'default { touch_start(integer n) { llSay(0, "Ouch"); } }' });
    await tabTo("Keys");
    await keyboard.press("Enter");
    await shows(page.getByRole("dialog"), /Leave the editor/);
    await keyboard.press("Escape");

    await tabTo("Text of trial/hello.lsl");
    await keyboard.press("Tab");
    await shows(user.editor, /^\s+default/);
    // The editor lets Tab go for two seconds after Escape.
    await eventually(async () => {
      await keyboard.press("Escape");
      await keyboard.press("Tab");
      assert.equal(await user.editor.and(page.locator(":focus")).count(), 0);
    });

    const width = async () => (await user.region("Code").boundingBox())?.width ?? 0;
    const before = await width();
    await tabTo("Width of the code");
    await keyboard.press("ArrowLeft");
    await eventually(async () => assert.ok((await width()) < before));
    for (const name of ["The region", "Time", "Chat", "REPL", "Touch"]) await tabTo(name);
    await keyboard.press("Enter");
    await shows(user.log, /Ouch/);
  }));
