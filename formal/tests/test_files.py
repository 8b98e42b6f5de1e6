"""Odd, damaged and hostile files. Both checkers must read them alike, except where a test says otherwise."""

import json
import unittest

import lz4.frame

from support import ACCEPTED, REJECTED, Bulk, check_both, fixture, leb128, pack, places, replaced, unpack

JUMP = '{"from":[0,0],"to":[2,0]}'
PEGS = '"pegs":[[0,0],[1,0]]'
ROW = '"holes":[[0,0],[1,0],[2,0]]'
WIN = f'{{"format":1,"problem":{{{PEGS}}},"verdict":"winnable","proof":{{"solutions":[[{JUMP}]]}}}}\n'
LINE = f'{ROW},"lines":[[[0,0],[1,0],[2,0]]]'
OVER = '{"from":[0,0],"over":[1,0],"to":[2,0]}'


def win(old, new, jump=JUMP):
    assert old in WIN
    return WIN.replace(old, new).replace(JUMP, jump).encode("utf-8", "surrogateescape")


def win_with(keys, jump=JUMP):
    return win(PEGS, f"{PEGS},{keys}", jump)


def nested(levels):
    """A true loss with this many levels of proof."""
    loss = {"end": "counting"}
    for _ in range(levels - 1):
        loss = {"end": {"cases": [{"given": {"finish": [[0], [1], [2]]}, "loss": loss}]}}
    problem = {"holes": [[0], [1], [2]], "pegs": [[0], [1]], "max_jumps": 0}
    return pack({"format": 1, "problem": problem, "verdict": "unwinnable", "proof": {"loss": loss}})


def with_bulk(name, change):
    certificate = unpack(fixture(name))
    for path, value in list(places(certificate)):
        if isinstance(value, Bulk):
            certificate = replaced(certificate, path, change(value))
    return pack(certificate)


class Files(unittest.TestCase):
    def assert_accepted(self, files):
        for index, data in enumerate(files):
            with self.subTest(index, start=data[:200]):
                for done in check_both(data):
                    self.assertEqual(done.returncode, ACCEPTED, done.stderr)

    def assert_rejected(self, causes, by_rust=REJECTED):
        for data, cause in causes:
            with self.subTest(cause, start=data[:200]):
                rust, lean = check_both(data)
                self.assertEqual(rust.returncode, by_rust, rust.stderr)
                self.assertEqual(lean.returncode, REJECTED, lean.stderr)
                self.assertRegex(lean.stderr, r"\ARejected: .+\n\Z")
                self.assertIn(cause, lean.stderr)

    def test_json_may_be_written_in_any_way(self):
        self.assert_accepted(
            [
                win("\n", ""),
                win("\n", " \r\n\n\t"),
                b"\xef\xbb\xbf" + WIN.encode(),
                json.dumps(json.loads(WIN), indent=2, sort_keys=True).encode(),
                pack(unpack(fixture("search-symmetric")), indent=1),
                fixture("parallel") + b"\n" * 4096,
                win('"pegs"', r'"p\u0065gs"'),
                win(PEGS, '"pegs":[[1,0],[0,0]]'),
                win_with(r'"name":"é\n\"\/\ud83d\ude00"'),
                win_with(r'"meta":{"a":[-0,1.5e-3,1E+2,123456789012345678901234,true,null],"a":"\ud800"}'),
                win_with('"name":null,"holes":null,"lines":null,"max_jumps":null,"lattice":{"square":null}'),
                win_with(f'"max_jumps":{2**64 - 1}'),
                win_with(f'"max_moves":{2**64 - 1},"moving":null'),
                win_with('"max_moves":0,"moving":[0,0]'),
                win('"verdict"', '"claim":null,"verdict"'),
                win_with(LINE, OVER),
                win_with(f'{ROW},"edges":[[[0,0],[1,0]],[[2,0],[1,0]],[[1,0],[0,0]]]', OVER),
            ]
        )

    def test_malformed_json(self):
        self.assert_rejected(
            [
                (b"", "byte 1: the file ends before a value"),
                (WIN[:40].encode(), "the file ends"),
                (win("\n", "{}\n"), "goes on after the JSON object"),
                (win("\n", "\n{}"), "something was added"),
                (win("\n", "\n" + " " * 4097), "something was added"),
                (win("[1,0]]", "[1,0],]"), "expected a value"),
                (win("[1,0]", "[01,0]"), "expected `,` or `]`"),
                (win("[1,0]", "[1.0,0]"), "problem.pegs[1][0]: expected an integer"),
                (win("[1,0]", "[1,-0]"), "found -0"),
                (win("[1,0]", f"[1{'0' * 10**6},0]"), "over 20 digits"),
                (win_with('"meta":1.e5'), "expected a digit"),
                (win_with('"meta":nul'), "expected a value"),
                (win_with('"name":"\t"'), "the end of a string"),
                (win_with(r'"name":"\x"'), "an escape"),
                (win_with(r'"name":"\ud800"'), "half a surrogate pair"),
                (win_with('"meta":"\udcff"'), "not UTF-8"),
                (b"[" * 10**6, "nested over 1000 deep"),
            ]
        )

    def test_unknown_and_repeated_keys(self):
        self.assert_rejected(
            [
                (win('"format":1', '"novelty":0,"format":2'), "unknown format 2"),
                (win('"format":1,', ""), "`format` is missing"),
                (win_with('"colour":1'), "problem: unknown key `colour`"),
                (win_with(r'"\u001b[2J":1'), "unknown key `?[2J`"),
                (win_with(PEGS), "`pegs` stands twice"),
                (win_with(r'"p\u0065gs":[[5,5]]'), "`pegs` stands twice"),
                (win_with('"holes":null,"holes":null'), "`holes` stands twice"),
                (win_with('"goal":{"at_most":1,"at_most":2}'), "expected one goal"),
                (win('"verdict"', '"verdict":"unwinnable","verdict"'), "`verdict` stands twice"),
                (win('"verdict"', '"claim":{"fewest":1},"verdict"'), "either a verdict or a claim"),
                (win('"winnable"', '"unknown"'), "unknown verdict `unknown`"),
                (win('"verdict":"winnable"', '"claim":{"best":1}'), "unknown claim `best`"),
                (win('"solutions"', '"loss":{"end":"magic"},"solutions"'), "unknown rule `magic`"),
                (win('"solutions"', '"smaller_armies":{"radius":1,"counts":[]},"solutions"'), "no army"),
            ]
        )

    def test_invalid_problems(self):
        holes = [[vertex] for vertex in range(1416)]
        star = {"holes": holes, "edges": [[[0], hole] for hole in holes[1:]], "pegs": [[0]]}
        self.assert_rejected(
            [
                (win(PEGS, '"pegs":[]'), "at least one peg"),
                (win(PEGS, '"pegs":[[]]'), "1 to 6 coordinates, not 0"),
                (win(PEGS, '"pegs":[[1,2,3,4,5,6,7]]'), "1 to 6 coordinates, not 7"),
                (win("[1,0]", "[1,0],[1]"), "pegs[2]: [1] has 1 coordinates"),
                (win("[1,0]", "[1,0],[0,0]"), "[0,0] is listed twice"),
                (win("[1,0]", "[1,0],[0,-1000000001]"), "beyond ±10^9"),
                (win(PEGS, '"pegs":[[0]],"lattice":"triangular"'), "2 coordinates, not 1"),
                (win_with('"lattice":"listed"'), "unknown lattice"),
                (win_with('"lattice":null'), "problem.lattice"),
                (win_with('"holes":[[0,0],[2,0]]'), "[1,0] is off the board"),
                (win_with(f'{ROW},"goal":{{"cover":[[3,0]]}}'), "goal.cover[0]: [3,0] is off the board"),
                (win_with('"goal":{"at_most":0}'), "at least one peg"),
                (win_with('"goal":{"cover":[]}'), "at least one peg"),
                (win_with('"goal":null'), "problem.goal"),
                (win_with('"max_jumps":-1'), "problem.max_jumps"),
                (win_with(f'"max_jumps":{2**64}'), "problem.max_jumps"),
                (win_with('"max_moves":-1'), "problem.max_moves"),
                (win_with('"moving":[0,0]'), "problem.moving: it needs `max_moves`"),
                (win_with('"max_moves":1,"moving":[2,0]'), "problem.moving: [2,0] holds no peg"),
                (win_with('"max_moves":1,"moving":[0]'), "problem.moving: [0] holds no peg"),
                (win_with('"lines":[]'), "must list its holes"),
                (win_with(f'{LINE},"edges":[]', OVER), "not both"),
                (win_with(f'{LINE},"lattice":"square"', OVER), "has no lattice"),
                (win_with(f'{ROW},"lines":[[[0,0],[1,0]]]'), "2 holes, not 3"),
                (win_with(f'{ROW},"edges":[[[0,0],[0,0]]]'), "stands twice"),
                (win_with(f'{ROW},"edges":[[[0,0],[0,1]]]'), "not one of the holes"),
                (win(f"{{{PEGS}}}", json.dumps(star)), "1000405 lines, over the limit"),
                (win_with(LINE), "needs `over`"),
                (win_with(ROW, OVER), "has no `over`"),
            ]
        )

    def test_a_window_has_the_dimensions_of_the_pegs(self):
        def loss(window):
            proof = {"loss": {"window": window, "end": "no_finish"}}
            problem = {"pegs": [[0]], "goal": {"exactly": [[5]]}}
            return pack({"format": 1, "problem": problem, "verdict": "unwinnable", "proof": proof})

        self.assert_accepted([loss([[0]])])
        self.assert_rejected([(loss([[0], [7, 7]]), "other dimensions")])

    def test_proofs_nest_at_most_100_deep(self):
        self.assert_accepted([nested(100)])
        self.assert_rejected([(nested(101), "nested over 100 deep")])

    def test_every_kind_of_lz4_frame(self):
        options = [
            {"block_linked": True, "compression_level": 9},
            {"block_linked": False, "store_size": False},
            {"block_checksum": True, "content_checksum": True},
            {"block_size": lz4.frame.BLOCKSIZE_MAX4MB},
        ]
        self.assert_accepted(
            with_bulk(name, lambda bulk, chosen=chosen: Bulk.of(bulk.numbers, **chosen))
            for name in ["search-guarded", "sequential"]
            for chosen in options
        )

    def test_only_the_numbers_that_a_rule_needs_are_read(self):
        changes = [
            lambda bulk: Bulk.of([*bulk.numbers, 7, 2**70]),
            lambda bulk: Bulk(bulk.frame[:-4]),
            lambda bulk: Bulk(bulk.frame + b"more"),
        ]
        names = ["search-symmetric", "sequential", "trees"]
        self.assert_accepted(with_bulk(name, change) for name in names for change in changes)

    def test_damaged_bulk_data(self):
        def flipped(bulk, at):
            frame = bytearray(Bulk.of(bulk.numbers, block_checksum=True).frame)
            frame[at] ^= 1
            return Bulk(bytes(frame))

        def block(data):
            return lambda bulk: Bulk(bulk.frame[:7] + len(data).to_bytes(4, "little") + data + bytes(4))

        changes = [
            (lambda bulk: flipped(bulk, 0), "no LZ4 frame"),
            (lambda bulk: flipped(bulk, 4), "unknown options"),
            (lambda bulk: flipped(bulk, 6), "header has the wrong checksum"),
            (lambda bulk: flipped(bulk, 30), "block has the wrong checksum"),
            (lambda bulk: Bulk(bulk.frame[:30]), "ends early"),
            (lambda bulk: Bulk.of([2**64, *bulk.numbers]), "over 64 bits"),
            (block(b"\xf0\xff"), "a block ends early"),
            (block(b"\x10a\x02\x00\x00"), "before its start"),
            (block(b"\x1fa\x01\x00" + b"\xff" * 300 + b"\x00\x00"), "too long"),
        ]
        self.assert_rejected((with_bulk("trees", change), cause) for change, cause in changes)
        self.assert_rejected(
            [
                (fixture("trees")[:-1], "cut short"),
                (fixture("trees") + b"x", "something was added"),
                (fixture("trees").replace(b"\n", b"\r\n"), "line ends were converted"),
                (fixture("trees").replace(b'"bytes":', b'"bytes":99999999999999'), "cut short"),
            ]
        )

    def test_a_frame_may_not_fill_the_memory(self):
        bomb = Bulk(lz4.frame.compress(b"\x7f" * 2**27))
        self.assert_rejected([(with_bulk("sequential", lambda _: bomb), "expands beyond the limit")])

    def test_no_list_for_an_object_and_one_frame_for_a_piece(self):
        def two_frames(bulk):
            return Bulk(
                b"".join(lz4.frame.compress(leb128(part)) for part in ([bulk.numbers[0]], bulk.numbers[1:]))
            )

        def empty_block(bulk):
            frame = Bulk.of(bulk.numbers, store_size=False).frame
            return Bulk(frame[:7] + b"\x00\x00\x00\x80" + frame[7:])

        self.assert_rejected(
            [
                (win(JUMP, "[[0,0],null,[2,0]]"), "expected an object, found a list"),
                (with_bulk("trees", two_frames), "Rejected"),
                (with_bulk("trees", empty_block), "Rejected"),
            ]
        )

    def test_only_lean_limits_the_nesting_of_meta(self):
        deep = win_with(f'"meta":{"[" * 1000}{"]" * 1000}')
        self.assert_rejected([(deep, "nested over 1000 deep")], by_rust=ACCEPTED)
