import pytest

from harness import Server


@pytest.fixture
def server():
    """A server of the test's own, with the default settings."""
    with Server() as server:
        yield server
