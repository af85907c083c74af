"""`format` and `Accept`, on every route that answers about grids."""

import pytest
from expect import refused
from samples import TEXT

JSON, PLAIN, SVG = "application/json", "text/plain", "image/svg+xml"
MEDIA_TYPES = {"json": JSON, "text": PLAIN, "svg": SVG}
OFFERED = {
    "/v1/solve": ["json", "text", "svg"],
    "/v1/batch": ["json", "text"],
    "/v1/check": ["json"],
    "/v1/analyze": ["json"],
    "/v1/generate": ["json", "text", "svg"],
}


def call(api, route, **options):
    if route == "/v1/generate":
        return api.get(route, **options)
    return api.post(route, TEXT, **options)


@pytest.mark.parametrize("name", [*MEDIA_TYPES, "xml"])
@pytest.mark.parametrize("route", OFFERED)
def test_format_is_met_or_refused(api, route, name):
    reply = call(api, route, query={"format": name}, headers={"Accept": PLAIN})
    if name in OFFERED[route]:
        assert (reply.status, reply.media_type) == (200, MEDIA_TYPES[name])
    else:
        refused(reply, "bad_parameter", "format", *OFFERED[route])


@pytest.mark.parametrize("name", MEDIA_TYPES)
@pytest.mark.parametrize("route", OFFERED)
def test_accept_is_met_or_gets_json(api, route, name):
    reply = call(api, route, headers={"Accept": MEDIA_TYPES[name]})
    expected = MEDIA_TYPES[name] if name in OFFERED[route] else JSON
    assert (reply.status, reply.media_type) == (200, expected)


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        ("*/*", JSON),
        ("", JSON),
        (";;,q=,", JSON),
        ("application/xml", JSON),
        ("text/plain, application/json", JSON),
        ("application/json, text/plain, */*", JSON),  # axios
        ("text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", JSON),  # a page
        ("image/avif,image/webp,image/svg+xml,image/*,*/*;q=0.8", SVG),  # an <img>
        ("text/*", PLAIN),
        ("TEXT/Plain; charset=utf-8", PLAIN),
        ("application/json;q=0.5, text/plain", PLAIN),
        ("application/json; q=0.25, image/svg+xml ; q=0.3, text/plain;q=0.2", SVG),
        ("text/plain;q=0", JSON),
        ("text/*, text/plain;q=0.1, application/json;q=0.5", JSON),
    ],
)
def test_accept_is_weighed(api, accept, expected):
    assert call(api, "/v1/solve", headers={"Accept": accept}).media_type == expected


@pytest.mark.parametrize("name", ["text", "svg"])
def test_errors_are_json_in_any_format(api, name):
    refused(api.post("/v1/solve", "", query={"format": name}), "empty_body")
