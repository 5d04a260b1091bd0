"""Runs a whole program, and measures it."""

import os
import re
import signal
import subprocess
import threading
import time
from dataclasses import dataclass
from pathlib import Path

BIN = Path(__file__).resolve().parents[2] / "build" / "bin"
GRID = re.compile(r"(?<![0-9.])[0-9.]{81}(?![0-9.])")


class BenchmarkError(Exception):
    """The figures would mean nothing."""


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    peak_mib: float


def cli(*words: object, jobs: int = 1) -> list[str]:
    return [str(BIN / "tokisuji-cli"), *map(str, words), "--jobs", str(jobs)]


def grids_in(path: Path, mark: str = "") -> list[str]:
    """The first grid of 81 characters on each line that has one, and has the mark."""
    with path.open(errors="replace") as file:
        lines = (line for line in file if mark in line and not line.startswith("#"))
        return [found[0] for line in lines if (found := GRID.search(line))]


def finish(process: subprocess.Popen[bytes], started: float) -> Cost:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - started, usage.ru_maxrss / 1024)


def run(command: list[str], folder: Path, seconds: float | None = None) -> Cost:
    """Runs in `folder`, with its output in out.txt there.

    It reads puzzles.txt as its input. If `seconds` is given, its input stays open and empty
    instead, and it is ended after that long.
    """
    with (
        (folder / "puzzles.txt").open() as puzzles,
        (folder / "out.txt").open("w") as out,
        (folder / "err.txt").open("w") as err,
    ):
        source = subprocess.PIPE if seconds else puzzles
        started = time.monotonic()
        with subprocess.Popen(command, cwd=folder, stdin=source, stdout=out, stderr=err) as process:
            timer = threading.Timer(seconds or 0, os.kill, [process.pid, signal.SIGKILL])
            if seconds:
                timer.start()
            try:
                cost = finish(process, started)
            finally:
                timer.cancel()
    # Peers differ in what their exit status means, so only a signal counts against one.
    ours = command[0].startswith(str(BIN))
    stopped = seconds and process.returncode == -signal.SIGKILL
    if not stopped and (process.returncode != 0 if ours else process.returncode < 0):
        complaint = (folder / "err.txt").read_text(errors="replace")[:500]
        raise BenchmarkError(f"{command[0]} ended with status {process.returncode}\n{complaint}")
    return cost
