/** The picture, judged by its pixels and by what a click on it does. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, lacks, shows, type User, visit } from "./browser.js";

/** How many of the picture's pixels have each kind of colour. */
async function colours({ page, picture }: User) {
  const png = await page.screenshot({
    clip: (await picture.boundingBox()) ?? undefined,
    style: ".labels, .view-tools, .keys { visibility: hidden }",
  });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    const counts = { magenta: 0, trail: 0, arrow: 0, blue: 0, green: 0, visor: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [r = 0, g = 0, b = 0] = data.slice(i, i + 3);
      if (r > 100 && b > 100 && g < 30) counts.magenta++;
      else if (r > 220 && g < 90 && b < 90) counts.trail++;
      else if (r > 235 && Math.abs(g - 159) < 10 && b < 20) counts.arrow++;
      else if (Math.max(r, g, b) < 50 && b > r) counts.visor++;
      else if (b > r + 45 && b > g) counts.blue++;
      else if (g > r + 15 && g > b + 15) counts.green++;
    }
    return counts;
  }, png.toString("base64"));
}

type Counts = Awaited<ReturnType<typeof colours>>;

function sees(user: User, holds: (counts: Counts) => boolean): Promise<void> {
  return eventually(async () => {
    const counts = await colours(user);
    assert.ok(holds(counts), `${holds.toString()} of ${JSON.stringify(counts)}`);
  });
}

const small = { webgl: true, viewport: { width: 900, height: 600 } };

test("opening it flies the bullet, with its trail, force and sensor; examples are a click away", () =>
  visit(async (user) => {
    await shows(user.editor, /A bullet that flies level/);
    await shows(user.log, /Bullet collides with Enemy.*Hit Enemy/s);
    await user.waitFor(/Scene over/);
    await user.goTo(25);
    await shows(user.region("World"), /Enemy\s+walk/);
    await sees(user, ({ trail, arrow, green }) => trail > 10 && arrow > 0 && green > 10_000);
    const { blue, trail } = await colours(user);
    // A jump over the whole life of the bullet leaves the same trail.
    for (const frame of [0, 260, 25]) await user.goTo(frame);
    await sees(user, (now) => Math.abs(now.trail - trail) < 0.2 * trail);
    for (const overlay of ["Trails", "Forces", "Sensors"]) await user.press(overlay);
    await sees(user, (now) => now.trail === 0 && now.arrow === 0 && now.blue < blue);
    await user.choose("Project or example", "Door");
    await shows(user.log, /Names on the list: 2/);
  }, small));

const SIGN = `default {
    state_entry() { llSetLinkColor(2, <1, 0, 1>, ALL_SIDES); llSetText("<i>Hover</i>", <1, 1, 1>, 1); }
    touch_start(integer n) { llSay(0, "link " + (string)llDetectedLinkNumber(0) + " face " + (string)llDetectedTouchFace(0)); }
}`;

test("prims show their looks, and a click touches the right prim and face", () =>
  visit(async (user) => {
    const { page, picture, log } = user;
    await user.start({
      "sign.lsl": SIGN,
      "main.scene":
        'object Post script="sign.lsl"\nprim Board in=Post pos=<0, 0, 2> size=<2, 2, 2>',
    });
    await user.press("2 Board");
    await user.press("Follow the selection");
    await sees(user, ({ magenta }) => magenta > 1000);
    await shows(user.region("World"), /<i>Hover<\/i>/);
    // The camera starts to the south, where a box has face 1. Face 2 is to the east.
    await picture.click();
    await shows(log, /link 2 face 1/);
    for (let turn = 0; turn < 7; turn++) await page.keyboard.press("l");
    await eventually(async () => {
      await picture.click();
      assert.match(await log.innerText(), /link 2 face 2/);
    });

    const box = (await colours(user)).magenta;
    await user.enter(
      "REPL",
      "do llSetLinkPrimitiveParamsFast(2, [PRIM_TYPE, PRIM_TYPE_SPHERE, 0, <0, 1, 0>, 0.0, ZERO_VECTOR, <0, 1, 0>])",
    );
    await sees(user, ({ magenta }) => magenta > 0.4 * box && magenta < 0.8 * box);
    const ball = (await colours(user)).magenta;
    await user.press("Zoom out");
    await sees(user, ({ magenta }) => magenta > 0 && magenta < 0.7 * ball);
    await user.enter("REPL", "move Post pos=<60, 60, 25.25>");
    await shows(user.field("Facts"), /<60, 60,/);
    await sees(user, ({ magenta }) => magenta > 0.4 * ball);
    await user.enter(
      "REPL",
      'do llSetLinkAlpha(2, 0.3, ALL_SIDES); llSetText("", ZERO_VECTOR, 0);',
    );
    await sees(user, ({ magenta }) => magenta === 0);
    await lacks(user.region("World"), /Hover/);
    await user.enter("REPL", "water 25.1");
    await sees(user, ({ green }) => green < 500);
    await user.enter("REPL", "slope 0 0.5 through=<60, 60, 25>");
    await sees(user, ({ green }) => green > 5000);
  }, small));

test("an avatar is selected by a click, and faces one way, as a drag round it shows", () =>
  visit(async (user) => {
    const { page, picture } = user;
    await user.start({
      "main.scene": "avatar Owner pos=<128, 128, 26> rot=<0, 0, 0.7071, 0.7071>",
    });
    await user.choose("Selected thing", "Nothing selected");
    await shows(user.region("World"), /Owner\s+stand/);
    await picture.click({ button: "right" });
    await shows(user.field("Facts"), /Rotation\s+<0, 0, 0.707, 0.707>/);
    // It faces north, away from the camera. A drag of the picture's height is a whole turn.
    await user.press("Zoom in");
    await sees(user, ({ visor, green }) => visor === 0 && green > 0);
    const { x, y, height } = (await picture.boundingBox())!;
    await page.mouse.move(x + 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 20 + height / 2, y + height / 2);
    await page.mouse.up();
    await sees(user, ({ visor }) => visor > 5);
  }, small));
