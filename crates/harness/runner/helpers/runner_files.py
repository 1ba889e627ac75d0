"""Gives a Python program a stand-in for the whole disk, in its working folder.

There, `/home/kim/out.txt` is `WORK/home/kim/out.txt`. A folder appears, empty, when the program
asks for it. Source files and libraries are read where they are, and any other file is missing.

All of Python's library reaches files through the few primitives below, which are wrapped. An audit
hook could only refuse a path, and it would halve the speed of `copy.deepcopy`.
"""

from __future__ import annotations

import builtins
import contextlib
import io
import os
import sys
from stat import S_ISDIR
from weakref import WeakSet

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from types import FrameType
    from typing import IO, Any

WORK = os.path.realpath(os.getcwd())
DESK = os.path.dirname(WORK)
SCRIPT = os.path.join(os.path.dirname(__file__), "runner_solution.py")
OWN_PATH = os.path.abspath(sys.argv[1])
LIBRARY = (os.path.dirname(os.__file__) + os.sep, os.path.dirname(SCRIPT) + os.sep)
DEVICES = ("/dev/", "/proc/", "/sys/", "/etc/", "\\\\.\\")
# The primitives that take paths, by module. What `MAKERS` are given need not be there yet.
MAKERS = {"mkdir", "link", "symlink", "rename", "replace", "CopyFile2"}
PRIMITIVES = {
    "os": "access chdir chmod chown getxattr link listdir listxattr lstat mkdir open remove rename "
    "replace rmdir scandir setxattr stat symlink truncate unlink utime",
    "os.path": "exists isdir isfile",
    "_sqlite3": "connect",
    "_winapi": "CopyFile2",
}

real_open, real_os_open, real_access, real_mkdir = open, os.open, os.access, os.mkdir
real_stat, real_chdir = os.stat, os.chdir
# Held weakly, as a program may count on a file's being closed when it is dropped.
opened: WeakSet[IO[Any]] = WeakSet()
# The folders that have appeared in this run. One that the program removes stays away.
appeared: set[str] = set()


def is_library(path: str) -> bool:
    return path.startswith(LIBRARY) or "-packages" in path


def on_disk(path: str) -> str:
    """The whole path that `path` stands in for, or else its own."""
    path = os.path.abspath(path)
    if os.path.normcase(path + os.sep).startswith(os.path.normcase(WORK + os.sep)):
        return os.path.splitdrive(OWN_PATH)[0] + (path[len(WORK) :] or os.sep)
    return path


def stand_in(real: str) -> str:
    return WORK + os.path.splitdrive(real)[1]


def let_appear(real: str) -> None:
    """Makes the stand-ins of the folders on the way to `real`, and its own if it is one."""
    if real not in appeared and real != os.path.dirname(real):
        let_appear(os.path.dirname(real))
        with contextlib.suppress(OSError, ValueError):
            if S_ISDIR(real_stat(real).st_mode):
                appeared.add(real)
                real_mkdir(stand_in(real))


def placed(path: Any, is_read: bool = False, is_new: bool = False) -> Any:
    """What the system is given in place of `path`."""
    if not isinstance(path, (str, bytes, os.PathLike)):
        return path
    name = os.fsdecode(path)
    real = on_disk(name)
    is_code = is_read and (real.endswith(".py") or is_library(real))
    if real.startswith(DEVICES):
        return path
    if is_code and real_access(real, os.F_OK) and not real_access(stand_in(real), os.F_OK):
        return real
    let_appear(os.path.dirname(real) if is_new else real)
    if os.path.abspath(name) == stand_in(real):
        return path
    return os.fsencode(stand_in(real)) if isinstance(path, bytes) else stand_in(real)


def logged(file: Any, mode: str) -> Any:
    """Places a file that is being opened. src/source/files.rs describes the log."""
    if file == "/dev/stdin":  # The judge has it, though Windows does not.
        return os.dup(0)
    file = placed(file, is_read="r" in mode and "+" not in mode, is_new=True)
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != SCRIPT:
        frame = frame.f_back
    path = "" if isinstance(file, int) else os.path.abspath(os.fsdecode(file))
    if frame and path.startswith(WORK):
        with real_open(os.path.join(DESK, "opened"), "a", -1, "utf-8", "replace") as log:
            log.write(f"{'r' if 'r' in mode else 'w'} {frame.f_lineno} {path[len(WORK) + 1 :]}\n")
        if "r" not in mode:
            os.makedirs(os.path.dirname(path), exist_ok=True)
    return file


def tracked(stream: IO[Any]) -> IO[Any]:
    """Has a stream end with the run, so that it cannot close a later run's descriptor."""
    opened.add(stream)
    return stream


class Open:
    """Unlike a function, it does not become a method of a class that keeps it."""

    def __call__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        return tracked(real_open(logged(file, mode), mode, *args, **options))


class FileIO(io.FileIO):
    def __init__(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> None:
        super().__init__(logged(file, mode), mode, *args, **options)
        tracked(self)


class Primitive:
    """Places a function's paths, which are its only text in the first two places."""

    def __init__(self, function: Any, name: str) -> None:
        self.function = function
        self.kind = {"is_read": name in {"exists", "isfile", "stat"}, "is_new": name in MAKERS}

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        for name in options.keys() & {"path", "src", "dst", "database"}:
            options[name] = placed(options[name], **self.kind)
        paths = [placed(path, **self.kind) for path in args[:2]]
        return self.function(*paths, *args[2:], **options)


def install() -> None:
    vars(builtins)["open"] = vars(io)["open"] = Open()
    vars(io)["FileIO"] = FileIO
    for module, names in PRIMITIVES.items():
        with contextlib.suppress(ImportError):
            members = vars(__import__(module, fromlist=["*"]))
            for name in members.keys() & set(names.split()):
                members[name] = Primitive(members[name], name)
    find_modules = sys.path_hooks[-1]
    sys.path_hooks[-1] = lambda folder: find_modules(on_disk(folder))


def go_home() -> str:
    """Starts a run in the stand-in of the program's folder, and gives its path there."""
    appeared.clear()
    home = stand_in(os.path.dirname(OWN_PATH))
    if not real_access(home, os.F_OK):
        os.makedirs(home)
    real_chdir(home)
    return stand_in(OWN_PATH)
