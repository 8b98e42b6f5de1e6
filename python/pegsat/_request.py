"""From a position and keyword options to one native call."""

import json
import operator
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypedDict

from . import _native
from ._results import Result

Position = Mapping[str, Any] | str | os.PathLike[str] | Result
Cell = str | int | Sequence[int]
Cells = Cell | Iterable[Cell]

_GOALS = ("finish", "at_most", "stuck", "cover")
# A warning points past this module and the public function, at the caller's own line.
_CALLERS_FRAME = 3


class Options(TypedDict, total=False):
    """The keyword options. Each is the flag of that name, and None stands for its default."""

    format: Literal["edges", "graph6"] | None
    board: Literal["drawn", "unbounded"] | None
    symbols: str | None
    header: Literal["yes", "no"] | None
    lattice: Literal["square", "triangular", "diagonal"] | None
    dimensions: int | None
    vacate: Cells | None
    finish: Cells | None
    cover: Cells | None
    at_most: int | None
    max_jumps: int | None
    max_moves: int | None
    stuck: int | None
    final_sweep: int | None
    mark: str | Iterable[str] | None
    engine: Literal["auto", "sat", "search"] | None
    method: str | Iterable[str] | None
    solver: Literal["cadical", "varisat"] | None
    encoding: Literal["sequential", "parallel", "sweep", "event", "move"] | None
    invariants: bool | None
    simplest: bool | None
    stats: bool | None
    seed: int | None
    timeout: float | None
    memory: int | str | None
    threads: int | None


def call(
    command: str, position: Position | None, options: Options, data: bytes = b"", **arguments: object
) -> _native.Outcome:
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(
            f"{arguments.get('task', command)}() got an unexpected keyword argument {min(unknown)!r}"
        )
    keywords: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    if sum(goal in keywords for goal in _GOALS) > 1:
        raise _native.InputError(f"give only one of {', '.join(_GOALS)}")
    for name in keywords.keys() & {"vacate", "finish", "cover"}:
        keywords[name] = _cell_names(keywords[name])
        if name in _GOALS and not keywords[name]:
            raise _native.InputError(f"{name}: name at least one cell")
    if "mark" in keywords:
        keywords["mark"] = [keywords["mark"]] if isinstance(keywords["mark"], str) else list(keywords["mark"])
    if isinstance(keywords.get("method"), str):
        keywords["method"] = keywords["method"].split(",")
    if "memory" in keywords:
        keywords["memory"] = str(keywords["memory"])
    if position is not None:
        keywords |= _source(position)
    outcome, notes = _native.call(_as_json({"command": {command: arguments}, "keywords": keywords}), data)
    for note in notes:
        warnings.warn(note, stacklevel=_CALLERS_FRAME)
    return outcome


def as_lines(positions: os.PathLike[str] | str | Iterable[Position]) -> Position:
    """A file or a text as it is, and anything else as a JSON array with an item for each position."""
    if isinstance(positions, os.PathLike | str):
        return positions
    items: list[object] = []
    for position in positions:
        match position:
            case str() | Mapping():
                items.append(position if isinstance(position, str) else dict(position))
            case Result():
                items.append({"problem": position.problem, "jumps": position.json.get("jumps")})
            case _:
                raise TypeError(
                    f"a position of a batch is a dict, a text or a result, not {type(position).__name__}"
                )
    return "[\n" + _as_json(items)[1:]


def _source(position: Position) -> dict[str, object]:
    match position:
        case str():
            return {"text": position}
        case os.PathLike():
            return {"file": position}
        case Result():
            return {"text": _as_json({"problem": position.problem})}
        case Mapping():
            return {"text": _as_json(dict(position))}
    raise TypeError(f"a position is a dict, a text, a path or a result, not {type(position).__name__}")


def _cell_names(cells: Any) -> list[str]:
    """A sequence of whole numbers is one cell."""
    if isinstance(cells, str) or not isinstance(cells, Iterable):
        return [str(cells)]
    items = list(cells)
    if items and not any(isinstance(item, Iterable) for item in items):
        return [",".join(map(str, items))]
    return [name for item in items for name in _cell_names(item)]


def _as_json(value: object) -> str:
    def plain(other: object) -> object:
        """Paths, sets, and the arrays and integers of numpy."""
        if isinstance(other, os.PathLike):
            return os.fspath(other)
        if isinstance(other, Iterable):
            return list(other)
        if isinstance(other, SupportsIndex):
            return operator.index(other)
        raise TypeError(f"{type(other).__name__} has no place in a position or an option")

    return json.dumps(value, default=plain)
