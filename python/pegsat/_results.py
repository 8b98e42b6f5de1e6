"""What the calls return."""

import html
import json
from functools import cached_property
from typing import Any, Literal

from . import _native

Verdict = Literal["winnable", "unwinnable", "unknown"]
# `from` and `to`, and `over` on a board of lines. Each is a list of coordinates.
Jump = dict[str, list[int]]

# JSON gives these as text, because they can be of any size.
_WHOLE_NUMBERS = ("solutions", "distinct")
_FRAME = '<iframe sandbox="allow-scripts" style="width:100%;height:40em;border:0" srcdoc="{}"></iframe>'


class Result:
    """The result of a command. Each field of its JSON is an attribute, and `str` gives its text."""

    def __init__(self, outcome: _native.Outcome) -> None:
        self._outcome = outcome
        self.json: dict[str, Any] = json.loads(outcome.json)

    def __getattr__(self, name: str) -> Any:
        fields = vars(self).get("json", {})
        if name not in fields:
            raise AttributeError(f"this result has no `{name}`, only {', '.join(fields)}")
        return int(fields[name]) if name in _WHOLE_NUMBERS else fields[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.json]

    @cached_property
    def problem(self) -> dict[str, Any] | None:
        """The problem that it is about, as problem JSON."""
        problem: dict[str, Any] | None = self.json.get("problem") or json.loads(self._outcome.problem())
        return problem

    @cached_property
    def certificate(self) -> bytes | None:
        """The file that `check` and `pegsat check` accept; None if the result has no proof."""
        return self._outcome.certificate()

    def svg(self) -> str | None:
        """A picture of its game or its proof; None if it has no certificate."""
        return self._outcome.svg()

    def __str__(self) -> str:
        return self._outcome.text().rstrip()

    def __repr__(self) -> str:
        brief = {name: value for name, value in self.json.items() if not isinstance(value, list | dict)}
        return f"<{type(self).__name__} {' '.join(f'{name}={value!r}' for name, value in brief.items())}>"

    def _repr_html_(self) -> str:
        # A page has styles and a script of its own, which must not reach the notebook.
        frames = [_FRAME.format(html.escape(page)) for page in self._outcome.pages()]
        return "".join(frames) or f"<pre>{html.escape(str(self))}</pre>"


class Answer(Result):
    """A verdict with its certificate, or `unknown` with its `reason`."""

    verdict: Verdict

    @property
    def jumps(self) -> list[Jump] | None:
        """The solution, for a win."""
        jumps: list[Jump] | None = self.json.get("jumps")
        return jumps


class Checked(Result):
    """An accepted certificate, which states either a verdict or another claim."""

    verdict: Verdict | None
    claim: dict[str, Any] | None


class Designs(Result):
    """Designed puzzles, each a position with its `jumps`. `shortfall` says why there are too few."""

    puzzles: list[dict[str, Any]]
    shortfall: str | None


class Formula(Result):
    """A problem in conjunctive normal form."""

    @cached_property
    def dimacs(self) -> str:
        """The file that `pegsat encode` writes."""
        return (self._outcome.dimacs or b"").decode()

    @cached_property
    def cnf(self) -> list[list[int]]:
        """Its clauses, as lists of literals."""
        lines = (line for line in self.dimacs.split("\n") if line and line[0] not in "cp")
        return [[int(word) for word in line.split()[:-1]] for line in lines]
