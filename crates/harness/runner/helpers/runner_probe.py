"""Looks inside a Python program. src/source/inspect/mod.rs describes the orders."""

from __future__ import annotations

import _thread
import contextlib
import pickle
import sys
import threading
import time
from collections.abc import Collection, Iterable, Mapping
from numbers import Integral
from types import FrameType, ModuleType, TracebackType
from typing import IO, Any

DEEPEST = 4  # An attribute, a row, a column and a field.
NUMBERS: Any = (int, float, Integral)  # NumPy's are Integral.
SAMPLE_SECONDS = 0.01


def fields(value: Any) -> dict[str, Any]:
    """The attributes of one of the program's own objects or classes."""
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ != "__main__":
        return {}
    names = [*getattr(value, "__dict__", ()), *getattr(owner, "__slots__", ())]
    return {name: getattr(value, name, None) for name in names if not name.startswith("__")}


def numbers(value: Any, side: int, path: str = "", depth: int = 0) -> list[str]:
    """Each number in `value`, as a word of the findings."""
    if isinstance(value, NUMBERS):
        return [f"{path}={'?' if value % 1 else int(value)}"] if abs(value) < 2**63 else []
    words: list[str] = []
    if depth == DEEPEST or isinstance(value, (str, bytes, range)):
        return words
    if isinstance(value, Mapping):
        for key, item in value.items():
            step = "][".join(map(str, key)) if isinstance(key, tuple) else repr(key)
            words += numbers(item, side, f"{path}[{step}]", depth + 1) if " " not in step else []
    elif isinstance(value, Collection):
        most = 0 if "[" in path else 2 * side * side
        for index, item in enumerate(value):
            if index >= side and max(index, len(words)) >= most:
                break
            words += numbers(item, side, f"{path}[{index}]", depth + 1)
    else:
        for name, item in fields(value).items():
            words += numbers(item, side, f"{path}.{name}", depth + 1)
    return words


def spelt(stack: Iterable[int]) -> str:
    """A stack as the findings have it, without a recursion's repeats."""
    return " ".join(map(str, dict.fromkeys(stack)))


class Probe:
    """Carries out one order. A variable's name is `variable@function`, or `variable@`."""

    def __init__(self, order: str, module: ModuleType, file: str, findings: IO[str]) -> None:
        self.verb, *words = order.split()
        self.side = int(words[0]) if words else 0
        self.names = words[1:]
        self.functions = {name.partition("@")[2] for name in self.names} - {""}
        self.module, self.file, self.findings = module, file, findings
        # The first call of each function. A frame that is held keeps its variables.
        self.frames: dict[str, FrameType] = {}
        self.lines: dict[FrameType, int] = {}
        self.fingerprint = b""
        self.is_over = False
        if self.verb == "line":
            _thread.start_new_thread(self.sample, ())
        elif self.verb == "watch" or self.functions or not self.names:
            self.set_trace(self.on_call)

    def set_trace(self, function: Any) -> None:
        threading.settrace(function)
        sys.settrace(function)

    def write(self, label: str, value: Any) -> None:
        with contextlib.suppress(Exception):  # Reading may run the program's own code.
            self.findings.write(f"{label}\t{' '.join(numbers(value, self.side))}\n")

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.file:
            return None
        if not code.co_name.startswith("<"):
            self.frames.setdefault(f"{code.co_name}_{code.co_firstlineno}", frame)
        if self.verb == "read" and self.names and self.functions <= self.frames.keys():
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
        value = self.value(self.names[0])
        before = self.fingerprint
        try:  # Pickling is the quicker way to see that nothing has changed.
            self.fingerprint = pickle.dumps(value)
        except Exception:
            self.fingerprint = str(numbers(value, self.side)).encode()
        if self.fingerprint != before:
            self.write(spelt(lines + self.stack(caller)), value)

    def scope(self, function: str) -> Mapping[str, Any]:
        if not function:
            return vars(self.module)
        return self.frames[function].f_locals if function in self.frames else {}

    def value(self, name: str) -> Any:
        variable, _, function = name.partition("@")
        return self.scope(function).get(variable)

    def all_names(self) -> list[str]:
        """One name for each collection or object, and every name of a number."""
        names: dict[Any, str] = {}
        for function in ["", *self.frames]:
            for variable, value in self.scope(function).items():
                name = f"{variable}@{function}"
                if not variable.startswith("__"):
                    names.setdefault(name if isinstance(value, NUMBERS) else id(value), name)
        return list(names.values())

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
        if self.verb == "read":
            for name in self.names or self.all_names():
                if (value := self.value(name)) is not None:
                    self.write(name, value)
