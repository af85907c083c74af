from deploy.programs import attempt, run
from harness import Server
from ops.grids import SMALL


def test_promtool_accepts_the_metrics():
    with Server() as server, server.client() as client:
        client.post("/v1/solve", SMALL)
        client.get("/nowhere")
        text = client.get("/metrics").text
    assert 'route="/v1/solve"' in text
    run("promtool", "check", "metrics", input=text)
    assert attempt("promtool", "check", "metrics", input=text.replace("_total", "")).returncode != 0
