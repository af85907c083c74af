from collections.abc import Iterator

import pytest

from harness import Client, Server

pytest.register_assert_rewrite("expect", "reference")


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    # Sanitizers and busy machines are slow, and no test here is about time.
    with Server("--log-level", "error", "--solve-timeout", "60") as running:
        yield running


@pytest.fixture
def api(server: Server) -> Iterator[Client]:
    with server.client() as client:
        yield client
