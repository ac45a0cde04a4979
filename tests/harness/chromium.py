"""The system's Chromium, or else the one that Playwright fetched."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium_on_path():
    return next(filter(None, map(shutil.which, _NAMES)), None)


@asynccontextmanager
async def running_chromium():
    on_path = chromium_on_path()
    async with async_playwright() as playwright:
        if not on_path and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("Install Chromium, or run `.venv/bin/playwright install chromium`")
        async with await playwright.chromium.launch(executable_path=on_path) as browser:
            yield browser
