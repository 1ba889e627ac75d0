"""Runs a Python program once for each order, as if in a new interpreter.

src/source/host.rs describes the orders and the marks. The argument is the author's own file.
With `once` after it, the program is run on the standard streams instead.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import os
import sys
import types

import runner_files
from runner_files import DESK, SCRIPT, opened, real_open, real_os_open, tracked

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from typing import Any

    from runner_probe import Probe

MARK = b"\0end of run\0"
HOST_FRAMES = 4  # How deep the stack is when the program starts.
RECURSION_LIMIT = sys.getrecursionlimit() + HOST_FRAMES
TRACEBACK_FRAMES = 1000  # Python 3.13 would print all of a runaway recursion, for many seconds.


def connect(outputs: tuple[int, int]) -> None:
    """Gives the program new standard streams, whatever the last run did to them."""
    for number, output in enumerate(outputs, start=1):
        os.dup2(output, number)
    descriptor = real_os_open(os.path.join(DESK, "input"), os.O_RDONLY | getattr(os, "O_BINARY", 0))
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = ("r", -1) if name == "stdin" else ("w", 1)
        stream = tracked(real_open(number, mode, buffering, "utf-8", closefd=False))
        vars(sys).update({name: stream, f"__{name}__": stream})


def without_helpers(trace: types.TracebackType | None) -> types.TracebackType | None:
    """Cuts off the host's frame at the start of a traceback, and the hook's at its end."""
    first = last = trace and trace.tb_next
    while last and last.tb_next:
        if last.tb_next.tb_frame.f_globals is vars(runner_files):
            last.tb_next = None
        last = last.tb_next
    return first


def execute(code: types.CodeType, module: types.ModuleType, probe: Probe | None) -> int:
    """Runs the program's main thread, and gives its exit status."""
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = without_helpers(error.__traceback__)
        sys.__excepthook__(type(error), error.with_traceback(trace), trace)
        if probe:
            probe.fail(trace)
        return 1
    return 0


def wind_down() -> bool:
    """Does what Python does at exit. Tells whether no thread of the program is left."""
    threading = sys.modules.get("threading")

    def others() -> list[Any]:
        threads = threading.enumerate() if threading else []
        return [thread for thread in threads if threading and thread is not threading.main_thread()]

    while awaited := [thread for thread in others() if not thread.daemon]:
        awaited[0].join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in [sys.stdout, sys.stderr]:
        with contextlib.suppress(Exception):
            stream.flush()
    return not others()


def start_probe(order: str, module: types.ModuleType) -> Probe | None:
    """Loads the probe only if the order needs it."""
    if order == "run":
        return None
    from runner_probe import Probe

    findings = real_open(os.path.join(DESK, "findings"), "a", 1, "utf-8", newline="\n")
    return Probe(order, module, SCRIPT, tracked(findings))


def forget_own_modules(imported: set[str]) -> None:
    """Unloads the author's modules, so that they too start afresh."""

    def is_own(name: str) -> bool:
        top = sys.modules.get(name.partition(".")[0])
        places = getattr(top, "__path__", None) or [getattr(top, "__file__", None)]
        return any(place and not runner_files.is_library(place) for place in places)

    for name in [name for name in imported if is_own(name)]:
        del sys.modules[name]


def run(code: types.CodeType, order: str) -> int:
    """Runs the program in a new module, and undoes its changes to the interpreter."""
    saved = [(vars(shared), dict(vars(shared))) for shared in (sys, builtins)]
    modules = set(sys.modules)
    sys.path = list(sys.path)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = runner_files.go_home()
    sys.argv = [module.__file__]
    probe = start_probe(order, module)
    status = execute(code, module, probe)
    is_alone = wind_down()
    if probe:
        with contextlib.suppress(Exception):  # The probe's trouble is not the program's.
            probe.finish()
    if is_alone:
        vars(module).clear()
    for names, before in saved:
        names.update(before)
        for added in names.keys() - before.keys():
            del names[added]
    forget_own_modules(sys.modules.keys() - modules)
    sys.setrecursionlimit(RECURSION_LIMIT)
    runner_files.real_chdir(runner_files.WORK)
    while opened:
        with contextlib.suppress(Exception):
            opened.pop().close()
    if not is_alone:
        os._exit(status)
    return status


def main() -> None:
    """Compiles the program, and serves orders until there are no more."""
    with real_open(SCRIPT, "rb") as source:
        try:
            code = compile(source.read(), SCRIPT, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            sys.__excepthook__(type(error), error.with_traceback(None), None)
            sys.exit(1)
    runner_files.install()
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.tracebacklimit = TRACEBACK_FRAMES
    if sys.argv[2:] == ["once"]:
        os._exit(run(code, "run"))
    orders = real_open(os.dup(0), encoding="utf-8")
    stdout, stderr = os.dup(1), os.dup(2)
    status = 0
    while True:
        os.write(stderr, MARK)
        os.write(stdout, (status % 2**32).to_bytes(4, "big") + MARK)
        order = orders.readline().strip()
        if not order:
            return
        connect((stdout, stderr))
        status = run(code, order)


if __name__ == "__main__":
    host = sys.modules["__main__"]  # Keeps this module alive when the program takes its name.
    main()
