// Builds and runs the puzzles' binaries, in a scratch folder.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const dir = mkdtempSync(join(tmpdir(), "replay-"));
after(() => rmSync(dir, { recursive: true }));

const options = { encoding: "utf8", maxBuffer: 1 << 26 };
const built = execFileSync(
  "cargo",
  ["test", "-q", "--workspace", "--test=cli", "--no-run", "--message-format=json"],
  options,
);
const artifacts = built
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const binary = (name) =>
  artifacts.find(({ target, executable }) => executable && target.name === name).executable;

/** The exit status and outputs of a run. It speaks English unless `args` has `--lang`. */
function run(puzzle, args) {
  return spawnSync(binary(puzzle), args, {
    ...options,
    cwd: dir,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
}

export function trace({ puzzle, input }, args, name = "case.txt") {
  writeFileSync(join(dir, name), input);
  const { status, stdout, stderr } = run(puzzle, ["trace", name, ...args]);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

export const traceJson = (game, ...args) => JSON.parse(trace(game, ["--format=json", ...args]));

/** A check with so much time that a busy machine changes nothing. */
const PATIENT = ["--budget=6000", "--timeout=600"];

/**
 * A function that gives the page and the JSON of one check, which it runs only the first time.
 * The program is the Python `source`, unless `args` ends with a command.
 */
export function checked(puzzle, { source, args = [] }) {
  let result;
  const check = () => {
    if (source) writeFileSync(join(dir, "main.py"), source);
    const flags = ["--json", "--html=report.html", ...PATIENT, ...args];
    const { status, stdout, stderr } = run(
      puzzle,
      ["check", ...flags, source ? "main.py" : []].flat(),
    );
    if (status > 1) throw new Error(stderr);
    return { html: readFileSync(join(dir, "report.html"), "utf8"), ...JSON.parse(stdout) };
  };
  return () => (result ??= check());
}

function game(puzzle, rows, cols, third, cell) {
  const cells = Array.from({ length: rows * cols }, (_, i) => cell(Math.floor(i / cols), i % cols));
  return { puzzle, input: `${rows} ${cols} ${third}\n${cells.join(" ")}\n` };
}
export const turret = (...shape) => game("turret-destruction", ...shape);
export const castle = (...shape) => game("castle-defense", ...shape);

/** A bomb, a short laser, a laser that wraps; and breaks from turn 5 to the end at turn 8. */
export const TURRET = {
  puzzle: "turret-destruction",
  input: "4 5 9\n5 0 0 9 30\n0 0 0 30 0\n0 0 5 0 0\n0 0 0 0 0\n",
};
/** A tie, a shared target and an escape. */
export const CASTLE = {
  puzzle: "castle-defense",
  input: "3 5 2\n1 0 1 0 1\n1 1 1 1 1\n0 1 0 0 0\n",
};
/** The judge's largest board, with four-digit powers, for all of 1,000 turns. */
export const LONG = turret(10, 10, 1000, (row, col) => {
  const index = 10 * row + col;
  return index % 9 === 0 ? 0 : 1000 + ((index ** 2 * 31) % 4000);
});
export const WIDE_CASTLE = castle(15, 15, 5, (row, col) => Number((row * 7 + col * col) % 3 === 0));
