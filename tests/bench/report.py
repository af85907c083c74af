"""Prints tables, and keeps score of the targets."""

from collections.abc import Iterable

LABEL_WIDTH = 26
COLUMN_WIDTH = 9


def show(value: float | str) -> str:
    if isinstance(value, str):
        return value
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


class Report:
    def __init__(self) -> None:
        self._section = ""
        self._targets = 0
        self._missed: list[str] = []

    def begin(self, section: str, summary: str | None) -> None:
        self._section = section
        print(f"\n{section}: {summary}", flush=True)

    def row(self, label: str, values: Iterable[float | str]) -> None:
        columns = "".join(show(value).rjust(COLUMN_WIDTH) for value in values)
        print(f"  {label:{LABEL_WIDTH}}{columns}", flush=True)

    def at_least(self, what: str, value: float, target: float) -> None:
        self._judge(f"{what}: {show(value)} (at least {target})", met=value >= target)

    def at_most(self, what: str, value: float, target: float) -> None:
        self._judge(f"{what}: {show(value)} (at most {target})", met=value <= target)

    def _judge(self, line: str, *, met: bool) -> None:
        print(f"  {'met   ' if met else 'MISSED'} {line}", flush=True)
        self._targets += 1
        if not met:
            self._missed.append(f"  {self._section}, {line}")

    def end(self) -> None:
        met = self._targets - len(self._missed)
        print(f"\n{met} of {self._targets} targets met", *self._missed, sep="\n")
