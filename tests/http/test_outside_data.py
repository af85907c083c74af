"""Files that are not part of the project, in directories named by the environment.

JUDGE_DATA holds the contest's J.in and J.out. SAMPLE_INPUTS holds request bodies and an
expected.tsv with the columns file, status, code, min_doors, meeting_row and meeting_col.
"""

import csv
import os
from pathlib import Path

import pytest
from expect import ok


def needs(variable):
    return pytest.mark.skipif(not os.environ.get(variable), reason=f"{variable} is not set")


def read(variable, name):
    return Path(os.environ[variable], name).read_bytes()


def expectations():
    if not os.environ.get("SAMPLE_INPUTS"):
        return [{"file": "none"}]
    table = read("SAMPLE_INPUTS", "expected.tsv").decode().splitlines()
    return list(csv.DictReader(table, delimiter="\t"))


@needs("JUDGE_DATA")
def test_judge_data(api):
    reply = api.post("/v1/batch?format=text", read("JUDGE_DATA", "J.in"))
    assert reply.body == read("JUDGE_DATA", "J.out")


@needs("SAMPLE_INPUTS")
@pytest.mark.parametrize("expected", expectations(), ids=lambda expected: expected["file"])
def test_sample_input(api, expected):
    reply = api.post("/v1/solve", read("SAMPLE_INPUTS", expected["file"]))
    assert str(reply.status) in expected["status"].split("|"), reply
    if reply.status != 200:
        assert reply.json["code"] in expected["code"].split("|")
        return
    min_doors, row, col = (
        None if expected[key] == "null" else int(expected[key])
        for key in ("min_doors", "meeting_row", "meeting_col")
    )
    assert ok(reply)["min_doors"] == min_doors
    assert reply.json["meeting_cell"] == (None if row is None else {"row": row, "col": col})
