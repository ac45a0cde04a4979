"""The scoreboard stays legible and still, where there is least room."""

from playwright.async_api import expect

from tests.browser.darts import SHARED, enter_by, shows, tap, to_throw
from tests.browser.driving import PHONE, button, open_room

SIDEWAYS = {"width": 640, "height": 360}
NAMES = ("Ana", "Benjamín", "Carolina", "Dani", "Eva", "Fer", "Gus", "Hugo")
COLLISIONS = """() => {
    const boxes = (scope, selector) => [...scope.querySelectorAll(selector)]
        .map((element) => [element.textContent, element.getBoundingClientRect()]);
    const groups = [
        boxes(document, ".darts-slate, .darts-tools > .button"),
        ...[...document.querySelectorAll(".darts-side")]
            .map((side) => boxes(side, ".darts-score, .darts-won > div")),
    ];
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    return groups.flatMap((group) => group.flatMap(([text, a], index) =>
        group.slice(index + 1).filter(([, b]) => overlap(a, b)).map(([other]) => [text, other])));
}"""
CUT_NAMES = """() => [...document.querySelectorAll(".darts-name .truncate")]
    .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""


async def test_nothing_collides_on_a_small_screen_in_spanish(new_page):
    page = await new_page("Ana", viewport=PHONE, locale="es")
    for mode, count, pairs in (("x01", 8, False), ("cricket", 4, False), ("cricket", 4, True)):
        seats = [{"kind": "me", "name": name} for name in NAMES[:count]]
        options = {"mode": mode, "legs": 2, "sets": 2, "pairs": pairs}
        await open_room(page, "darts", options=options, seats=seats, first=0, tiempoTurno=600)
        await expect(page.locator(".darts-side")).to_have_count(count // 2 if pairs else count)
        for viewport in (SIDEWAYS, PHONE):
            await page.set_viewport_size(viewport)
            assert await page.evaluate(COLLISIONS) == []
        assert await page.evaluate(CUT_NAMES) == []


async def test_a_bust_and_a_leg_are_announced_and_the_end_moves_no_key(new_page):
    page = await new_page("Ana", viewport=PHONE)
    options = {"mode": "x01", "start": 50, "legs": 2}
    await open_room(page, "darts", options=options, seats=SHARED, first=0)
    await enter_by(page, "Keypad")
    keys = await page.locator(".darts-pad").bounding_box()
    await tap(page, "Treble", "Treble 20")
    await expect(page.locator(".darts-flash")).to_have_text("Ana: bust")
    await tap(page, "Double")
    await page.locator(".darts-keys").last.get_by_role("button").nth(2).click()
    await expect(page.locator(".darts-flash")).to_have_text("Leg to Ben, 1 dart")
    await to_throw(page, "Ben")
    await tap(page, "Bull, 50", "End the match", "See the board")
    await shows(page, 50, 0)
    assert await page.locator(".darts-pad").bounding_box() == keys
    await expect(button(page, "Undo")).to_be_disabled()
