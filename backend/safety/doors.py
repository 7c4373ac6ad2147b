"""Refuse to start if any route would let a user's words in without triage."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from backend.safety.unscreened import SCHEMA_MARK

# A field that would accept this can hold a user's words.
SENTENCE = "I need help"
# What staff write here is not a user's.
STAFF_ROUTES = ("/v1/review/", "/v1/research/", "/review")


class UnscreenedField(TypeError):
    """A route takes free text as a plain string."""


def _takes_words(schema: Any) -> bool:
    if not isinstance(schema, dict):
        return schema is True
    if schema.keys() & {SCHEMA_MARK, "enum", "const", "format"}:
        return False
    inner = [
        *(each for key in ("anyOf", "oneOf", "prefixItems") for each in schema.get(key, ())),
        *(each for key in ("properties", "$defs") for each in schema.get(key, {}).values()),
        *(schema[key] for key in ("items", "additionalProperties") if key in schema),
    ]
    if inner or "$ref" in schema:
        return any(map(_takes_words, inner))
    is_text = schema.get("type", "string") == "string"
    return is_text and re.search(schema.get("pattern", ""), SENTENCE) is not None


def _open_fields(dependant: Dependant) -> Iterator[str]:
    for field in (*dependant.body_params, *dependant.query_params):
        shape: Any = Annotated[field.field_info.annotation, field.field_info]
        if _takes_words(TypeAdapter(shape).json_schema()):
            yield field.name
    for each in dependant.dependencies:
        yield from _open_fields(each)


def check_doors(routers: Iterable[APIRouter]) -> None:
    for route in (route for router in routers for route in router.routes):
        assert isinstance(route, APIRoute), "only plain routes can be checked"
        if not route.path.startswith(STAFF_ROUTES):
            for name in _open_fields(route.dependant):
                raise UnscreenedField(f"`{name}` of {route.path} must hold its text as Unscreened")
