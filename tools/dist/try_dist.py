"""Uses the files in dist/ as a learner would, on the system of the Python that runs this.

It installs each wheel by its path in a new virtual environment, and unpacks the archive. Then it
solves, traces and checks with each binary, with nothing on the path but that environment.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from dist import BINARIES, DIST, OTHERS_LICENCES, OWN_LICENCES, ROOT

ARCHIVE = {"win32": "*-windows-*.zip", "darwin": "*-darwin.tar.gz", "linux": "*-linux-*.tar.gz"}
WHEEL = {"win32": "*-win*.whl", "darwin": "*-macosx_*.whl", "linux": "*linux*.whl"}
# In each puzzle's right program: some code, what makes it wrong, and the rule that this breaks.
MISTAKES = {
    "castle-defense": ("distance, c, r", "distance, -c, r", "leftmost"),
    "turret-destruction": ("if (r, c) != attacker:", "if True:", "bomb-spares-attacker"),
}
# The check ends when it is done, so this only keeps a slow machine from cutting it short.
PATIENCE = ["--budget=600", "--timeout=60"]


def run(command: list[str | Path], status: int = 0) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode != status:
        sys.exit(f"{command}: exit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def newest(pattern: str) -> Path:
    files = list(DIST.glob(pattern)) or sys.exit(f"dist/ has no {pattern}; run `just dist`")
    return max(files, key=os.path.getmtime)


def expect_licences(folder: Path) -> None:
    for name in [*OWN_LICENCES, OTHERS_LICENCES]:
        (file,) = folder.rglob(name)
        assert "License" in file.read_text("utf-8") or "Permission" in file.read_text("utf-8"), file


def use(puzzle: str, binary: list[str | Path]) -> None:
    sample = ROOT / "fixtures" / puzzle / "sample-1.in"
    answer = int(sample.with_suffix(".out").read_text())
    assert int(run([*binary, sample])) == answer
    assert json.loads(run([*binary, "trace", sample, "--format=json"]))["answer"] == answer
    assert "</html>" in run([*binary, "trace", sample, "--format=html"])

    right = (ROOT / "crates" / puzzle / "tests" / "programs" / "main.py").read_text("utf-8")
    code, mistake, rule = MISTAKES[puzzle]
    check: list[str | Path] = [*binary, "check", "main.py", "--json", *PATIENCE]
    Path("main.py").write_text(right, "utf-8")
    assert json.loads(run(check))["verdict"] == "no-difference"
    Path("main.py").write_text(right.replace(code, mistake), "utf-8")
    assert json.loads(run(check, status=1))["rule"] == rule


def try_in(folder: Path) -> None:
    home, unpacked = folder / "environment", folder / "archive"
    commands = home / ("Scripts" if os.name == "nt" else "bin")
    venv.create(home, with_pip=True)
    os.environ["PATH"] = str(commands)
    pip: list[str | Path] = [commands / "python", "-m", "pip", "--isolated", "install"]
    for name in BINARIES:
        run([*pip, newest(name.replace("-", "_") + WHEEL[sys.platform])])
    shutil.unpack_archive(newest(ARCHIVE[sys.platform]), unpacked)
    expect_licences(unpacked)

    for name in BINARIES:
        (record,) = home.rglob(f"{name.replace('-', '_')}-*.dist-info")
        expect_licences(record)
        installed = Path(shutil.which(name) or sys.exit(f"pip did not install {name}"))
        (plain,) = unpacked.glob(f"*/{name}*")
        assert plain.read_bytes() == installed.read_bytes() and os.access(plain, os.X_OK)
        if name in MISTAKES:
            use(name, [installed])
        else:
            use("castle-defense", [installed, "castle-defense"])
        print(f"{name} solves, traces and checks on {sys.platform}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="내 폴더 ") as scratch:
        os.chdir(scratch)
        try:
            try_in(Path(scratch))
        finally:
            os.chdir(ROOT)
