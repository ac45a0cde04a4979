"""Every game that the server offers."""

from pathlib import Path

from tertulia.games.darts.game import Darts
from tertulia.games.interface import AnyGame
from tertulia.games.pica_y_fija.game import PicaYFija
from tertulia.games.scrabble.game import Scrabble

GAMES: list[type[AnyGame]] = [
    PicaYFija,
    Scrabble,
    Darts,
]


def load_games(data_folder: Path) -> dict[str, AnyGame]:
    return {game.name: game(data_folder / game.name) for game in GAMES}
