"""Looks inside a Python program. src/source/inspect/mod.rs describes the orders."""

from __future__ import annotations

import _thread
import contextlib
import pickle
import sys
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from numbers import Integral
from types import FrameType, ModuleType, TracebackType
from typing import IO, Any

STRIDE = 32
DEPTH = 3  # A row, a column and a field.
NUMBERS: Any = (int, float, Integral)  # NumPy's are Integral.
SAMPLE_SECONDS = 0.01


def fields(value: Any) -> dict[str, Any]:
    """The attributes of one of the program's own objects or classes."""
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ != "__main__":
        return {}
    names = [*getattr(value, "__dict__", ()), *getattr(owner, "__slots__", ())]
    return {name: getattr(value, name, None) for name in names if not name.startswith("__")}


def is_collection(value: Any) -> bool:
    return isinstance(value, Collection) and not isinstance(value, (str, bytes, range))


def leaves(value: Any, side: int, path: str = "", depth: int = 0) -> Iterator[tuple[str, int]]:
    """Each number in `value` that is not 0, with the way to it."""
    items: Any
    if isinstance(value, Mapping):
        items = value.items()
    elif is_collection(value):
        items = islice(enumerate(value), side if depth else side * STRIDE)
    else:
        items = fields(value).items()
    for key, item in items:
        step = "/".join(map(str, key)) if isinstance(key, tuple) else key
        if isinstance(item, NUMBERS):
            if 0 < abs(item) < 2**63:
                yield f"{path}/{step}", int(item)
        elif depth + 1 < DEPTH:
            yield from leaves(item, side, f"{path}/{step}", depth + 1)


def collections(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Any]]:
    """`value`, or the collections among its attributes, each with a dotted name."""
    if is_collection(value):
        yield name, value
    elif depth < 2:
        for field, inner in fields(value).items():
            yield from collections(f"{name}.{field}", inner, depth + 1)


def spelt(stack: Iterable[int]) -> str:
    """A stack as the findings have it, without a recursion's repeats."""
    return " ".join(map(str, dict.fromkeys(stack)))


class Probe:
    """Carries out one order. A variable's name is `function:variable.attribute`."""

    def __init__(self, order: str, module: ModuleType, file: str, findings: IO[str]) -> None:
        self.verb, side, name = [*order.split(), "", ""][:3]
        self.side = int(side or 0)
        self.function, _, self.variable = name.rpartition(":")
        self.module, self.file, self.findings = module, file, findings
        # The first call of each function. A frame that is held keeps its variables.
        self.frames: dict[str, FrameType] = {}
        self.lines: dict[FrameType, int] = {}
        self.fingerprint = b""
        self.is_over = False
        if self.verb == "line":
            _thread.start_new_thread(self.sample, ())
        elif self.verb != "read" or self.function:
            self.set_trace(self.on_call)

    def set_trace(self, function: Any) -> None:
        threading.settrace(function)
        sys.settrace(function)

    def write(self, label: str, table: Any) -> None:
        words = " ".join(f"{path}={number}" for path, number in leaves(table, self.side))
        self.findings.write(f"{label}\t{words}\n")

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.file:
            return None
        if not code.co_name.startswith("<"):
            self.frames.setdefault(f"{code.co_name}@{code.co_firstlineno}", frame)
        if self.verb == "read" and self.function in self.frames:
            self.set_trace(None)
        if self.verb != "watch":
            return None
        self.compare([], frame.f_back)
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: Any) -> Any:
        """Whatever has changed is the work of the line that this frame was at before."""
        self.compare([self.lines.pop(frame, frame.f_lineno)], frame.f_back)
        if event != "return":
            self.lines[frame] = frame.f_lineno
        return self.on_line

    def compare(self, lines: list[int], caller: FrameType | None) -> None:
        """Puts any change down to `lines`, and to the stack from `caller` outwards."""
        table = self.wanted()
        before = self.fingerprint
        try:  # Pickling is the quicker way to see that nothing has changed.
            self.fingerprint = pickle.dumps(table)
        except Exception:
            self.fingerprint = str(list(leaves(table, self.side))).encode()
        if self.fingerprint != before:
            self.write(spelt(lines + self.stack(caller)), table)

    def scope(self, function: str) -> Mapping[str, Any]:
        if not function:
            return vars(self.module)
        return self.frames[function].f_locals if function in self.frames else {}

    def wanted(self) -> Any:
        variable, *attributes = self.variable.split(".")
        value = self.scope(self.function).get(variable)
        for attribute in attributes:
            value = getattr(value, attribute, None)
        return value

    def stack(self, frame: FrameType | None) -> list[int]:
        """The lines of the program's frames, the innermost first."""
        lines: list[int] = []
        while frame:
            if frame.f_code.co_filename == self.file:
                lines.append(frame.f_lineno)
            frame = frame.f_back
        return lines

    def sample(self) -> None:
        """Keeps telling where the program is, as it may be killed at any time."""
        while not self.is_over:
            threads = sys._current_frames()
            main = threads.pop(threading.main_thread().ident or 0, None)
            stacks = [self.stack(frame) for frame in [*threads.values(), main]]
            lines = next((stack for stack in stacks if stack), [])
            if lines and not self.is_over:
                with contextlib.suppress(ValueError):  # The run may have ended just now.
                    self.findings.write(f"busy\t{spelt(lines)}\n")
            time.sleep(SAMPLE_SECONDS)

    def fail(self, trace: TracebackType | None) -> None:
        """Notes where an exception that ends the program came from."""
        lines = []
        while trace:
            if trace.tb_frame.f_code.co_filename == self.file:
                lines.append(trace.tb_lineno)
            trace = trace.tb_next
        if self.verb == "line":
            self.findings.write(f"crash\t{spelt(reversed(lines))}\n")

    def finish(self) -> None:
        self.set_trace(None)
        self.is_over = True
        if self.verb == "read" and (table := self.wanted()) is not None:
            self.write(self.variable, table)
        elif self.verb == "find":
            for function in ["", *self.frames]:
                for variable, value in self.scope(function).items():
                    for name, table in collections(f"{function}:{variable}", value):
                        if variable != "__builtins__":
                            self.write(name, table)
