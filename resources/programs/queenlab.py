"""The lab, for an algorithm of your own: import queenlab as lab.

Files and ranks count from 0. A position is a list with one rank for each file,
or None for a file with no piece. QueenLab's manual has a tutorial.

QueenLab gives this module to any program that it runs. A program that you start
yourself, as with python3 mine.py, opens QueenLab's window at its first call.
"""
from __future__ import annotations

import atexit
import io
import json
import linecache
import math
import os
import random
import shutil
import subprocess
import sys
import traceback
from types import FrameType, ModuleType, TracebackType
from typing import IO, Any, Iterable, NoReturn, Optional, Sequence, TypeVar, cast

__all__ = [
    "start", "scatter", "ranks", "score", "show", "parameter", "plot", "population", "node", "close",
    "pieces", "square", "kind", "squares", "conflicts", "delta", "move", "step",
]

n: int  # The number of files.
height: int  # The number of ranks.
seed: int  # The run's seed, with which the module random is seeded.

Position = Sequence[Optional[int]]
_Setting = TypeVar("_Setting", bool, int, float, str)

_HOME = ""


def start() -> list[int]:
    """The first position. Pieces on the board stay, and the others get random ranks."""
    return cast("list[int]", _call("start"))


def scatter() -> list[int]:
    """A new random position that keeps the pins. The board does not change."""
    return cast("list[int]", _call("scatter"))


def ranks(file: int) -> list[int]:
    """The ranks that the piece of this file may have. A pin has only its own."""
    return cast("list[int]", _call("ranks", file))


def score(position: Position) -> int:
    """The conflicts of any position. It counts one evaluation."""
    return cast(int, _call("score", position))


def show(position: Position, why: object = "") -> None:
    """Makes this the board, as one step with its sentence. A solution ends the run."""
    _call("show", position, str(why))


def parameter(name: str, default: _Setting) -> _Setting:
    """Declares a parameter, which the window, --set and sweeps can change."""
    return cast(_Setting, _call("parameter", name, default))


def plot(name: str, value: float) -> None:
    """Adds a point to the chart of this name, at the step in hand."""
    _call("plot", name, float(value) if math.isfinite(value) else str(value))


def population(positions: Iterable[Position]) -> None:
    """Draws these boards as the population."""
    _call("population", positions)


def node(parent: Optional[int], file: int, rank: int) -> int:
    """Adds a node to the tree, and gives its number. The root is None."""
    return cast(int, _call("node", parent, file, rank))


def close(number: int) -> None:
    """Marks a node of the tree as a dead end."""
    _call("close", number)


def pieces() -> list[int]:
    """The free pieces of any scene. The first call places those that are off the board."""
    return cast("list[int]", _call("pieces"))


def square(piece: int) -> Optional[str]:
    """Where the piece stands, such as "c4"."""
    return cast("Optional[str]", _call("square", piece))


def kind(piece: int) -> str:
    """The name of its class, such as "knight"."""
    return cast(str, _call("kind", piece))


def squares(piece: int) -> list[str]:
    """The empty squares that one move can take it to."""
    return cast("list[str]", _call("squares", piece))


def conflicts(piece: Optional[int] = None) -> int:
    """The conflicts of the board, or of one piece. It counts one evaluation."""
    return cast(int, _call("conflicts", piece))


def delta(piece: int, to: Optional[str]) -> int:
    """By how much that move would change the conflicts. It counts one evaluation."""
    return cast(int, _call("delta", piece, to))


def move(piece: int, to: Optional[str]) -> None:
    """Moves the piece, or with None takes it off the board."""
    _call("move", piece, to)


def step(why: object = "") -> None:
    """Ends a step of moves, with its sentence. A solution ends the run."""
    _call("step", str(why))


def _plain(value: Any) -> Any:
    """For what json does not know, such as NumPy's arrays and a range."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


class _Connection:
    """Each call goes to QueenLab as a line of JSON, and its answer comes back as one."""

    def __init__(self, answers: IO[bytes], calls: IO[bytes], path: str) -> None:
        self.answers = answers
        self.calls = calls
        self.path = path
        self.is_over = False
        self.encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode
        self.greeting = self.receive()
        globals().update({name: self.greeting[name] for name in ("n", "height", "seed")})

    def line(self) -> int:
        frame: Optional[FrameType] = sys._getframe()
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def send(self, *message: Any) -> None:
        try:
            self.calls.write(self.encode(message).encode() + b"\n")
            self.calls.flush()
        except OSError:
            self.is_over = True

    def receive(self) -> Any:
        answer = b"" if self.is_over else self.answers.readline()
        if not answer.strip():
            self.is_over = True
            raise SystemExit(0)
        return json.loads(answer)

    def report(self, error: BaseException) -> None:
        places = traceback.extract_tb(error.__traceback__)
        lines = [place.lineno for place in places if place.filename == self.path]
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines.append(error.lineno)
        words = error.msg if isinstance(error, SyntaxError) else str(error)
        self.send(lines[-1] or 0 if lines else 0, "fail", f"{type(error).__name__}: {words}".rstrip(": "))


class _Log(io.TextIOBase):
    """Sends what the program prints to the log, line by line."""

    def __init__(self, connection: _Connection, echo: Optional[IO[str]]) -> None:
        self.connection = connection
        self.echo = echo
        self.unfinished = ""

    def write(self, text: str) -> int:
        if self.echo:
            self.echo.write(text)
        *lines, self.unfinished = (self.unfinished + text).split("\n")
        if len(self.unfinished) > 10_000:
            lines.append(self.unfinished)
            self.unfinished = ""
        for line in lines:
            if not self.connection.is_over:
                self.connection.send(self.connection.line(), "print", line.encode(errors="replace").decode())
        return len(text)

    def finish(self) -> None:
        if self.unfinished:
            self.write("\n")


_connection: Optional[_Connection] = None
_first_seed = int(os.environ.get("QUEENLAB_SEED") or random.randrange(1, 100_000))
random.seed(_first_seed)


def _call(*call: Any) -> Any:
    connection = _connection or _open_window()
    connection.send(connection.line(), *call)
    return connection.receive()


def __getattr__(name: str) -> Any:
    if name not in ("n", "height", "seed"):
        raise AttributeError(f"the lab has no {name!r}; it has n, height, seed, {', '.join(__all__)}")
    return (_connection or _open_window()).greeting[name]


def _open_window() -> _Connection:
    """For a program that the user has started."""
    global _connection
    path = getattr(sys.modules["__main__"], "__file__", None)
    window = os.environ.get("QUEENLAB") or (_HOME and shutil.which("queenlab", path=_HOME)) or shutil.which("queenlab")
    if not path:
        sys.exit("queenlab: save the program as a .py file, and run that.")
    if not window:
        sys.exit("queenlab: the program queenlab is not on the PATH. Put it there, or give its path in QUEENLAB.")
    size = os.environ.get("QUEENLAB_SIZE") or "8"
    process = subprocess.Popen(
        [window, "--size", size, "--seed", str(_first_seed), "--program", path, "--attached", "--run"],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True, bufsize=-1)
    assert process.stdin and process.stdout
    connection = _connection = _Connection(process.stdout, process.stdin, path)
    log = _Log(connection, sys.stdout)
    sys.stdout = cast(Any, log)
    usual_hook = sys.excepthook

    def report(category: type[BaseException], error: BaseException, trace: Optional[TracebackType]) -> None:
        connection.report(error)
        usual_hook(category, error, trace)

    sys.excepthook = report
    atexit.register(connection.send, 0, "end")
    atexit.register(log.finish)
    return connection


def _serve(path: str) -> NoReturn:
    """Runs the program that QueenLab sends. Its own input is empty, and its output goes to the log."""
    global _connection
    connection = _connection = _Connection(sys.stdin.buffer, os.fdopen(os.dup(1), "wb"), path)
    connection.answers = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    log = _Log(connection, None)
    sys.stdout = sys.stderr = cast(Any, log)
    sys.argv = [path]
    if os.path.isabs(path):
        sys.path.insert(0, os.path.dirname(path))
    text = connection.greeting["text"]
    linecache.cache[path] = (len(text), None, text.splitlines(True), path)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = path
    try:
        exec(compile(text, path, "exec", dont_inherit=True), main.__dict__)
    except SystemExit as error:
        if error.code:
            log.finish()
            connection.report(error)
    except BaseException as error:
        log.finish()
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next, limit=-8)
        connection.report(error)
    log.finish()
    connection.send(0, "end")
    os._exit(0)
