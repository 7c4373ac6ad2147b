"""What a route's declaration leaves unsaid: the middleware's headers, ranges, and its errors."""

from collections.abc import Iterator
from typing import Any, get_args

from fastapi.dependencies.models import Dependant

from backend import app_versions
from backend.contract.refusals import refusals_of
from backend.contract.shapes import Json, name_in, without_null
from backend.dependencies import Address

JSON, STAFF = "application/json", ("/v1/review/", "/v1/research/")
TEXT, BINARY = {"type": "string"}, {"type": "string", "format": "binary"}
PLAYLIST, EVENT_STREAM = "application/vnd.apple.mpegurl", "text/event-stream"
PLAYED = ("audio/", "image/", "text/vtt", PLAYLIST)
# JSON is tagged by the middleware. These tag themselves.
TAGGED_FILES = ("get_ambience_loop", "get_bell")

HEADERS = {
    app_versions.HEADER: "The platform and version of the app, such as `ios/1.4.0`.",
    "If-None-Match": "An `ETag` that the client holds.",
    "Range": "One range, such as `bytes=0-1023`.",
}
EXPLAINED = {
    "Idempotency-Key": "Random, and the same for each retry of one request.",
    "Last-Event-Id": "The `id` of the last event that was received.",
    "cursor": "The `next_cursor` of the page before.",
    "link": "Signed. Follow the whole URL that an answer gives.",
}


def _always(*names: str) -> Json:
    return {name: {"required": True, "schema": TEXT} for name in names}


def _parameter(stock: Json, stock_shapes: Json) -> Json:
    def inlined(schema: Json) -> Json:
        schema = without_null(schema)
        schema = stock_shapes.get(name_in(schema), {}) | schema
        items = {"items": inlined(schema["items"])} if "items" in schema else {}
        return {
            k: v for k, v in schema.items() if k not in ("$ref", "title", "description")
        } | items

    name = stock["name"].title() if stock["in"] == "header" else stock["name"]
    explained = {"description": EXPLAINED[name]} if name in EXPLAINED else {}
    return explained | stock | {"name": name, "schema": inlined(stock["schema"])}


def _calls(dependant: Dependant) -> Iterator[Any]:
    for each in dependant.dependencies:
        yield each.call
        yield from _calls(each)


def _traits(path: str, operation: Json, dependant: Dependant) -> list[str]:
    """Each names some errors in refusals.yaml."""
    names = {each["name"] for each in operation["parameters"]}
    taken = operation.get("requestBody", {}).get("content", {})
    traits = {
        "staff" if path.startswith(STAFF) else "token": "security" in operation,
        "link": "link" in names,
        "address": get_args(Address)[1].dependency in _calls(dependant),
        "id": "{" in path,
        "parameters": names,
        "json" if JSON in taken else "file": taken,
        "retry": "Idempotency-Key" in names and not path.startswith(STAFF),
        "version": operation["operationId"] not in app_versions.ALWAYS_SERVED,
    }
    return [trait for trait, holds in traits.items() if holds]


def completed(
    method: str, path: str, stock: Json, dependant: Dependant, stock_shapes: Json
) -> Json:
    """`stock` is the operation as FastAPI describes it."""
    name = stock["operationId"]
    parameters = [_parameter(each, stock_shapes) for each in stock.get("parameters", ())]
    operation = stock | {"summary": name.replace("_", " ").capitalize(), "parameters": parameters}
    if "security" in stock:
        operation["security"] = [{"staff" if path.startswith(STAFF) else "user": []}]
    if (body := stock.get("requestBody")) and JSON not in body["content"]:
        body["required"] = True
    traits = _traits(path, operation, dependant)
    headers = [app_versions.HEADER] if "version" in traits else []

    responses = {status: each for status, each in stock["responses"].items() if status < "400"}
    answer = responses[min(responses)]
    for kind, content in (answered := answer.get("content", {})).items():
        if kind not in (JSON, EVENT_STREAM):
            content["schema"] = TEXT if kind.startswith(("text/", PLAYLIST)) else BINARY
    if method == "get" and (JSON in answered or name in TAGGED_FILES):
        headers.append("If-None-Match")
        answer["headers"] = _always("ETag")
        responses["304"] = {"description": "It has not changed.", "headers": _always("ETag")}
    if any(kind.startswith(PLAYED) for kind in answered):
        headers.append("Range")
        traits.append("range")
        answer["headers"] = answer.get("headers", {}) | _always("Accept-Ranges")
        part = {"description": "The range that was asked for.", "content": answered}
        responses["206"] = part | {"headers": _always("Content-Range")}

    parameters += [{"$ref": f"#/components/parameters/{header}"} for header in headers]
    return operation | {"responses": dict(sorted(responses.items())) | refusals_of(name, traits)}


def head_of(get: Json) -> Json:
    name = f"head_{get['operationId'].removeprefix('get_')}"
    return get | {
        "operationId": name,
        "summary": name.replace("_", " ").capitalize(),
        "description": "The GET's headers, without its body.",
        "responses": {
            status: {key: value for key, value in each.items() if key != "content"}
            for status, each in get["responses"].items()
        },
    }
