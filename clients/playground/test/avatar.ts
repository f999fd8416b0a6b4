/** Acting as an avatar, and saving that as a test. None of it needs WebGL. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { eventually, folderOf, lacks, origin, shows, visit } from "./browser.js";

const lslsim = process.env.LSLSIM ?? "../../build/lslsim";

const OFFERED = `${origin}offered`;
const KIOSK = `integer visits;
default {
    state_entry() { llListen(5, "", "", ""); llSetPayPrice(25, []); }
    touch_start(integer n) { ++visits; llDialog(llDetectedKey(0), "<b>Well?</b>", ["Write", "Animate", "Links"], 5); }
    listen(integer channel, string name, key id, string text) {
        llSay(0, name + " said " + text);
        if (text == "Write") llTextBox(id, "Your motto?", 5);
        if (text == "Animate") llRequestPermissions(id, PERMISSION_TRIGGER_ANIMATION);
        if (text == "Links") {
            llSay(0, "<img src=x> http://127.0.0.1/said");
            llLoadURL(id, "Go", "${OFFERED}");
            llSetText("javascript:alert(1)", <1, 1, 1>, 1);
        }
    }
    run_time_permissions(integer granted) { llSay(0, "granted " + (string)granted); }
    money(key id, integer amount) { llSay(0, "paid " + (string)amount); }
    attach(key id) { if (id) llSay(0, "worn by " + llKey2Name(id)); }
}`;
const FILES = {
  "kiosk.lsl": KIOSK,
  "main.scene": `avatar Ann name="Ann Lee"\nobject Kiosk script="kiosk.lsl"\nprim Roof in=Kiosk pos=<0, 0, 1>\nput "Menu" in=Kiosk text="Tea"`,
};

test("an avatar chats, answers, pays, sits and wears; and lslsim test replays it", () =>
  visit(async (user) => {
    const { page, log } = user;
    await shows(user.region("World"), /no 3D view, because WebGL is not available/);
    await user.start(FILES);
    await user.enter("Chat", '/5 "hi" \\');
    await shows(log, /Owner said "hi" \\/);

    await user.press("Add an avatar");
    await shows(user.field("Act as").locator(":checked"), /Visitor1/);
    await user.choose("Loudness", "Shout");
    await user.enter("Chat", "Anyone here?");
    await shows(log, /Visitor1 shout Anyone here/);

    await user.choose("Act as", "Ann Lee");
    await user.press("Touch");
    await shows(page.getByRole("dialog"), /<b>Well\?<\/b>/);
    await user.choose("Act as", "Owner");
    await user.press("Ann Lee has a question: switch");
    await user.press("Write");
    await user.enter("Your answer", "Carpe diem");
    await shows(log, /Ann Lee said Carpe diem/);
    for (const [answer, mask] of [
      ["Deny", 0],
      ["Grant", 16],
    ] as const) {
      await user.enter("Chat", "/5 Animate");
      await shows(page.getByRole("dialog"), /PERMISSION_TRIGGER_ANIMATION/);
      await user.press(answer);
      await shows(log, new RegExp(`granted ${mask}`));
    }
    await user.press("Pay");
    await shows(log, /paid 25/);
    await shows(user.region("Your avatar"), /L\$9,975/);

    await user.press("Sit");
    await shows(user.field("Links"), /1 Kiosk\s+2 Roof\s+3 Ann Lee/);
    await shows(user.field("Inventory"), /kiosk script\s+Menu notecard/);
    await shows(user.field("Globals of kiosk"), /visits\s+1/);
    await user.press("Stand up");
    await user.press("Wear");
    await shows(log, /worn by Ann Lee/);

    const files = unzipSync(readFileSync(await user.download("Save what I did as a test")));
    const folder = folderOf("unpacked", files);
    const command = ["test", join(folder, "recorded.scene")];
    assert.match(
      execFileSync(lslsim, command, { encoding: "utf8" }),
      /^[1-9]\d* passed, 0 failed/m,
    );
    writeFileSync(join(folder, "trial/kiosk.lsl"), KIOSK.replace('"paid "', '"took "'));
    assert.equal(spawnSync(lslsim, command).status, 1);
  }));

test("a script's text stays text, and only a web address that it offers is a link", () =>
  visit(async (user) => {
    const { page, log } = user;
    await user.start(FILES);
    await user.enter("Chat", "/5 Links");
    await shows(log, /<img src=x>.*javascript:alert/s);
    await user.enter("REPL", 'do llLoadURL(Ann, "", "javascript:alert(2)")');
    await user.enter("REPL", 'do llLoadURL(Ann, "", "ftp://127.0.0.1/")');
    await user.enter("REPL", "6 * 7");
    await shows(log, /42/);
    assert.equal(await log.locator("img").count(), 0);
    assert.deepEqual(await log.getByRole("link").allInnerTexts(), [OFFERED]);
    assert.equal(page.context().pages().length, 1);

    await page.context().route(OFFERED, (route) => route.fulfill({ body: "Offered" }));
    const [opened] = await Promise.all([
      page.context().waitForEvent("page"),
      log.getByRole("link").click(),
    ]);
    await shows(opened.locator("body"), /Offered/);
    assert.equal(await opened.evaluate("opener"), null);
  }));

test("a dropped folder can be sat on, and its menu used, even once the run has come to rest", () =>
  visit(async (user) => {
    await user.start({
      "chair.lsl": readFileSync("../../lsl-scripts/pose-chair.lsl", "utf8"),
      "lounge.anim": "",
      "read.anim": "",
    });
    await user.choose("Speed", "16×");
    await user.waitFor(/Idle/);
    await user.press("Sit");
    await shows(user.page.getByRole("dialog"), /Pose: lounge\s+lounge\s+read\s+Down\s+Up\s+Stand/);
    await user.press("read");
    await user.choose("Selected thing", "Owner");
    await shows(user.field("Facts"), /Pose\s+read/);
    await user.press("Stand");
    await shows(user.field("Facts"), /Pose\s+stand/);
  }));

test("the keys walk an avatar, and drive a car", () =>
  visit(async (user) => {
    const { page } = user;
    const east = async () =>
      Number(/Position\s+<([\d.]+)/.exec(await user.field("Facts").innerText())?.[1]);
    const goPast = async (x: number) => {
      await page.keyboard.down("w");
      await eventually(async () => assert.ok((await east()) > x));
      await page.keyboard.up("w");
    };
    await user.start({
      "car.lsl": readFileSync("../../lsl-scripts/car.lsl", "utf8"),
      "main.scene":
        'avatar Owner pos=<90, 100, 26>\nobject Car script="car.lsl" pos=<10, 120, 25.3> size=<3, 1.6, 0.6>',
    });
    await user.choose("Selected thing", "Owner");
    await shows(user.field("Facts"), /Position\s+<90,/);
    await user.picture.focus();
    await goPast(92);
    await shows(user.field("Facts"), /Pose\s+stand/);
    await user.choose("Selected thing", "Car");
    await user.press("Sit");
    await shows(user.field("Facts"), /physical/);
    await goPast(15);
    await user.press("Stand up");
    await lacks(user.field("Facts"), /physical/);
  }));
