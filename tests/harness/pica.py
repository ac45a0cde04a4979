"""Short ways to a game of Pica y Fija, which tests of the server use as their example."""

SECRETS = ("0123", "4567")


async def seat(first, second, **create):
    """A room in which `first` has seat 0 and starts."""
    fields = {"game": "pica-y-fija", "first": 0, **create}
    sala = (await first.do("create", **fields))["sala"]
    await second.do("join", sala=sala)
    return sala


async def pick_secrets(first, second, sala):
    for player, digits in zip((first, second), SECRETS, strict=True):
        await player.move(sala, type="secret", digits=digits)


async def start(first, second, **create):
    sala = await seat(first, second, **create)
    await pick_secrets(first, second, sala)
    return sala


async def guess(player, sala, digits="9876"):
    return await player.move(sala, type="guess", digits=digits)
