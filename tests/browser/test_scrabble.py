"""Scrabble between people: whole games, turns, challenges and clocks."""

import asyncio
import re
from random import Random

import pytest
from playwright.async_api import expect

from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.game import Scrabble
from tests.browser.driving import (
    PHONE,
    SLOW_LINK,
    assert_accessible,
    button,
    call,
    join_room,
    open_room,
    room_code,
)
from tests.browser.scrabble import (
    TOUCH_PHONE,
    drag,
    laid,
    lay_by,
    lay_by_keyboard,
    name_of,
    rack,
    racked,
    send_move,
    square,
    start,
    status,
    swipe,
    view,
)


@pytest.fixture(scope="module")
def best_move(tmp_path_factory):
    """The highest-scoring move for a page's player, which ends a game in few turns."""
    players = Scrabble(tmp_path_factory.mktemp("lists")).coach().players("en")

    async def best_move(page):
        state = {**(await view(page))["state"], "canChallenge": False}
        return bots.next_move(players, "greedy", state, [], Random(0))

    return best_move


async def nonsense(page):
    """The whole rack across from D, in an order that is no word: consonants, then vowels."""
    letters = sorted(await rack(page), key=lambda letter: (letter in "AEIOU", letter))
    return [
        {"row": 7, "col": 3 + i, "letter": letter.replace("?", "Q"), "blank": letter == "?"}
        for i, letter in enumerate(letters)
    ]


async def confirm(page, name):
    await button(page.locator(".scr-actions"), name).click()
    await button(page.get_by_role("dialog"), name).click()


async def test_a_whole_game_by_mouse_and_keyboard(new_page, best_move):
    pages = ana, beto = await new_page("Ana"), await new_page("Beto")
    await start(ana, beto, options={"challenge": "double"})
    plays = []
    while not (room := await view(ana))["outcome"]:
        page = pages[room["toMove"][0]]
        await expect(page.locator("h1")).to_have_text("Your turn")
        move = await best_move(page)
        if room["state"]["goingOut"]:
            await expect(status(page)).to_contain_text("went out with")
            await button(page, "Accept the play").click()
        elif move["type"] != "play":
            await confirm(page, "Pass")
        elif page is ana:
            await lay_by(drag, ana, move["tiles"])
            await button(ana, "Play").click()
        else:
            await lay_by_keyboard(beto, move["tiles"])
            await beto.keyboard.press("Enter")
        await expect(page.locator("h1")).not_to_have_text("Your turn")
        if move["type"] == "play":
            plays.append(sorted(move["tiles"], key=name_of))

    state = room["state"]
    played = [entry for entry in state["moves"] if entry["type"] == "play"]
    assert [sorted(entry["tiles"], key=name_of) for entry in played] == plays
    assert state["bag"] == 0
    for page in pages:
        finals = page.locator(".result .scr-standings .display")
        await expect(finals).to_have_text([str(n) for n in sorted(state["scores"], reverse=True)])
    await assert_accessible(beto)
    await button(beto, "See the board").click()
    await expect(beto.locator(".scr-grid .scr-tile")).to_have_count(sum(map(len, plays)))
    await expect(beto.locator(".scr-grid .last")).to_have_count(len(plays[-1]))
    rows = await beto.locator(".scr-move").all_text_contents()
    for row, entry in zip(rows, state["moves"], strict=True):
        if entry["type"] == "play" and entry["score"]:
            assert all(text in row for text in [*entry["words"], f"+{entry['score']} "])

    async with ana.expect_download() as download:
        await ana.get_by_role("link", name="Download GCG").click()
    await ana.goto(ana.url.split("/r/")[0] + "/scrabble/record")
    await ana.locator("input[type=file]").set_input_files(await (await download.value).path())
    await button(ana, "End of the game").click()
    await expect(ana.locator(".scr-players b")).to_have_text([str(n) for n in state["scores"]])


async def test_plays_by_touch_on_a_small_phone(new_page, best_move):
    ana = await new_page("Ana", **TOUCH_PHONE)
    await start(ana)

    async def tap_and_tap(tile, target):
        await tile.tap()
        await target.tap()

    async def square_then_tiles(page, tiles):
        tiles = sorted(tiles, key=lambda tile: (tile["row"], tile["col"]))
        for _ in range(1 + (tiles[0]["row"] != tiles[-1]["row"])):
            await square(page, name_of(tiles[0])).tap()
        await lay_by(lambda tile, _: tile.tap(), page, tiles)

    ways = [
        lambda page, tiles: lay_by(swipe, page, tiles),
        lambda page, tiles: lay_by(tap_and_tap, page, tiles),
        square_then_tiles,
    ]
    for count, lay in enumerate(ways, 1):
        while (move := await best_move(ana))["type"] != "play":
            await send_move(ana, **move)
        await lay(ana, move["tiles"])
        await expect(status(ana)).to_contain_text("valid word")
        await button(ana, "Play").tap()
        await expect(status(ana)).to_contain_text("You played")
        moves = (await view(ana))["state"]["moves"]
        assert len(moves) == count
        assert sorted(moves[-1]["tiles"], key=name_of) == sorted(move["tiles"], key=name_of)

    await button(ana, "Moves").tap()
    await expect(ana.get_by_role("dialog").locator(".scr-move")).to_have_count(3)
    await assert_accessible(ana)


async def test_a_play_laid_out_while_waiting_survives_a_move_and_a_reload(new_page):
    ana, beto = await new_page("Ana"), await new_page("Beto")
    await start(ana, beto, options={"challenge": "single"})
    await button(beto, "Shuffle").click()
    letters = [letter for letter in await rack(beto) if letter != "?"][:3]
    for letter, name in zip(letters, ("H7", "H8", "H9"), strict=True):
        await drag(racked(beto, letter), square(beto, name))
    await expect(button(beto, "Play")).to_be_disabled()
    await beto.keyboard.press("Enter")
    await expect(status(beto)).to_have_text("It is not your turn.")
    before = await rack(beto)

    await send_move(ana, type="play", tiles=await nonsense(ana))
    await expect(status(beto)).to_contain_text("that tile is back on your rack")
    kept = {"H7": letters[0], "H9": letters[2]}
    assert await laid(beto) == kept
    after = await rack(beto)
    assert [(a, b) for a, b in zip(before, after, strict=True) if a != b] == [("_", letters[1])]

    await beto.reload()
    await expect(status(beto)).to_contain_text("points")
    assert (await laid(beto), await rack(beto)) == (kept, after)
    await expect(status(beto)).not_to_contain_text("word")
    await expect(button(beto, "Check a word")).to_have_count(0)
    await expect(button(beto, "Hint")).to_have_count(0)
    await button(beto, "Play").click()
    await expect(status(ana)).to_contain_text("Beto played")


async def test_challenges_swaps_and_passes_among_four(new_page, best_move):
    pages = await asyncio.gather(*(new_page(name, viewport=PHONE) for name in "ABCDE"))
    ana, beto, caro, dani, watcher = pages
    await start(ana, beto, caro, dani, options={"challenge": "five", "clockSeconds": 1})
    await join_room(watcher, room_code(ana))
    await expect(ana.locator(".scr-clock").first).to_have_text(re.compile(r"\u2212\d:\d\d"))
    await expect(beto.locator(".scr-clock").nth(1)).to_have_text("0:01")
    await expect(button(beto, "Challenge")).to_be_disabled()

    before = await rack(ana)
    await send_move(ana, type="play", tiles=await nonsense(ana))
    await expect(watcher.locator(".scr-grid .last")).to_have_count(7)
    await confirm(caro, "Challenge")
    await expect(status(ana)).to_contain_text("the play comes off")
    await expect(watcher.locator(".scr-grid .scr-tile")).to_have_count(0)
    await expect(watcher.locator(".scr-rack")).to_have_count(0)
    assert sorted(await rack(ana)) == sorted(before)

    await drag(beto.locator(".scr-slot").nth(2), button(beto, "Swap"))
    await beto.get_by_role("checkbox").nth(4).click()
    await assert_accessible(beto)
    await button(beto, "Swap 2 tiles").click()
    await expect(status(ana)).to_contain_text("B swapped 2 tiles.")
    await confirm(caro, "Pass")
    await expect(status(watcher)).to_contain_text("C passed.")

    move = await best_move(dani)
    await send_move(dani, **move)
    if move["type"] == "play":
        await confirm(ana, "Challenge")
        await expect(status(dani)).to_contain_text("You gained 5 for a failed challenge.")
    await assert_accessible(ana)


async def test_plays_since_ones_turn_are_gold_and_a_reload_loses_no_move(new_page, connect, server):
    ana = await new_page("Ana", viewport={"width": 640, "height": 360}, script=SLOW_LINK)
    others = [await connect(server, name) for name in ("Benjamín", "Carolina", "Daniela")]
    seats = [{"kind": "me"}] + [{"kind": "open"}] * 3
    sala = await open_room(ana, "scrabble", first=1, seats=seats, options={"challenge": "five"})
    for other in others:
        await other.do("join", sala=sala)
    for row, other in enumerate(others, 7):
        letters = (await other.snapshot(sala))["state"]["rack"]
        tiles = [
            {"row": row, "col": col, "letter": letter, "blank": False}
            for col, letter in zip((7, 8), (each for each in letters if each != "?"), strict=False)
        ]
        await other.move(sala, type="play", tiles=tiles)
    await expect(ana.locator(".scr-grid .last")).to_have_count(6)

    await ana.evaluate("stall()")
    await confirm(ana, "Pass")
    await ana.reload()
    await expect(status(ana)).to_contain_text("passed")
    await expect(ana.locator(".scr-grid .last")).to_have_count(2)

    for other in others:
        await other.move(sala, type="pass")
    await ana.evaluate("stall()")
    await confirm(ana, "Pass")
    for other in others:
        await other.do("resign", sala=sala)
    await ana.reload()
    await expect(ana.get_by_text("Your last move was not played.")).to_be_visible()
    await button(ana, "See the board").click()
    assert await ana.locator(".strip").evaluate("strip => strip.scrollWidth <= strip.clientWidth")


async def test_a_hint_is_laid_out_and_the_computer_answers(new_page):
    ana = await new_page("Ana")
    await start(ana, seats=[{"kind": "me"}, {"kind": "bot", "level": "easy"}])
    asked = {"sala": room_code(ana), "question": {}}
    best = (await call(ana, "shell/socket.js", "send", "advise", asked))["answer"]["best"]
    await button(ana, "Hint").press("Enter")
    await expect(ana.locator(".scr-hints button")).to_have_count(len(best))
    await assert_accessible(ana)
    index = next((i for i, choice in enumerate(best) if choice["type"] == "play"), 0)
    await ana.locator(".scr-hints button").nth(index).press("Enter")
    if best[index]["type"] == "play":
        await expect(ana.locator(".scr-play b")).to_have_text(str(best[index]["score"]))
    await ana.keyboard.press("Enter")
    await expect(status(ana)).to_contain_text(re.compile("You .* Computer "))


async def test_the_last_pass_is_announced_and_the_end_leaves_the_board_in_place(new_page):
    ana, beto = [await new_page(name, viewport=PHONE) for name in ("Ana", "Beto")]
    await start(ana, beto, options={"language": "es"})
    before = await beto.locator(".scr-window").bounding_box()
    for page in (ana, beto, ana):
        await send_move(page, type="pass")
    await button(beto, "Pass").click()
    await expect(beto.get_by_role("dialog")).to_contain_text("This ends the game")
    await button(beto.get_by_role("dialog"), "Pass").click()
    await button(beto, "See the board").click()
    await expect(beto.locator(".scr-desk .scr-standings")).to_be_in_viewport(ratio=1)
    assert await beto.locator(".scr-window").bounding_box() == before

    await beto.goto(f"{beto.url}/replay")
    before = await beto.locator(".scr-window").bounding_box()
    await beto.keyboard.press("End")
    await expect(status(beto)).to_contain_text("leftover tiles")
    assert await beto.locator(".scr-window").bounding_box() == before


async def test_the_form_makes_the_game_that_it_shows(new_page):
    ana = await new_page("Ana", path="/new/scrabble", locale="es-ES", viewport=PHONE)
    await expect(ana.get_by_role("radio", name="Español")).to_be_checked()
    await ana.get_by_label("Impugnaciones").select_option(label="Impugnación doble")
    await ana.get_by_label("Reloj de partida").select_option(label="25 minutos por persona")
    await ana.get_by_role("radio", name="De torneo").check()
    await assert_accessible(ana)
    await ana.locator(".create-add").click()
    await expect(ana.get_by_role("radio", name="De torneo")).to_have_count(0)
    await ana.locator(".create-submit button").click()
    await ana.locator(".gathering").wait_for()
    assert (await view(ana))["options"] == {
        "language": "es",
        "challenge": "double",
        "ending": "box",
        "wordList": "standard",
        "clockSeconds": 1500,
    }
