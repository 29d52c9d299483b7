"""What a person does with an account."""

import json

from playwright.sync_api import expect

from tests.accounts.documents import PASSWORD


def mark(player):
    return player.page.locator(".saved-mark")


def expect_saved(player):
    expect(mark(player)).to_have_text("Saved to your account")


def sign_up(player, name="fern"):
    player.page.goto("/accounts/signup/")
    player.page.get_by_label("Username").fill(name)
    return _enter(player, name)


def sign_in(player, name="fern"):
    player.page.goto("/accounts/login/")
    player.page.get_by_label("Username or email").fill(name)
    return _enter(player, name)


def _enter(player, name):
    player.page.get_by_label("Password").fill(PASSWORD)
    player.press("Enter")
    expect(player.page.get_by_role("heading", name=f"Hello, {name}")).to_be_visible()
    sync(player)
    return player


def sync(player):
    """Does now what the next poll would."""
    assert player.page.evaluate(f"async () => (await {module('account/member')}).syncAndLink()")


def module(name):
    return f"import(new URL('{name}.js', document.querySelector('script[src$=\"/main.js\"]').src))"


def submit(player, name):
    expect(player.page.locator("form[inert]")).to_have_count(0)
    player.button(name).click()


def stats(player):
    player.page.goto("/stats/")
    summary = player.page.locator("[data-summary]:not([aria-busy])")
    return " ".join(summary.text_content().split())


def plant(player, games=(), results=(), training=()):
    """Gives the browser's owner a history."""
    items = {f"game:{game['code']}:{game['context']}": game for game in games}
    items |= {f"result:{result['attempt']}": result for result in results}
    items |= {f"training:{record['id']}": record for record in training}
    if player.page.url == "about:blank":
        player.page.goto("/nowhere/")
    player.page.evaluate(
        """items => Object.entries(items).forEach(([name, text]) =>
            localStorage.setItem(`orderfern:${localStorage.getItem('orderfern:owner') ?? 'guest'}:${name}`, text))""",
        {name: json.dumps(value) for name, value in items.items()},
    )


def guest_progress(player):
    return {key for key in player.storage() if key.startswith(("orderfern:guest:game:", "orderfern:guest:result:"))}


def lose_a_reply(player):
    """To the next request that carries a move, since a poll may come before it."""
    lost = []

    def answer_into_the_void(route):
        if lost or not any(save["record"]["log"] for save in route.request.post_data_json["saves"]):
            return route.fallback()
        lost.append(route.fetch())
        return route.abort()

    player.page.route("**/sync/", answer_into_the_void)


def import_file(player, text):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.locator("[type=file]").set_input_files(file)
    return player.page.get_by_role("region", name="Keep your progress").get_by_role("status")


def export(player):
    with player.page.expect_download() as download:
        player.button("Export").click()
    return download.value.path().read_text(encoding="utf-8")
