"""The benchmarks of the command line. Each round runs both sides, so drift affects them alike."""

import shlex
import statistics
from dataclasses import dataclass
from pathlib import Path

from programs import BenchmarkError, cli, grids_in, run

QQWING = {
    "solve": "qqwing --solve --count-solutions --nosolution --one-line",
    "rate": "qqwing --solve --stats --nosolution --csv",
    "explain": "qqwing --solve --instructions --nosolution",
    "generate": "qqwing --generate 1000000 --one-line",
}


def spread(ratios: list[float]) -> str:
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


@dataclass(frozen=True)
class Batches:
    folder: Path
    rounds: int

    def load(self, puzzles: list[str], repeat: int) -> int:
        with (self.folder / "puzzles.txt").open("w") as file:
            for _ in range(repeat):
                file.writelines(f"{puzzle}\n" for puzzle in puzzles)
        return len(puzzles) * repeat

    def made(self) -> list[str]:
        return grids_in(self.folder / "out.txt")

    def own_puzzles(self, count: int) -> list[str]:
        run(cli("generate", "--symmetry", "none", "--seed", 1, "--count", count), self.folder)
        return self.made()

    def race(self, work: str, peer: str | None, count: int) -> str:
        """`solve`, `rate` or `explain` on the puzzles that are loaded."""
        command = shlex.split(peer or QQWING[work])
        ours, theirs = [], []
        for _ in range(self.rounds):
            ours.append(run(cli(work, "puzzles.txt"), self.folder).cpu)
            before = self.bytes_written() - (self.folder / "out.txt").stat().st_size
            theirs.append(run(command, self.folder).cpu)
            if len(theirs) == 1 and self.bytes_written() - before < count:
                raise BenchmarkError(f"{command[0]} wrote too little to have done {count} puzzles")
            self.clear_output()
        return (
            f"{count / statistics.median(ours):,.1f} puzzles a CPU second against "
            f"{count / statistics.median(theirs):,.1f}: "
            f"{spread([their / our for our, their in zip(ours, theirs)])} times {Path(command[0]).name}"
        )

    def bytes_written(self) -> int:
        """A peer may answer in a file of its own."""
        return sum(path.stat().st_size for path in self.folder.iterdir() if path.name != "err.txt")

    def clear_output(self) -> None:
        for path in self.folder.iterdir():
            if path.is_file() and path.name != "puzzles.txt":
                path.unlink()

    def generate(self, order: list[str], peer: str | None, count: int, seconds: float) -> str:
        """Tokisuji makes `count` puzzles a round, and the peer as many as it can in `seconds`."""
        command = shlex.split(peer or QQWING["generate"])
        our_cpu = their_cpu = 0.0
        their_count = 0
        for seed in range(1, self.rounds + 1):
            our_cpu += run(cli("generate", *order, "--seed", seed, "--count", count), self.folder).cpu
            their_cpu += run(command, self.folder, seconds).cpu
            their_count += len(set(self.made()))
        ours = count * self.rounds / our_cpu
        name = Path(command[0]).name
        if their_count == 0:
            return f"{ours:,.1f} puzzles a CPU second; {name} made none in {their_cpu:.0f} s"
        theirs = their_count / their_cpu
        return (
            f"{ours:,.1f} puzzles a CPU second against {theirs:,.3f} "
            f"({their_count} in {their_cpu:.0f} s): {ours / theirs:,.1f} times {name}"
        )

    def threads(self, words: list[str]) -> str:
        ratios = [
            run(cli(*words), self.folder).wall / run(cli(*words, jobs=2), self.folder).wall
            for _ in range(self.rounds)
        ]
        return f"two threads are {spread(ratios)} times as fast as one, by the clock"

    def scale(self, work: str, puzzles: list[str], repeat: int) -> str:
        times, peaks = [], []
        for _ in range(self.rounds):
            self.load(puzzles, repeat)
            usual = run(cli(work, "puzzles.txt"), self.folder)
            self.load(puzzles, 10 * repeat)
            tenfold = run(cli(work, "puzzles.txt"), self.folder)
            times.append(tenfold.cpu / usual.cpu)
            peaks.append(tenfold.peak_mib / usual.peak_mib)
        return (
            f"ten times {len(puzzles) * repeat:,} puzzles takes {spread(times)} times the CPU time "
            f"and {spread(peaks)} times the memory, {tenfold.peak_mib:.0f} MiB"
        )
