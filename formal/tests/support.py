"""Runs the two checkers, and takes certificate files apart."""

import functools
import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import lz4.frame

FORMAL = Path(__file__).resolve().parent.parent
FIXTURES = FORMAL.parent / "tests/fixtures/format-1"
PROBLEMS = FORMAL.parent / "benchmarks/problems"
VERIFY = FORMAL / ".lake/build/bin/pegsat-verify"
PEGSAT = os.environ["PEGSAT"]
ACCEPTED, REJECTED, BAD_USAGE, DECLINED = range(4)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, timeout=300, check=False, **options)


def verify(*arguments, **options):
    return run(VERIFY, *arguments, env={}, encoding="utf-8", **options)


def verify_bytes(data, *arguments):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        return verify(file.name, *arguments)


def check_both(data):
    """The runs of `pegsat check` and of `pegsat-verify` on one file."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        return run(PEGSAT, "check", file.name, "--json", encoding="utf-8"), verify(file.name)


def certify(*arguments, problem=None):
    """The certificate that a command of pegsat writes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "answer.cert")
        options = ["--threads", "1", "--certificate", path] + (["-"] if problem else [])
        done = run(PEGSAT, *arguments, *options, input=json.dumps(problem), encoding="utf-8")
        assert done.returncode == 0, (arguments, problem, done.stderr)
        return path.read_bytes()


def fixture(name):
    return (FIXTURES / f"{name}.cert").read_bytes()


def leb128(numbers):
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


@dataclass(frozen=True)
class Bulk:
    """A piece of bulk data. It stands in the first line in place of its `{"bytes": n}`."""

    frame: bytes

    @classmethod
    def of(cls, numbers, **options):
        return cls(lz4.frame.compress(leb128(numbers), **options))

    @functools.cached_property
    def numbers(self):
        numbers, number, shift = [], 0, 0
        for byte in lz4.frame.decompress(self.frame) if self.frame else b"":
            number, shift = number | (byte & 127) << shift, shift + 7
            if byte < 128:
                numbers.append(number)
                number = shift = 0
        return numbers


def unpack(data):
    """The first line of a file that pegsat wrote, with its bulk data in place."""
    line, _, rest = data.partition(b"\n")

    def attach(entries):
        nonlocal rest
        if list(entries) != ["bytes"]:
            return entries
        frame, rest = rest[: entries["bytes"]], rest[entries["bytes"] :]
        return Bulk(frame)

    return json.loads(line, object_hook=attach)


def pack(certificate, **options):
    frames = []

    def detach(bulk):
        frames.append(bulk.frame)
        return {"bytes": len(bulk.frame)}

    line = json.dumps(certificate, default=detach, **options)
    return b"".join([line.encode(), b"\n", *frames])


def places(value, path=()):
    """The path to each part of a certificate, with that part."""
    yield path, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(part, (*path, key))


def replaced(value, path, new):
    """A copy with another part at the path."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new) if path[1:] else new
    return copy
