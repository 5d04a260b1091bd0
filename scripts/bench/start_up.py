"""Starts windows on an X server of their own, and watches its screen for the first picture."""

import mmap
import os
import shlex
import signal
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from programs import BIN, BenchmarkError, Cost, finish

# Xvfb keeps a header and a colour map before the pixels.
HEADER_BYTES = 4096
PATIENCE_SECONDS = 20
SETTLING_SECONDS = 1.5


@dataclass(frozen=True)
class Screen:
    display: str
    pixels: mmap.mmap

    def has_picture(self) -> bool:
        """More shades than a bare background has, in a sample of the blue channel."""
        return len(set(self.pixels[HEADER_BYTES :: 4 * 37])) > 8


@contextmanager
def own_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-fbdir", str(folder)]
    command += ["-noreset", "-nocursor", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(f":{number}", mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def wait_for(screen: Screen, picture: bool, name: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while screen.has_picture() != picture:
        if time.monotonic() > deadline:
            raise BenchmarkError(f"the window of {name} did not {'open' if picture else 'close'}")
        time.sleep(0.002)


def start(command: list[str], screen: Screen, home: Path) -> Cost:
    """The wall time is to the first picture. CPU time and memory include settling down after it."""
    environment = {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "DISPLAY": screen.display,
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }
    started = time.monotonic()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    try:
        wait_for(screen, True, command[0])
        shown = time.monotonic() - started
        time.sleep(SETTLING_SECONDS)
    finally:
        os.kill(process.pid, signal.SIGKILL)
        cost = finish(process, started)
    wait_for(screen, False, command[0])
    return Cost(cost.cpu, shown, cost.peak_mib)


def compare_start_up(peers: list[str], rounds: int, folder: Path) -> Iterator[str]:
    commands = [[str(BIN / "tokisuji")], *map(shlex.split, peers)]
    with own_screen(folder) as screen:
        # The first round fills the caches, and is not counted.
        table = [[start(each, screen, folder) for each in commands] for _ in range(rounds + 1)][1:]
    medians = [
        Cost(
            statistics.median(cost.cpu for cost in costs),
            statistics.median(cost.wall for cost in costs),
            statistics.median(cost.peak_mib for cost in costs),
        )
        for costs in zip(*table)
    ]
    ours = medians[0]
    for command, cost in zip(commands, medians):
        line = (
            f"{Path(command[0]).name}: first picture {1000 * cost.wall:.0f} ms, "
            f"CPU {1000 * cost.cpu:.0f} ms, peak {cost.peak_mib:.0f} MiB"
        )
        if cost is not ours:
            line += (
                f"; Tokisuji takes {ours.wall / cost.wall:.2f}, {ours.cpu / cost.cpu:.2f} and "
                f"{ours.peak_mib / cost.peak_mib:.2f} times as much"
            )
        yield line
