"""The hook for the files that a Python program opens. src/source/files.rs describes it."""

from __future__ import annotations

import builtins
import io
import os
import sys
from stat import S_ISDIR
from weakref import WeakSet

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from types import FrameType
    from typing import IO, Any

WORK = os.getcwd()
LOG, INPUT = (os.path.join(os.path.dirname(WORK), name) for name in ["opened", "own-input"])
HELPERS = os.path.dirname(__file__)
SCRIPT = os.path.join(HELPERS, "runner_solution.py")
LIBRARY = (os.path.dirname(os.__file__) + os.sep, HELPERS + os.sep, "<")
# These modules touch files on their caller's behalf.
GO_BETWEENS = {__name__, "codecs", "fileinput", "genericpath", "logging", "os", "pathlib", "shutil"}
WINDOWS_DEVICES = {"CON", "CONIN$", "CONOUT$", "NUL"}
# The other functions that are given the working folder's files, and how many paths each takes.
PATH_COUNTS = [
    (os, ["access", "mkdir", "open", "remove", "stat", "unlink"], 1),
    (os, ["rename", "replace"], 2),
    (os.path, ["exists", "isfile"], 1),
]

real_open, real_access, real_stat = open, os.access, os.stat
# Held weakly, as a program may count on a file's being closed when it is dropped.
opened: WeakSet[IO[Any]] = WeakSet()


def is_own(source_file: str) -> bool:
    """Whether some code is the author's, and no library's."""
    is_library = source_file.startswith(LIBRARY) or "-packages" in source_file
    return source_file == SCRIPT or not is_library


def own_line() -> int:
    """The program's line that led here, or 0 if a library acts for itself."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in GO_BETWEENS:
        frame = frame.f_back
    if not frame or not is_own(frame.f_code.co_filename):
        return 0
    while frame and frame.f_code.co_filename != SCRIPT:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def moved(file: Any) -> str | None:
    """Where a file of the program's own is kept. Devices, folders and source files stay."""
    if not isinstance(file, (str, bytes, os.PathLike)) or not own_line():
        return None
    path = os.fsdecode(file)
    is_device = path.startswith(("/dev/", "/proc/")) or path.upper() in WINDOWS_DEVICES
    if is_device or path.endswith(".py") or is_folder(path):
        return None
    return os.path.join(WORK, path.replace("\\", "/").rpartition("/")[2])


def is_folder(path: str) -> bool:
    try:
        return S_ISDIR(real_stat(path).st_mode)
    except (OSError, ValueError):
        return False


def tracked_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    """Opens a file that ends with the run, so that it cannot close a later run's stream."""
    if file == "/dev/stdin":  # The judge has it, though Windows does not.
        file = os.dup(0)
    elif place := moved(file):
        file, writes = place, "r" not in mode
        options.pop("opener", None)  # That of an older pathlib would ignore the new name.
        with real_open(LOG, "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{'w' if writes else 'r'} {own_line()} {os.path.basename(place)}\n")
        if not writes and not real_access(place, os.F_OK) and real_access(INPUT, os.F_OK):
            file = INPUT
    stream: IO[Any] = real_open(file, mode, *args, **options)
    opened.add(stream)
    return stream


class Hook:
    """Moves a function's first few paths. Unlike a function, it does not become a method."""

    def __init__(self, function: Any, path_count: int) -> None:
        self.function, self.path_count = function, path_count

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        paths = [moved(path) or path for path in args[: self.path_count]]
        return self.function(*paths, *args[self.path_count :], **options)


def install() -> None:
    vars(builtins)["open"] = vars(io)["open"] = Hook(tracked_open, 0)
    for module, names, path_count in PATH_COUNTS:
        for name in names:
            setattr(module, name, Hook(getattr(module, name), path_count))
