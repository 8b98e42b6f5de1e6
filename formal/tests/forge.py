"""Bends true certificates. Most results are false or malformed, and a few are still true."""

from collections import defaultdict

from support import Bulk, places, replaced

WORDS = [
    ["winnable", "unwinnable", "unknown"],
    ["square", "triangular", "diagonal"],
    ["counting", "colouring", "no_finish", "regions"],
    ["sequential-1", "parallel-1", "event-1", "move-1", "sweep-1"],
]
EXTREMES = [0, -1, 64, 2**14, 2**31 - 1, -(2**31), 2**31, 2**32 - 1, 2**32, 2**63, 2**64 - 1, 2**64]


def bent_number(number, random):
    if random.random() < 0.15:
        return random.choice(EXTREMES)
    return random.choice([number + 1, number - 1, number + 1, number - 1, number + 3, -number, 2 * number])


def bent_list(items, random):
    at, other = random.randrange(len(items)), random.randrange(len(items))
    swapped = replaced(replaced(items, [at], items[other]), [other], items[at])
    dropped = items[:at] + items[at + 1 :]
    return random.choice([dropped, dropped, swapped, items[:at], [], [*items, items[at]], items[::-1]])


def bent_bulk(bulk, random):
    kind = random.randrange(4)
    if kind == 0 and bulk.frame:
        at = random.randrange(len(bulk.frame))
        flipped = bytes([bulk.frame[at] ^ 1 << random.randrange(8)]) + bulk.frame[at + 1 :]
        return Bulk(bulk.frame[:at] + random.choice([flipped, flipped, b""]))
    numbers = bulk.numbers or [0]
    if kind == 1:
        return Bulk.of(bent_list(numbers, random))
    at = random.randrange(len(numbers))
    return Bulk.of(replaced(numbers, [at], abs(bent_number(numbers[at], random))))


def bent(value, random):
    match value:
        case bool():
            return not value
        case int():
            return bent_number(value, random)
        case str():
            return random.choice(next((words for words in WORDS if value in words), ["other"]))
        case Bulk():
            return bent_bulk(value, random)
        case [_, *_]:
            return bent_list(value, random)
        case dict() if value:
            dropped = random.choice(list(value))
            return {key: part for key, part in value.items() if key != dropped}
    return random.choice([None, 0, [0], [[0, 0]]])


def other_problem(problem, random):
    """A valid problem, as a rule, that differs a little."""
    pegs = problem["pegs"]
    near = problem.get("holes") or [[x + random.randint(-2, 2) for x in peg] for peg in pegs]
    cell, peg = random.choice(near), random.choice(pegs)
    others = [other for other in pegs if other != peg]
    changes = [
        {"pegs": others},
        {"pegs": [*others, cell]},
        {"pegs": [*pegs, cell]},
        {"goal": {"at_most": random.choice([1, 2, 3, len(pegs) - 1, len(pegs)])}},
        {"goal": {random.choice(["exactly", "cover"]): random.choice([[cell], [cell, peg], pegs])}},
        {"max_jumps": random.choice([None, random.randrange(len(pegs))])},
        {"max_moves": random.choice([None, random.randrange(len(pegs))])},
        {"holes": None if "holes" in problem else pegs + [cell for cell in near if cell not in pegs]},
    ]
    if "stuck" in problem.get("goal", {}):
        changes += [{"goal": {"stuck": random.randrange(len(pegs))}}] * 4
    if problem.get("final_sweep") or problem.get("marked"):
        changes += [{"final_sweep": random.randrange(3)}, {"marked": [{"from": peg, "to": cell}]}] * 2
        changes += [{"marked": []}, {"swept": 1, "moving": peg}]
    if (moves := problem.get("max_moves")) is not None:
        changes += [{"max_moves": moves + 1}, {"moving": peg}, {"moving": random.choice([None, cell])}] * 2
    return problem | random.choice(changes)


class Forger:
    def __init__(self, certificate):
        self.certificate = certificate
        # Choosing a kind of place first keeps long lists of weights from taking every turn.
        kinds = defaultdict(list)
        for path, value in places(certificate):
            if path and not {"meta", "name", "format"} & set(path):
                kinds[tuple(key if isinstance(key, str) else 0 for key in path[-3:])].append((path, value))
        self.kinds = list(kinds.values())
        self.proof_kinds = [kind for kind in self.kinds if kind[0][0][0] == "proof"]
        self.bulk_kinds = [kind for kind in self.kinds if isinstance(kind[0][1], Bulk)]

    def forge(self, random):
        """The path that was changed, and the forgery."""
        luck = random.random()
        if luck < 0.3:
            path, new = ("problem",), other_problem(self.certificate["problem"], random)
        else:
            kinds = self.kinds if luck < 0.5 else self.proof_kinds if luck < 0.85 else self.bulk_kinds
            kind = random.choice(kinds or self.proof_kinds)
            path, value = random.choice(kind)
            twin = random.choice(kind)[1]
            new = twin if twin != value and random.random() < 0.2 else bent(value, random)
        return path, replaced(self.certificate, path, new)
