"""POST /v1/solve: answers, extra parts and formats."""

import pytest
from expect import ok, refused
from reference import Prison, from_json
from samples import ANSWER, BEST_DOORS, HARD, LONER, ROWS, TEXT, WALLED_IN, lines

# Grids that a nearly right solver gets wrong. name: (rows, min_doors, meeting cell)
TRAPS = {
    "sealed floor": ("*****#* *.*$#$* *******", 2, (0, 5)),
    "sealed door": ("****#* *#*$$* ******", 1, (0, 4)),
    "exits apart": ("******* #$.*.$* *****#*", 2, (1, 0)),
    "the free way is longer": ("****** #$$..* ****.* .....* ******", 0, (1, 1)),
    "fewest steps is wrong": ("******* *$##$.# *.***.* *.....* *******", 1, (1, 6)),
    "own best way loses": (" ".join(HARD), 7, (4, 3)),
    "prisoner on the edge": ("***** ##$** ***$*", 2, (1, 0)),
    "diagonal gap": (".***** *$$.## *****.", 2, (1, 4)),
    "one cell": ("$", 0, (0, 0)),
    "one prisoner": (" ".join(LONER), 1, (1, 1)),
}


@pytest.mark.parametrize("name", TRAPS)
def test_traps(api, name):
    rows, min_doors, meeting = TRAPS[name]
    result = ok(api.post("/v1/solve", rows.split()))
    assert result["min_doors"] == min_doors
    assert from_json([result["meeting_cell"]]) == [meeting]


def test_distances_past_16_bits(api):
    """One corridor of doors that winds down to both prisoners."""
    width, turns = 402, 170
    corridor = "*" + "#" * (width - 2) + "*"
    links = ["*#".ljust(width, "*"), "#*".rjust(width, "*")]
    rows = [row for turn in range(turns) for row in (links[turn % 2], corridor)]
    rows += ["*$".ljust(width, "*")] * 2 + ["*" * width]
    result = ok(api.post("/v1/solve", lines(rows)))
    assert result["min_doors"] == turns * (width - 1) > 2**16
    assert result["meeting_cell"] == {"row": 2 * turns - 1, "col": 1}


def test_no_escape_is_an_answer(api):
    assert ok(api.post("/v1/solve?include=doors,routes,distances", WALLED_IN)) == {
        "solvable": False,
        "min_doors": None,
        "meeting_cell": None,
        "height": 3,
        "width": 5,
        "prisoners": [{"row": 1, "col": 1}, {"row": 1, "col": 3}],
        "trapped": [{"row": 1, "col": 1}],
        "doors": None,
        "routes": None,
        "distances": Prison(WALLED_IN).two_prisoner_answer()["distances"],
    }


@pytest.mark.parametrize(
    "parts", [[], ["doors"], ["routes"], ["distances"], ["routes", "doors", "doors"]], ids=str
)
def test_include_adds_just_those_parts(api, parts):
    by_body = ok(api.post("/v1/solve", {"grid": ROWS, "include": parts}))
    by_query = ok(api.post("/v1/solve", TEXT, query={"include": ",".join(parts)}))
    assert by_body == by_query
    assert by_body.keys() == ANSWER.keys() | set(parts)
    assert by_body.items() >= ANSWER.items()


def test_include_in_the_query_and_the_body_add_up(api):
    result = ok(api.post("/v1/solve?include=doors", {"grid": ROWS, "include": ["routes"]}))
    assert sorted(from_json(result["doors"])) == BEST_DOORS
    Prison(ROWS).replay(result)


def test_an_unknown_part_is_refused_with_the_known_ones(api):
    reply = api.post("/v1/solve?include=doors,path", ROWS)
    refused(reply, "bad_parameter", "path", "doors", "routes", "distances")


@pytest.mark.parametrize("rows", [LONER, ["$$$"]], ids=["one", "three"])
def test_distances_need_two_prisoners(api, rows):
    refused(api.post("/v1/solve?include=distances", rows), "prisoner_count", "distances")


@pytest.mark.parametrize(("rows", "text"), [(ROWS, "3\n"), (["$"], "0\n"), (WALLED_IN, "-1\n")])
def test_text_reply(api, rows, text):
    assert api.post("/v1/solve?format=text", rows).text == text
