import os
import signal
import threading
import time

import pytest

import pegsat

HARD = {"vacate": "e1", "finish": "e1"}


def test_a_limit_gives_unknown_or_raises():
    answer = pegsat.solve("wiegleb", timeout=0.2, **HARD)
    assert (answer.verdict, answer.certificate, answer.jumps) == ("unknown", None, None)
    with pytest.raises(pegsat.LimitError):
        pegsat.army(7, lattice="triangular", timeout=0.2)


def test_ctrl_c_from_another_thread_ends_the_call_and_its_work():
    # A program that a script starts in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can only run while the interpreter's lock is released.
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    began, timeout = time.monotonic(), 120
    with pytest.raises(KeyboardInterrupt):
        pegsat.solve("wiegleb", timeout=timeout, **HARD)
    assert time.monotonic() - began < timeout, "the time limit ended the call"

    def is_idle():
        before = time.process_time()
        time.sleep(0.2)
        return time.process_time() - before < 0.002

    assert any(is_idle() for _ in range(300))


def test_the_memory_limit_counts_the_job_and_not_the_host():
    host = b"x" * (400 << 20)
    assert pegsat.count("triangle:5", vacate="a1", memory="200M").solutions == 29760
    hungry = pegsat.solve("wiegleb", engine="search", invariants=False, memory="5M", **HARD)
    assert "memory" in hungry.reason and host
