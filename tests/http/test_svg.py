"""Pictures: the drawing is read back into cells and held against the JSON answer."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from expect import ok
from reference import from_json
from samples import HARD, LONER, ROWS, WALLED_IN

CELL = 20  # the units of the plan, before it is scaled
CROWD = ["*#*********", "*$$$$$#$$$*", "*$#******$#"]


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def cell_at(x, y):
    return int(float(y) // CELL), int(float(x) // CELL)


class Picture:
    def __init__(self, reply):
        assert (reply.status, reply.media_type) == (200, "image/svg+xml")
        self.root = ElementTree.fromstring(reply.body)
        assert self.root.tag == "{http://www.w3.org/2000/svg}svg"
        self.title = self.root.findtext("{*}title")
        self.plan, *key = self.root.findall("{*}g")
        self.key = {entry.findtext("{*}text") for entry in key}

    def marks(self, child):
        """The cells of the groups that have such a child."""
        groups = self.plan.findall(f"{{*}}g/{{*}}{child}/..")
        return [cell_at(*numbers(group.get("transform"))[:2]) for group in groups]

    def opened(self):
        return self.marks("use[@href='#jb-opened']")

    def rows(self):
        floor = self.plan.find("{*}rect")
        height, width = cell_at(floor.get("width"), floor.get("height"))
        grid = [["."] * width for _ in range(height)]
        for symbol, path in zip("*#", self.plan.findall("{*}path"), strict=True):
            for left, top, right in re.findall(r"M(\d+) (\d+)H(\d+)", path.get("d")):
                (row, start), (_, end) = cell_at(left, top), cell_at(right, top)
                grid[row][start:end] = symbol * (end - start)
        for row, col in self.marks("circle"):
            grid[row][col] = "$"
        return ["".join(row) for row in grid]

    def route_lines(self):
        return self.plan.findall("{*}g/{*}path[@stroke-dasharray]")


def cells_along(line):
    """A route's line turns at cells, and has one last stroke that leaves the grid."""
    corners = [cell_at(*numbers(point)) for point in line.get("d").split("L")[:-1]]
    cells = corners[:1]
    for (row, col), end in pairwise(corners):
        while (row, col) != end:
            row, col = row + (end[0] > row) - (end[0] < row), col + (end[1] > col) - (end[1] < col)
            cells.append((row, col))
    return cells


@pytest.mark.parametrize("rows", [ROWS, HARD, LONER, CROWD, ["$"]], ids=" ".join)
def test_the_picture_shows_the_answer(api, rows):
    answer = ok(api.post("/v1/solve?include=doors,routes", rows))
    picture = Picture(api.post("/v1/solve?format=svg", rows))
    assert picture.title.startswith(f"{answer['min_doors']} door")
    assert picture.rows() == rows
    assert picture.opened() == from_json(answer["doors"])
    assert picture.marks("use[@href='#jb-meeting']") == from_json([answer["meeting_cell"]])
    assert list(map(cells_along, picture.route_lines())) == list(map(from_json, answer["routes"]))
    assert picture.key == {"Wall", "Closed door", "Opened door", "Meeting cell", "Prisoner"}


def test_two_routes_differ_without_colour(api):
    first, second = Picture(api.post("/v1/solve?format=svg", ROWS)).route_lines()
    assert first.get("stroke-dasharray") != second.get("stroke-dasharray")


def test_no_escape_marks_who_is_trapped(api):
    picture = Picture(api.post("/v1/solve?format=svg", WALLED_IN))
    assert (picture.title, picture.rows()) == ("No escape", WALLED_IN)
    assert picture.marks("use[@href='#jb-trapped']") == [(1, 1)]
    assert picture.opened() == picture.route_lines() == []


def test_a_generated_level_is_drawn_unsolved(api):
    query = {"seed": "<a> & b", "height": 40, "width": 64}
    picture = Picture(api.get("/v1/generate", query=query | {"format": "svg"}))
    assert picture.rows() == ok(api.get("/v1/generate", query=query))["grid"]
    assert picture.route_lines() == picture.marks("use") == []
    assert picture.root.findtext("{*}desc") == query["seed"]


def test_the_picture_needs_nothing_from_elsewhere(api):
    picture = api.post("/v1/solve?format=svg", ROWS).text
    targets = re.findall(r'(?:href="|url\()([^")]*)', picture)
    assert targets
    assert set(targets) <= {"#" + name for name in re.findall(r' id="([^"]*)"', picture)}
