/** Other people's scripts, which are not part of the project. Each test is skipped without its own. */
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { folderOf, shows, visit } from "./browser.js";

const shared = resolve("../..", process.env.LSLSIM_SHARED ?? "../shared");
const bullet = join(shared, "scenes/homing-bullet.lsl");
const avsitter = process.env.AVSITTER ?? "";

test(
  "the original bullet, pasted in as it is, flies and hits",
  { skip: !existsSync(bullet) && `there is no ${bullet}` },
  () =>
    visit(async (user) => {
      await user.press("Project");
      await user.press("New project");
      await user.paste(readFileSync(bullet, "utf8"));
      await user.editor.press("Control+Enter");
      await user.choose("Speed", "4×");
      await shows(user.log, /Bullet collides with Enemy/);
    }),
);

test(
  "a dropped AVsitter folder can be sat on, and its menu used",
  { skip: !avsitter && "AVSITTER does not name a checkout of AVsitter" },
  () =>
    visit(async (user) => {
      const script = (name: string) => readFileSync(join(avsitter, "AVsitter2", name));
      await user.drop(
        folderOf("Sofa", {
          "[AV]sitA.lsl": script("[AV]sitA.lsl"),
          "[AV]sitB.lsl": script("[AV]sitB.lsl"),
          AVpos:
            "POSE Relax|relax\nPOSE Read|read\n{Relax}<0,0,0.6><0,0,0>\n{Read}<0,0,0.7><0,0,0>\n",
          "relax.anim": "",
          "read.anim": "",
        }),
      );
      // AVsitter ignores a sitter until its scripts have shared their settings, just after this.
      await shows(user.log, /2 Items Ready/);
      await user.waitUntil(2);
      await user.press("Sit");
      await shows(user.log, /start relax/);
      await user.press("Read");
      await user.choose("Selected thing", "Owner");
      await shows(user.field("Facts"), /Pose\s+read/);
    }),
);
