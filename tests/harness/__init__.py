"""Runs the real binary for the pytest suites and holds its replies against openapi.yaml.

with Server("--threads", "1", env={"JAILBREAK_MAX_BODY": "1K"}) as server:
    reply = server.client().post("/v1/solve", {"grid": ["*$#"]}, query={"include": "doors"})
    assert (reply.status, reply.json["min_doors"]) == (200, 0)
"""

from harness.client import Client
from harness.description import ROOT, validate_reply
from harness.reply import Reply
from harness.server import Server, binary, clean_environment, wait_until

__all__ = [
    "ROOT",
    "Client",
    "Reply",
    "Server",
    "binary",
    "clean_environment",
    "validate_reply",
    "wait_until",
]
