"""What the tests that run on every game need to know about this one."""

from tertulia.games.pica_y_fija.digits import Options, clue, random_digits


def setup(rng):
    """Random options, as a client sends them, and a number of seats."""
    flags = {name: rng.random() < 0.5 for name in ("repeats", "lastChance")}
    return {"length": rng.randint(3, 4), **flags}, 2


def move(game, state, seat, rng):
    """A move for a seat that is to move, as a client sends it. Mostly a legal one."""
    if state.secrets[seat] is None:
        return {"type": "secret", "digits": random_digits(state.options, rng)}
    lucky = rng.random() < 0.1
    digits = state.secrets[1 - seat] if lucky else random_digits(state.options, rng)
    return {"type": "guess", "digits": digits}


def questions(view, rng):
    """Things to `ask`, made from one viewer's view alone."""
    return []


def disguise(game, options: Options, table, facts, viewer, rng):
    """The facts of an unfinished game, one for one, changing only what `viewer` cannot see."""

    def other_secret(fact):
        clues = [f for f in facts if f["type"] == "guess" and f["seat"] != fact["seat"]]
        for _ in range(2000):
            digits = random_digits(options, rng)
            if all(clue(digits, f["digits"]) == (f["picas"], f["fijas"]) for f in clues):
                return {**fact, "digits": digits}
        return fact

    return [other_secret(f) if f["type"] == "secret" and f["seat"] != viewer else f for f in facts]
