/** Editing, and getting work in and out. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";

import { eventually, folderOf, lacks, origin, shows, visit } from "./browser.js";

const saying = (text: string) => `default { state_entry() { llOwnerSay("${text}"); } }`;

test("the editor highlights and checks scripts and scenes", () =>
  visit(async (user) => {
    const { editor } = user;
    const colourOf = (word: string) =>
      editor
        .getByText(word, { exact: true })
        .first()
        .evaluate((it) => getComputedStyle(it).color);
    const colours = await Promise.all(["float", "return", "llVecDist", "0.2"].map(colourOf));
    assert.equal(new Set(colours).size, 4);
    await shows(user.region("Code"), /No problems\s+Memory: [\d,]+ of 65,536 bytes/);

    await user.hover("llVecDist", /float llVecDist\(vector.*No delay/s);

    await user.paste('default { state_entry() { llSay(0, "😀" + missing); } }');
    await shows(user.field("Problems"), /error .*missing/);
    await shows(editor.locator(".cm-lintRange-error"), /^missing$/);

    await user.field("Files").getByTitle("homing-bullet.scene").click();
    assert.notEqual(await colourOf("avatar"), await colourOf("pos"));
    await user.paste("avatar Ann\njuggle Ann");
    await shows(user.field("Problems"), /juggle.* homing-bullet.scene:2/s);
  }));

test("the editor knows a script's own names, and those that it includes", () =>
  visit(async (user) => {
    const { page, editor } = user;
    await user.start({
      "main.lsl": '#include "words.lsl"\ndefault { timer() { integer volume = twice(1);\n} }',
      "words.lsl": "// Doubles <b>it</b>.\ninteger twice(integer n) { return 2 * n; }",
    });
    await shows(user.field("Problems"), /warning .*volume/);
    await user.hover("twice", /integer twice\(integer n\)\s+Doubles <b>it<\/b>/);

    await editor.press("Control+End");
    await editor.press("Home");
    await user.complete("llSetPrimitivePar", "llSetPrimitiveParams");
    await user.complete("([PRIM_GL", "PRIM_GLOW");
    await user.complete(", vol", "volume");
    await shows(editor, /llSetPrimitiveParams\(\[PRIM_GLOW, volume\]\)/);
    await page.keyboard.type(", ");
    await shows(page.getByRole("tooltip").locator("mark"), /^float /);

    await user.press("New file");
    await user.enter("The file's name", "try.scene");
    await user.paste("avatar Annabel\n");
    await user.complete("tou", "touch");
    await user.complete(" Ann", "Annabel");
    await user.hover("touch", /^touch PRIM/);
  }));

test("work survives a reload, and a link carries it without replacing any", () =>
  visit(async (user) => {
    const { page, editor } = user;
    const editAndReload = async (text: string) => {
      await user.paste(saying(text));
      await shows(editor, new RegExp(text));
      await page.getByText("Saved in this browser").waitFor();
      await page.reload();
    };
    await user.press("Project");
    await user.press("New project");
    await user.paste(saying("first draft"));
    await user.press("Copy a link");
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await eventually(async () => assert.ok((await clipboard()).startsWith(origin)));
    const link = await clipboard();
    await editAndReload("second draft");
    await shows(user.log, /second draft/);

    await page.goto(link);
    await shows(user.log, /first draft/);
    await editAndReload("a reader's change");
    await shows(editor, /a reader's change/);
    await user.choose("Project or example", "Untitled");
    await shows(editor, /second draft/);

    await page.goto(`${origin}#zip=AAAA`);
    await shows(page.getByRole("alert"), /damaged/);
    await shows(editor, /second draft/);
  }));

test("files and folders come in, and go out as they came", () =>
  visit(async (user) => {
    const { page } = user;
    const picture = Uint8Array.of(0x89, 0, 0xff, 0x50);
    const script = '#include "lib/word.lsl"\r\ndefault { state_entry() { llOwnerSay(WORD); } }';
    const folder = folderOf("kit", {
      "main.lsl": script,
      "lib/word.lsl": '#define WORD "日本"',
      "skin.png": picture,
    });
    await user.pick("Open a folder…", folder);
    await shows(user.log, /日本/);
    await shows(user.field("Files"), /main.lsl\s+\d+\.\d KiB/);

    await user.pick("Open files…", join(folderOf("loose", { "a.lsl": saying("extra") }), "a.lsl"));
    await shows(user.editor, /extra/);
    await user.choose("Go to a file", "kit/skin.png");
    await shows(user.editor, /not Unicode text/);
    await user.choose("Go to a file", "kit/a.lsl");
    await user.press("File");
    await user.press("Rename this file…");
    await user.enter("The file's name", "extra.lsl");
    await shows(user.field("Files"), /extra/);
    await user.press("File");
    assert.equal(readFileSync(await user.download("Download this file"), "utf8"), saying("extra"));
    await user.press("Project");
    const archive = await user.download("Download as ZIP");
    const files = unzipSync(readFileSync(archive));
    assert.deepEqual(new Uint8Array(files["kit/skin.png"] ?? []), picture);
    assert.equal(strFromU8(files["kit/main.lsl"] ?? picture), script);

    await user.press("File");
    await user.press("Delete this file…");
    await user.press("Delete");
    await lacks(user.field("Files"), /extra/);
    await user.drop(archive);
    await shows(user.field("Files"), /extra/);
    await user.drop(join(folderOf("bad", { "cut.zip": "PK" }), "cut.zip"));
    await shows(page.getByRole("alert"), /cut.zip.* cannot be unpacked/);
  }));
