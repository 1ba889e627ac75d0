// The tests share one process, and so one of each browser.
import "./tests/scenes.js";
import "./tests/pieces.js";
import "./tests/controls.js";
import "./tests/sizes.js";
import "./tests/readable.js";
import "./tests/reports.js";
import "./tests/findings.js";
import "./tests/sides.js";
import "./tests/turns.js";
