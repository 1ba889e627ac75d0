"""Writes to dist/ a wheel of each binary, and a plain archive of them all.

The files are for this system, or for the Rust target that is given as the one argument.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
WORK = ROOT / "target" / "dist"
BINARIES = ["grid-puzzles", "castle-defense", "turret-destruction"]
OWN_LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"]
OTHERS_LICENCES = "LICENSE-THIRD-PARTY"
TOOLS = ["maturin==1.16.0", "ziglang==0.15.2; sys_platform == 'linux'"]
# Zig links against glibc 2.17, of CentOS 7, whichever this system has.
FOR_OLD_LINUX = ["--zig", "--compatibility", "manylinux2014"]
# Libraries that come with a compiler, and not with Windows.
EXTRA_DLL = re.compile(rb"(vcruntime|msvcp|libgcc|libwinpthread|libstdc)[\w+-]*\.dll", re.I)


def output_of(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def install_tools() -> Path:
    """Puts maturin in a virtual environment of its own, and gives the folder of its commands."""
    home = WORK / "tools"
    commands = home / ("Scripts" if os.name == "nt" else "bin")
    if not commands.exists():
        venv.create(home, with_pip=True)
    pip = [str(commands / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", *TOOLS], check=True)
    return commands


def linked_crates(target: str) -> list[dict[str, Any]]:
    """What cargo knows of each crate that goes into the binaries, the workspace's own included."""
    tree = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    lines = output_of(*tree, f"--target={target}", *(f"--package={name}" for name in BINARIES))
    linked = {tuple(line.split()[:2]) for line in lines.splitlines()}
    metadata = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target]
    crates = json.loads(output_of(*metadata))["packages"]
    return [crate for crate in crates if (crate["name"], f"v{crate['version']}") in linked]


def others_licences(crates: list[dict[str, Any]]) -> str:
    """The licence texts of the crates that are not ours, each once, under its crates."""
    crates_by_text: dict[str, list[str]] = {}
    for crate in crates:
        if crate["source"] is None:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        files = [file for file in files if re.match("licen[cs]e|copying|notice", file.name, re.I)]
        texts = [file.read_text("utf-8", "replace").strip() for file in files if file.is_file()]
        if not texts:
            print(f"note: {crate['name']} ships no licence text, so only its licence is named")
            texts = [f"{crate['license']}: see {crate['repository']}"]
        for text in texts:
            crates_by_text.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    sections = [f"=== {', '.join(names)} ===\n\n{text}\n" for text, names in crates_by_text.items()]
    return "\n".join(
        ["These programs contain Rust's standard library (MIT OR Apache-2.0), and:\n", *sections]
    )


def build_wheel(name: str, target: str, tools: Path, licences: list[Path]) -> Path:
    """Runs maturin in a folder that has the licence texts, as it takes them from nowhere else."""
    project = WORK / "stage" / name
    project.mkdir()
    for licence in licences:
        shutil.copy(licence, project)
    (project / "pyproject.toml").write_text(
        f"""
        [build-system]
        requires = ["maturin>=1,<2"]
        build-backend = "maturin"

        [project]
        name = "{name}"
        dynamic = ["version", "description", "keywords", "license"]
        license-files = ["LICENSE-*"]

        [tool.maturin]
        bindings = "bin"
        manifest-path = {json.dumps(str(ROOT / "crates" / name / "Cargo.toml"))}
        """,
        "utf-8",
    )
    environment = {**os.environ, "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    options = ["--release", "--locked", "--strip", f"--target={target}", "--out=."]
    if target.endswith("linux-gnu"):
        options += FOR_OLD_LINUX
    elif target.endswith("windows-msvc"):
        # Without this, the binary needs Visual C++'s runtime to be installed.
        environment["RUSTFLAGS"] = "-C target-feature=+crt-static"
    subprocess.run(
        [str(tools / "maturin"), "build", *options], cwd=project, env=environment, check=True
    )
    (wheel,) = project.glob("*.whl")
    return Path(shutil.copy(wheel, DIST))


def extract_binary(wheel: Path, folder: Path) -> None:
    """Takes the binary out of its wheel, so that the archive has the very same."""
    with zipfile.ZipFile(wheel) as contents:
        (name,) = [name for name in contents.namelist() if ".data/scripts/" in name]
        code = contents.read(name)
    if library := EXTRA_DLL.search(code):
        sys.exit(f"{wheel.name} needs {library[0].decode()}, which Windows does not have")
    binary = folder / Path(name).name
    binary.write_bytes(code)
    binary.chmod(0o755)


def main() -> None:
    target = sys.argv[1] if sys.argv[1:] else output_of("rustc", "--print=host-tuple").strip()
    tools, crates = install_tools(), linked_crates(target)
    version = next(crate["version"] for crate in crates if crate["name"] in BINARIES)
    shutil.rmtree(WORK / "stage", ignore_errors=True)
    folder = WORK / "stage" / f"grid-puzzles-{version}-{target}"
    folder.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)

    for name in OWN_LICENCES:
        shutil.copy(ROOT / name, folder)
    (folder / OTHERS_LICENCES).write_text(others_licences(crates), "utf-8")
    licences = list(folder.iterdir())
    wheels = [build_wheel(name, target, tools, licences) for name in BINARIES]
    for wheel in wheels:
        extract_binary(wheel, folder)
    kind = "zip" if "windows" in target else "gztar"
    archive = shutil.make_archive(str(DIST / folder.name), kind, folder.parent, folder.name)
    for file in [*wheels, Path(archive)]:
        print(file.relative_to(ROOT))


if __name__ == "__main__":
    main()
