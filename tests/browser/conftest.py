import pytest
from playwright.async_api import expect

from tests.browser.driving import DESKTOP
from tests.harness.chromium import running_chromium

WAIT_MS = 30_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""

expect.set_options(timeout=WAIT_MS)


@pytest.fixture(scope="session")
async def browser():
    async with running_chromium() as chromium:
        yield chromium


@pytest.fixture
async def new_page(browser, server):
    """`await new_page("Ana")` gives the home page in a new browser, as a guest of that name.

    Without a name it is a stranger's. `on` is another server, `path` another page, and `script`
    runs before each page. Other arguments go to Playwright's `new_context`.

    A console error or a policy violation fails the test, unless it holds a text in `allow`.
    """
    contexts, errors = [], []

    async def new_page(name=None, *, on=server, path="/", script="", allow=(), **options):
        defaults = {"viewport": DESKTOP, "locale": "en-GB", "reduced_motion": "reduce"}
        context = await browser.new_context(**{**defaults, **options})
        contexts.append(context)
        context.set_default_timeout(WAIT_MS)

        def record(text):
            if not any(allowed in text for allowed in allow):
                errors.append(f"{name}: {text}")

        context.on("console", lambda message: message.type == "error" and record(message.text))
        context.on("weberror", lambda failure: record(failure.error.stack or str(failure.error)))
        await context.add_init_script(f"{REPORT_VIOLATIONS};{script}")
        if name:
            response = await context.request.post(f"{on.url}/api/guests", data={"name": name})
            assert response.ok, await response.text()
        page = await context.new_page()
        await page.goto(on.url + path)
        await page.locator("main").wait_for()
        return page

    yield new_page
    seen = list(errors)
    for context in contexts:
        await context.close()
    assert not seen
