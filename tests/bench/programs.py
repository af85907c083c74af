"""The built programs: grids to measure on, the yardsticks, and the library's timer."""

import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

FAMILIES = ("open", "noise", "rooms", "doors", "rings", "maze", "snake")
ROUNDS = 2
HEATS = 4


@dataclass(frozen=True)
class Timing:
    answers: bytes  # as a judge prints them
    microseconds: float  # of CPU time per grid, in the best round


def expect(condition: bool, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"bench: {complaint}")


def speedup(ours: Timing, textbook: Timing) -> float:
    """How many times as fast. There is no figure for a wrong answer."""
    expect(ours.answers == textbook.answers, "our answers differ from the textbook's")
    return textbook.microseconds / ours.microseconds


def best_of_heats(heat: Callable[[], list[list[Timing]]]) -> list[list[Timing]]:
    """Each entry's best in a table that is measured several times over.

    A shared machine is slow for seconds at a time, which can cover every round of one entry.
    """

    def best(timings: tuple[Timing, ...]) -> Timing:
        expect(len({timing.answers for timing in timings}) == 1, "answers differ between heats")
        return min(timings, key=lambda timing: timing.microseconds)

    tables = [heat() for _ in range(HEATS)]
    return [[*map(best, zip(*rows, strict=True))] for rows in zip(*tables, strict=True)]


@dataclass(frozen=True)
class Programs:
    build: Path
    seed: int

    @property
    def portable(self) -> "Programs":
        """Has only the server and the library's timer."""
        return Programs(self.build / "portable", self.seed)

    @property
    def server(self) -> Path:
        return self.build / "jailbreakd"

    def path(self, name: str) -> Path:
        return self.build / "tests/bench" / name

    def run(self, name: str, *arguments: object, stdin: bytes = b"") -> tuple[bytes, bytes]:
        command = [self.path(name), *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, check=False)
        expect(done.returncode == 0, f"{name} failed: {done.stderr.decode()}")
        return done.stdout, done.stderr

    def grids(self, family: str, side: int, count: int, prisoners: int = 2) -> bytes:
        """A judge file."""
        return self.run("grids", family, side, count, self.seed, prisoners)[0]

    def textbook(self, grids: bytes, rounds: int = ROUNDS) -> Timing:
        answers, time = self.run("textbook", rounds, stdin=grids)
        return Timing(answers, float(time))

    def library(self, call: str, grids: bytes, rounds: int = ROUNDS) -> Timing:
        answers, time = self.run("library", call, rounds, stdin=grids)
        return Timing(answers, float(time))
