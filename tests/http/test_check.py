"""POST /v1/check."""

import pytest
from expect import ok, refused, warned
from reference import to_json
from samples import BEST_DOORS, ROWS, TEXT, TILE_LEGEND, TILES, WALLED_IN

UNTOUCHED = {
    "solvable": True,
    "min_doors": 3,
    "escaped": False,
    "freed": [False, False],
    "doors_opened": 0,
    "doors_remaining": 3,
    "on_track": True,
}
WON = UNTOUCHED | {"escaped": True, "freed": [True, True], "doors_opened": 3, "doors_remaining": 0}


def check(api, rows, opened, **fields):
    return api.post("/v1/check", {"grid": rows, "opened": to_json(opened), **fields})


@pytest.mark.parametrize(
    "body",
    [TEXT, ROWS, {"grid": ROWS, "hint": False}, {"grid": TILES, "legend": TILE_LEGEND}],
    ids=["text", "rows", "no hint", "tiles"],
)
def test_nothing_opened(api, body):
    assert ok(api.post("/v1/check", body)) == UNTOUCHED


def test_opened_is_a_set(api):
    assert ok(check(api, ROWS, BEST_DOORS[::-1] * 2, hint=True)) == WON | {"hint": None}


def test_a_wasted_door_escapes_but_is_off_track(api):
    verdict = ok(check(api, ROWS, [*BEST_DOORS, (3, 6)]))
    assert verdict == WON | {"doors_opened": 4, "on_track": False}


@pytest.mark.parametrize("door", [(1, 0), (1, 3)])
def test_any_optimal_set_wins(api, door):
    verdict = ok(check(api, ["****", "#$$#", "****"], [door]))
    assert (verdict["escaped"], verdict["on_track"]) == (True, True)


def test_no_escape(api):
    assert ok(check(api, WALLED_IN, [(1, 4)], hint=True)) == {
        "solvable": False,
        "min_doors": None,
        "escaped": False,
        "freed": [False, True],
        "doors_opened": 1,
        "doors_remaining": None,
        "on_track": False,
        "hint": None,
    }


@pytest.mark.parametrize(("row", "col"), [(0, 0), (1, 1), (1, 6), (5, 2), (0, 8), (2**32, 2)])
def test_not_a_door(api, row, col):
    refused(check(api, ROWS, [(0, 2), (row, col)]), "not_a_door", row=row, col=col)


def test_a_negative_cell_is_off_the_grid(api):
    refused(check(api, ROWS, [(-5, 2)]), "not_a_door", "-5")


@pytest.mark.parametrize(
    "opened",
    [
        "0,2",
        {"row": 0, "col": 2},
        [[0, 2]],
        [{"row": 0}],
        [{"x": 2, "y": 0}],
        [{"row": "0", "col": "2"}],
        [{"row": 0.5, "col": 2}],
    ],
    ids=str,
)
def test_malformed_cells(api, opened):
    refused(api.post("/v1/check", {"grid": ROWS, "opened": opened}), "bad_parameter", "opened")


def test_hint_is_a_boolean(api):
    refused(check(api, ROWS, [], hint="yes"), "bad_parameter", "hint")


def test_a_misspelt_opened_is_pointed_out(api):
    verdict = ok(api.post("/v1/check", {"grid": ROWS, "open": to_json(BEST_DOORS)}))
    assert warned(verdict, "unknown_field") == UNTOUCHED
