"""What a long history costs the browser: python -m benchmarks.history [--guest] [--page NAME] [SOLVES ...]

For each length, a guest imports the history, exports it, signs up and links it. A second device then signs in, fetches
it and exports it. Every step is checked, and the site's rate limits stay in force. Cost is the main thread's CPU time.
`--guest` stops after the import, and opens the pages as that guest. `--page` opens only that page, and may be repeated.
"""

import json
import os
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import django
from playwright.sync_api import Page, Playwright, expect, sync_playwright

from benchmarks.browser import DESKTOP, chromium_path, cpu_seconds, dealt_code, new_site
from benchmarks.installation import new_installation

LENGTHS = (300, 30_000)
PASSWORD = "three green fronds"
PATIENCE = 3_600_000
# Enough visits for all that is wanted offline to have been fetched.
WARM_UP = 11
TURNS = 9
SETTLED = 2500
# Each page's address, and the documents that it reads, of which the browser must hold one for every solve.
PAGES = {
    "home": ("/", "result:"),
    "board": ("/p/{code}/", "result:"),
    "solves": ("/solves/", "result:"),
    "learn": ("/learn/", "training:"),
    "train": ("/train/", "training:"),
}
COUNT_HELD = """async start => {
    const {store} = await import(new URL('saves/store.js', document.querySelector('script[src$="/main.js"]').src));
    return (await store.names(start)).length;
}"""

expect.set_options(timeout=PATIENCE)


def new_device(playwright: Playwright, site: str, folder: Path) -> Page:
    """With its storage on the disk, as a real browser's is."""
    profile = tempfile.mkdtemp(dir=folder)
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), base_url=site, **DESKTOP
    )
    context.set_default_timeout(PATIENCE)
    return context.pages[0] if context.pages else context.new_page()


def opening(page: Page, path: str) -> float:
    def visit() -> None:
        page.goto(path)
        page.wait_for_timeout(SETTLED)

    seconds = cpu_seconds(page, visit)
    # A page left open would take its turn with the other device's.
    page.goto("/healthz")
    return seconds


def check_ready(page: Page, path: str, start: str, solves: int) -> None:
    """A missing page, or one with nothing to read, would give a ratio of 1."""
    reply = page.goto(path)
    if not (reply and reply.ok):
        raise SystemExit(f"{path} does not open.")
    if (held := page.evaluate(COUNT_HELD, start)) != solves:
        raise SystemExit(f"The browser holds {held:,} of the {solves:,} “{start}” documents that {path} reads.")
    page.goto("/healthz")


def timed(name: str, work: Callable[[], object]) -> None:
    start = time.monotonic()
    work()
    print(f"  {name}: {time.monotonic() - start:.1f} s", flush=True)


def see_stats(page: Page, solves: int) -> None:
    page.goto("/stats/")
    expect(page.locator("[data-summary]:not([aria-busy]) [data-slot=solves]")).to_have_text(f"{solves:,}")


def import_file(page: Page, file: Path, solves: int) -> None:
    page.goto("/stats/")
    expect(page.get_by_role("button", name="Import")).to_be_visible()
    page.locator("[type=file]").set_input_files(file)
    status = page.locator(".keeping [role=status]")
    status.filter(has_text="imported").wait_for()
    if not status.inner_text().startswith(f"Imported {solves:,} solves"):
        raise SystemExit(status.inner_text())


def export(page: Page, history: dict[str, Any]) -> None:
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    exported = json.loads(download.value.path().read_bytes())
    for part in ("games", "results", "logs"):
        held = {each["attempt"]: each for each in exported[part]}
        if any(held.get(each["attempt"]) != each for each in history[part]):
            raise SystemExit(f"The exported {part} are not those that were imported.")


def enter(page: Page, path: str, name: str) -> None:
    page.goto(path)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")


def link(page: Page, name: str) -> None:
    enter(page, "/accounts/signup/", name)
    page.get_by_role("button", name="Link to my account").click()
    expect(page.get_by_text("Linked. It is all in your account now.")).to_be_visible()


def first_sync(page: Page, name: str) -> None:
    enter(page, "/accounts/login/?next=/", name)
    expect(page.locator(".saved-mark")).to_have_text("Saved to your account")


def live_through(playwright: Playwright, site: str, folder: Path, solves: int, stays_a_guest: bool) -> Page:
    """Returns the last device."""
    from benchmarks.long_history import progress

    history, file, name = progress(solves), folder / f"{solves}.json", f"member-{solves}"
    file.write_text(json.dumps(history, separators=(",", ":")))
    print(f"{solves:,} solves, {file.stat().st_size / 1e6:.1f} MB", flush=True)
    first = new_device(playwright, site, folder)
    timed("a guest's import", lambda: import_file(first, file, solves))
    if stays_a_guest:
        return first
    timed("a guest's stats", lambda: see_stats(first, solves))
    timed("a guest's export", lambda: export(first, history))
    timed("linking", lambda: link(first, name))
    first.context.close()
    second = new_device(playwright, site, folder)
    second.goto("/healthz")
    start = time.monotonic()
    seconds = cpu_seconds(second, lambda: first_sync(second, name))
    print(f"  a first sync: {time.monotonic() - start:.1f} s, {1000 * seconds / solves:.2f} ms of CPU to a solve")
    timed("a member's stats", lambda: see_stats(second, solves))
    timed("a member's export", lambda: export(second, history))
    timed("a member's import, of logs alone as the rest is there", lambda: import_again(second, file))
    return second


def import_again(page: Page, file: Path) -> None:
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_text("Imported the file. It had no new solves.")).to_be_visible()
    expect(page.locator(".saved-mark")).to_have_text("Saved to your account")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--guest", action="store_true")
    parser.add_argument("--page", action="append", choices=PAGES)
    parser.add_argument("lengths", nargs="*", type=int, default=LENGTHS)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, new_site() as site, sync_playwright() as playwright:
        os.environ.update(new_installation(folder), DJANGO_SETTINGS_MODULE="orderfern_site.settings")
        django.setup()
        pages = []
        for solves in asked.lengths:
            pages.append(live_through(playwright, site, Path(folder), solves, asked.guest))
            pages[-1].goto("/healthz")
        ends, code = {pages[0]: asked.lengths[0], pages[-1]: asked.lengths[-1]}, dealt_code(site, "futoshiki")
        for name in asked.page or PAGES:
            address, start = PAGES[name]
            path = address.format(code=code)
            for page, solves in ends.items():
                check_ready(page, path, start, solves)
            turns = [[opening(page, path) for page in (pages[0], pages[-1])] for _ in range(WARM_UP + TURNS)][WARM_UP:]
            short, long = (median(times) for times in zip(*turns, strict=True))
            print(f"{name}: {1000 * short:.0f} ms and {1000 * long:.0f} ms, ratio {long / short:.2f}", flush=True)
        for page in pages:
            page.context.close()


if __name__ == "__main__":
    main()
