"""docker/haproxy.cfg, unchanged, on loopback in front of two servers set up as in compose.yaml."""

import itertools
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import yaml

from deploy.programs import background, run
from harness import ROOT, Client, Server, wait_until
from ops.grids import vault
from ops.observe import free_port

COMPOSE_FILE = ROOT / "docker/compose.yaml"
SETTINGS = yaml.safe_load(COMPOSE_FILE.read_text())["x-replica"]["environment"]
CLIENTS = 8


@pytest.fixture
def replicas():
    servers = [Server(env=SETTINGS), Server(env=SETTINGS)]
    yield servers
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.stop, servers))


@pytest.fixture
def connect(replicas, tmp_path):
    """Gives clients of the proxy."""
    port = free_port()
    addresses = {
        "LISTEN": f"127.0.0.1:{port}",
        "REPLICA_1": f"127.0.0.1:{replicas[0].port}",
        "REPLICA_2": f"127.0.0.1:{replicas[1].port}",
    }

    def is_up():
        with suppress(ConnectionError), Client("127.0.0.1", port) as client:
            return client.get("/ready").status == 200

    flags = ["-db", "-f", ROOT / "docker/haproxy.cfg"]
    with background(tmp_path / "haproxy.log", "haproxy", *flags, env=addresses):
        wait_until(is_up, "the proxy")
        yield lambda: Client("127.0.0.1", port)


def send_until(done, client):
    """Gives the number of requests, each of which got the right answer at its first try."""
    with client:
        for count in itertools.count():
            if done.is_set():
                return count
            # The larger grid is more than the proxy can buffer, and so more than it can resend.
            depth = 1 + count % 5
            reply = client.post("/v1/solve", vault(400 if count % 3 else 15, depth))
            assert (reply.status, reply.json["min_doors"]) == (200, depth)


def solves(server):
    return server.stdout.count('"/v1/solve"')


def await_traffic(replicas):
    wait_until(lambda: all(solves(server) >= 50 for server in replicas), "traffic on both")


def test_restarting_the_replicas_in_turn_loses_no_request(replicas, connect):
    done, retired = threading.Event(), []
    with ThreadPoolExecutor(CLIENTS) as pool:
        senders = [pool.submit(send_until, done, connect()) for _ in range(CLIENTS)]
        try:
            for index in [0, 1]:
                await_traffic(replicas)
                retired.append(replicas[index])
                replicas[index].stop()
                replicas[index] = Server(env=SETTINGS, port=replicas[index].port)
            await_traffic(replicas)
        finally:
            done.set()
            sent = sum(sender.result() for sender in senders)
    wait_until(lambda: sum(map(solves, retired + replicas)) == sent, "one log line a request")


@pytest.mark.parametrize("path", ["/metrics", "/%6detrics"])
def test_the_proxy_keeps_the_metrics_private(replicas, connect, path):
    assert replicas[0].client().get(path).status == 200
    assert connect().get(path, validate=False).status == 404


def test_compose_gives_the_proxy_its_replicas():
    rendered = run("docker-compose", "--file", COMPOSE_FILE, "config", "--format", "json")
    services = json.loads(rendered)["services"]
    environment = services.pop("proxy")["environment"]
    assert [f"{name}:8080" for name in services] == [environment[f"REPLICA_{n}"] for n in (1, 2)]
    for service in services.values():
        assert service["build"]["context"] == str(ROOT)
        assert (service["read_only"], service["cap_drop"]) == (True, ["ALL"])
