"""The errors that an operation can give."""

import re
from collections.abc import Iterable
from functools import cache
from http import HTTPStatus
from importlib.resources import files

import yaml

from backend.contract.shapes import SHAPES, Json

PROBLEM = {"application/problem+json": {"schema": {"$ref": f"{SHAPES}ProblemDetails"}}}
OTHERWISE = {
    "description": "Any other error, such as `internal_error` or `unavailable`.",
    "content": PROBLEM,
}
RETRY_AFTER = {
    "Retry-After": {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}
}
HEADERS: dict[int, Json] = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string"}}},
    416: {"Content-Range": {"required": True, "schema": {"type": "string"}}},
    429: RETRY_AFTER,
    503: RETRY_AFTER,
}


@cache
def listed() -> dict[str, dict[str, dict[int, list[str]]]]:
    text = files(__package__).joinpath("refusals.yaml").read_text("utf-8")
    return dict(yaml.safe_load(text))


def _response(status: int, codes: list[str]) -> Json:
    named = ", ".join(f"`{code}`" for code in codes)
    headers = {"headers": HEADERS[status]} if status in HEADERS else {}
    phrase = {413: "Content Too Large", 416: "Range Not Satisfiable", 422: "Unprocessable Content"}
    # Python 3.13 renamed those three, and the document must not depend on the Python.
    title = phrase.get(status) or HTTPStatus(status).phrase
    return {"description": f"{title}: {named}.", **headers, "content": PROBLEM}


def share(paths: dict[str, Json]) -> Json:
    """Leave a reference in place of each error, and give them all by name."""
    shared = {}
    for operation in (each for methods in paths.values() for each in methods.values()):
        for status, response in operation["responses"].items():
            if response.get("content") == PROBLEM:
                codes = "_or_".join(re.findall(r"`(\w+)`", response["description"]))
                name = f"{codes}_{status}".title().replace("_", "")
                shared[name] = response
                operation["responses"][status] = {"$ref": f"#/components/responses/{name}"}
    return dict(sorted(shared.items()))


def refusals_of(operation_id: str, traits: Iterable[str]) -> Json:
    shared = [listed()["traits"][trait] for trait in traits]
    codes: dict[int, list[str]] = {}
    for each in (*shared, listed()["operations"].get(operation_id, {})):
        for status, more in each.items():
            codes[status] = list(dict.fromkeys([*codes.get(status, ()), *more]))
    return {str(s): _response(s, codes[s]) for s in sorted(codes)} | {"default": OTHERWISE}
