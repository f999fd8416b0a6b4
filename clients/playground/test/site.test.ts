/** The tests of the page. They run in one process, so as to share a browser. */
import "./world.js";
import "./editor.js";
import "./avatar.js";
import "./time.js";
import "./layout.js";
import "./products.js";
