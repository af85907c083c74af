import json
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from harness import Server
from ops.exchange import Exchange
from ops.grids import SMALL_DOORS, padded
from ops.observe import MEBIBYTE, assert_solves, refusal

LIMIT = MEBIBYTE
# Well past what the sockets' buffers hold, so the refusal comes while the client is still sending.
OVERSIZED = padded(24 * MEBIBYTE)
TOO_LARGE = (413, "body_too_large")

FETCH = """
const [url, framing] = process.argv.slice(1);
const blob = new Blob([require("node:fs").readFileSync(0)]);
fetch(url, { method: "POST", body: framing === "chunked" ? blob.stream() : blob, duplex: "half" })
    .then((reply) => reply.text())
    .then((text) => process.stdout.write(text, () => process.exit(0)));
"""


@pytest.fixture(scope="module")
def server():
    with Server("--max-body", str(LIMIT)) as server:
        yield server
        assert_solves(server)


def chunks(body):
    return (body[start : start + 65536] for start in range(0, len(body), 65536))


def refusal_seen_by(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    result = subprocess.run(command, input=OVERSIZED, capture_output=True, timeout=60)
    assert result.returncode == 0, result.stderr
    problem = json.loads(result.stdout)
    return problem["status"], problem["code"]


@pytest.mark.parametrize("headers", [[], ["Expect: 100-continue"]], ids=["plain", "expect"])
def test_a_length_is_refused_before_any_of_the_body(server, headers):
    with Exchange(server).head(f"Content-Length: {LIMIT + 1}", *headers) as exchange:
        assert exchange.has_news(timeout=20)
        assert refusal(exchange.reply()) == TOO_LARGE


def test_the_largest_length_is_not_taken_for_an_unknown_one(server):
    with Exchange(server).head(f"Content-Length: {2**64 - 1}") as exchange:
        assert exchange.rest().startswith(b"HTTP/1.1 413")


def test_chunks_are_refused_before_their_end(server):
    with Exchange(server).head("Transfer-Encoding: chunked") as exchange:
        exchange.send(b"%x\r\n%s\r\n" % (LIMIT + 1, padded(LIMIT + 1)))
        assert exchange.has_news(timeout=20)
        reply = exchange.reply()
    assert refusal(reply) == TOO_LARGE
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_a_crowd_of_silent_refusals_does_not_cut_off_a_newer_one(server):
    with ExitStack() as stack:

        def refused():
            exchange = stack.enter_context(Exchange(server))
            assert exchange.head(f"Content-Length: {len(OVERSIZED)}").has_news(timeout=20)
            return exchange

        crowd = [refused() for _ in range(300)]  # more than the server keeps
        assert refusal(crowd[-10].send(OVERSIZED).reply()) == TOO_LARGE


def test_chunks_up_to_the_limit_are_read(server):
    assert server.client().post("/v1/solve", chunks(padded(LIMIT))).json["min_doors"] == SMALL_DOORS


@pytest.mark.parametrize("framing", [bytes, chunks], ids=["length", "chunked"])
def test_python_sees_the_refusal(server, framing):
    assert refusal(server.client().post("/v1/solve", framing(OVERSIZED))) == TOO_LARGE


@pytest.mark.parametrize("expect", ["Expect:", "Expect: 100-continue"])
@pytest.mark.parametrize("framing", ["Transfer-Encoding:", "Transfer-Encoding: chunked"])
def test_curl_sees_the_refusal(server, framing, expect):
    flags = ["-sS", "--noproxy", "*", "-H", framing, "-H", expect, "--data-binary", "@-"]
    assert refusal_seen_by("curl", *flags, f"{server.url}/v1/solve") == TOO_LARGE


@pytest.mark.parametrize("framing", ["length", "chunked"])
def test_fetch_sees_the_refusal(server, framing):
    assert refusal_seen_by("node", "-e", FETCH, f"{server.url}/v1/solve", framing) == TOO_LARGE


def test_an_upload_to_a_wrong_path_sees_its_404(server):
    assert refusal(server.client().post("/solve", padded(LIMIT))) == (404, "not_found")


@pytest.mark.parametrize("framing", [bytes, chunks], ids=["length", "chunked"])
@pytest.mark.parametrize(
    ("body", "expected"),
    [(b"[" * 4_000_000, (400, "bad_json")), (b"[[" + b"0," * 2_000_000 + b"0]]", TOO_LARGE)],
    ids=["nesting", "values"],
)
def test_json_past_its_limits_is_refused_before_it_takes_memory(body, expected, framing):
    # The tree would need ten times this budget, and the refusal would then speak of memory.
    with Server("--memory-budget", "16M") as server:
        reply = server.client().post("/v1/solve", framing(body))
    assert refusal(reply) == expected
    assert "memory" not in reply.json["detail"]
