"""A slow, plain solver to hold the service against."""

from collections import deque
from collections.abc import Collection, Iterable
from itertools import combinations, pairwise
from typing import Any

Cell = tuple[int, int]
OUTSIDE = (-1, -1)


def to_json(cells: Iterable[Cell]) -> list[dict[str, int]]:
    return [{"row": row, "col": col} for row, col in cells]


def from_json(cells: Iterable[dict[str, int]]) -> list[Cell]:
    return [(cell["row"], cell["col"]) for cell in cells]


class Prison:
    """A graph of the cells that are not wall, with one more node for all the outside."""

    def __init__(self, rows: list[str]) -> None:
        self.height, self.width = len(rows), len(rows[0])
        symbols = {
            (row, col): symbol
            for row, line in enumerate(rows)
            for col, symbol in enumerate(line)
            if symbol != "*"
        }
        self.prisoners = [cell for cell, symbol in symbols.items() if symbol == "$"]
        self.doors = {cell for cell, symbol in symbols.items() if symbol == "#"}
        self.links = {
            (row, col): [
                cell
                for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
                if cell in symbols
            ]
            for row, col in symbols
        }
        self.links[OUTSIDE] = [
            (row, col)
            for row, col in symbols
            if row in (0, self.height - 1) or col in (0, self.width - 1)
        ]
        for cell in self.links[OUTSIDE]:
            self.links[cell].append(OUTSIDE)

    def steps(self, start: Cell, opened: Collection[Cell]) -> dict[Cell, int]:
        """How many steps away each cell is that can be walked to."""
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for other in self.links[cell]:
                if other not in steps and (other not in self.doors or other in opened):
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    def distances(self, start: Cell, usable: Collection[Cell] | None = None) -> dict[Cell, int]:
        """How many doors away each cell is, over all doors or only the usable ones."""
        distances: dict[Cell, int] = {}
        queue = deque([(start, 0)])
        while queue:
            cell, distance = queue.popleft()
            if cell in distances:
                continue
            distances[cell] = distance
            for other in self.links[cell]:
                if other not in self.doors:
                    queue.appendleft((other, distance))
                elif usable is None or other in usable:
                    queue.append((other, distance + 1))
        return distances

    def freed(self, opened: Collection[Cell]) -> list[bool]:
        reached = self.steps(OUTSIDE, opened)
        return [prisoner in reached for prisoner in self.prisoners]

    def best_sets(self, opened: Collection[Cell] = ()) -> list[set[Cell]]:
        """Every smallest set of further doors that frees everyone, by trying them all."""
        closed = self.doors.difference(opened)
        sizes = range(len(closed) + 1) if all(self.freed(self.doors)) else ()
        for size in sizes:
            sets = map(set, combinations(closed, size))
            if best := [doors for doors in sets if all(self.freed(doors.union(opened)))]:
                return best
        return []

    def can_reach(self, door: Cell, opened: Collection[Cell]) -> bool:
        return any(door in self.steps(prisoner, {*opened, door}) for prisoner in self.prisoners)

    def two_prisoner_answer(self) -> dict[str, Any]:
        """`min_doors`, `meeting_cell` and `distances`, from three searches."""
        outside, *own = tables = [self.distances(start) for start in (OUTSIDE, *self.prisoners)]
        total = {
            cell: sum(table[cell] for table in tables) - 2 * (cell in self.doors)
            for cell in outside
            if all(cell in table for table in own)
        }
        fewest = min(total.values(), default=None)
        ties = [
            (outside[door], door) for door in self.doors if fewest and total.get(door) == fewest
        ]
        meeting = min(ties)[1] if fewest else self.prisoners[0]
        return {
            "min_doors": fewest,
            "meeting_cell": to_json([meeting])[0] if total else None,
            "distances": {
                "outside": self._table(outside),
                "prisoners": [self._table(table) for table in own],
                "total": self._table(total),
            },
        }

    def _table(self, values: dict[Cell, int]) -> list[list[int | None]]:
        return [[values.get((row, col)) for col in range(self.width)] for row in range(self.height)]

    def replay(self, result: dict[str, Any]) -> None:
        """Plays a reply's `doors` in order, and walks its `routes`."""
        doors = from_json(result["doors"])
        assert len(set(doors) & self.doors) == len(doors) == result["min_doors"]
        assert all(self.can_reach(door, doors[:turn]) for turn, door in enumerate(doors))
        if doors and len(self.prisoners) > 1:
            assert result["meeting_cell"] in result["doors"]
        steps_out = self.steps(OUTSIDE, doors)
        for prisoner, route in zip(self.prisoners, result["routes"], strict=True):
            walk = [*from_json(route), OUTSIDE]
            assert walk[0] == prisoner
            assert all(there in self.links[here] for here, there in pairwise(walk))
            assert [steps_out.get(cell) for cell in reversed(walk)] == list(range(len(walk)))
