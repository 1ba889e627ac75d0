// Builds and runs the puzzles' binaries, in a scratch folder.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const dir = mkdtempSync(join(tmpdir(), "replay-"));
after(() => rmSync(dir, { recursive: true }));

const options = { encoding: "utf8", maxBuffer: 1 << 26 };
const built = execFileSync(
  "cargo",
  [
    "test",
    "-q",
    "--workspace",
    "--test=cli",
    "--test=puzzles",
    "--no-run",
    "--message-format=json",
  ],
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
  const [name, ...first] = puzzle.startsWith("toy-") ? [puzzle] : ["grid-puzzles", puzzle];
  return spawnSync(binary(name), [...first, ...args], {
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
 * The program is the Python `source`, as main.py, unless `args` ends with a command. One that `isRefused` gives
 * its standard error in place of JSON.
 */
export function checked(puzzle, { source, args = [], isRefused = false }) {
  let result;
  const check = () => {
    if (source) writeFileSync(join(dir, "main.py"), source);
    const file = args.includes("--") ? [] : ["main.py"];
    const flags = ["--json", "--html=report.html", ...PATIENT, ...args];
    const { status, stdout, stderr } = run(puzzle, ["check", ...flags, ...file]);
    if (status > 1 !== isRefused) throw new Error(stdout + stderr);
    const html = readFileSync(join(dir, "report.html"), "utf8");
    return isRefused ? { html, stderr } : { html, ...JSON.parse(stdout) };
  };
  return () => (result ??= check());
}

let reports;

/** The folder in which the test `turns` leaves the report on each mistake. It is run only the first time. */
function reportFolder() {
  const build = () => {
    execFileSync("cargo", ["test", "-q", "--workspace", "--test=puzzles", "turns::"], options);
    const metadata = execFileSync(
      "cargo",
      ["metadata", "--no-deps", "--format-version=1"],
      options,
    );
    return join(JSON.parse(metadata).target_directory, "tmp", "reports");
  };
  return (reports ??= build());
}

/** What the terminal and the page have for a program that makes a known mistake. */
export function report(puzzle, mistake) {
  const read = (kind) => readFileSync(join(reportFolder(), puzzle, `${mistake}.${kind}`), "utf8");
  return { mistake, terminal: read("txt"), html: read("html") };
}

export function reportsOf(puzzle) {
  const pages = readdirSync(join(reportFolder(), puzzle)).filter((file) => file.endsWith(".html"));
  return pages.map((file) => report(puzzle, file.replace(".html", "")));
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

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const lined = (puzzle, ...parts) => ({ puzzle, input: `${parts.flat(2).join(" ")}\n` });
/** The other puzzles' largest boards, with the most pieces and turns that the judge may ask for. */
export const LARGEST = {
  knights: lined(
    "royal-knight-duel",
    [40, 30, 100],
    times(40 * 40, (cell) => Number(cell % 7 === 0)),
    times(30, (knight) => [2 + 6 * Math.floor(knight / 6), 2 + 6 * (knight % 6), 5, 6, 100]),
    times(100, (order) => [1 + ((order * 11) % 30), order % 4]),
  ),
  rudolph: lined(
    "rudolph-rebellion",
    [50, 1000, 30, 1, 1, 40, 40],
    times(30, (santa) => [santa + 1, santa + 1, 1 + ((santa * 17) % 50)]),
  ),
  maze: lined(
    "maze-runner",
    [10, 10, 100],
    times(10 * 10, (cell) => (cell % 10 === 5 ? 9 : 0)),
    times(10, (person) => [person + 1, 1]),
    [10, 10],
  ),
  forest: lined(
    "magical-forest-exploration",
    [70, 70, 1000],
    times(1000, (golem) => [2 + ((golem * 29) % 68), golem % 4]),
  ),
};
