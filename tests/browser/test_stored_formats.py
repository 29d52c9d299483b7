"""What an earlier release left in a browser opens whole, and no damage to it causes a script error."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from accounts.models import User
from play.models import Game, Ledger, Result
from tests import formats
from tests.bad_input.mutating import exactly, mutated, mutated_text
from tests.browser.accounts.members import expect_saved, export, module, stats, sync
from tests.browser.pen import Mouse, solve_by_dragging
from tests.cases import CASES
from tests.formats.database import thaw

FROZEN = formats.document("browser-1.json")
GAMES = {key: json.loads(text) for key, text in FROZEN["guest"].items() if ":game:" in key}
HISTORY = ("attempt", "base", "folded", "log", "help", "startedOn", "finished")

# Opens each case by swapping pages, which is many times quicker than loading them.
OPEN_EACH = f"""async ([key, path, ready, texts]) => {{
    const {{ visit }} = await {module("lib/page")};
    const outcomes = [];
    for (const text of texts) {{
        await visit("/learn/");
        localStorage.setItem(key, text);
        await visit(path);
        for (let waits = 0; !document.querySelector(ready); waits++) {{
            if (waits > 2000) throw new Error(`The page did not start with ${{text}}`);
            await new Promise(resolve => setTimeout(resolve, 5));
        }}
        const opened = localStorage.getItem(key);
        const warned = Boolean(document.querySelector("[data-saving='damaged newer']:not([hidden])"));
        for (const action of ["undo", "redo", "discard"]) document.querySelector(`[data-action=${{action}}]`)?.click();
        outcomes.push({{ warned, opened, played: localStorage.getItem(key) }});
    }}
    return outcomes;
}}"""


def holding(device, site, storage):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    return device(storage_state={"origins": [{"origin": site, "localStorage": items}]})


def history(record):
    return exactly([record.get(name) for name in HISTORY])


def spoiled(text, random):
    return mutated_text(text, random) if random.random() < 0.2 else json.dumps(mutated(json.loads(text), random))


def test_a_guests_storage_opens_whole(device, site, time_machine):
    time_machine.move_to("2030-01-01")
    player = holding(device, site, FROZEN["guest"])
    for path, board in FROZEN["boards"].items():
        assert player.open(path).board() == board
        expect(player.page.get_by_role("alert")).to_be_hidden()
    expect(player.page.locator("[data-setting=showClock]")).not_to_be_checked()
    assert sorted(map(history, player.saved("game:"))) == sorted(map(history, GAMES.values()))
    player.page.goto("/enter/")
    expect(player.page.locator("[inert]")).to_have_count(0)
    assert player.board() == FROZEN["editor"]

    stats(player)
    with player.page.expect_download() as download:
        player.page.locator("[data-export]").click()
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert (len(exported["games"]), exported["results"]) == (3, formats.document("progress-1.json")["results"])


def test_a_guests_archive_opens_whole(device, site, time_machine):
    time_machine.move_to("2030-01-01")
    frozen, progress = formats.document("browser-2.json"), formats.document("progress-1-with-logs.json")
    player = device(storage_state={"origins": [{"origin": site, **frozen["guest"]}]})
    stats(player)
    exported = json.loads(export(player))
    assert exported["settings"] == progress["settings"]
    for part in ("games", "results", "logs", "training"):
        assert sorted(map(exactly, exported[part])) == sorted(map(exactly, progress[part]))
    for path, board in frozen["boards"].items():
        player.open(path).expect_board(board)
    player.page.goto(f"/review/?attempt={progress['logs'][0]['attempt']}")
    expect(player.page.locator(".point").first).to_be_visible()
    player.page.goto("/train/")
    expect(player.button("Continue")).to_be_visible()


def test_a_progress_file_brings_its_boards_back(player, time_machine):
    time_machine.move_to("2030-01-01")
    stats(player)
    player.page.locator("[type=file]").set_input_files(formats.FOLDER / "progress-1.json")
    expect(player.page.get_by_text("Imported 1 solve and 2 unfinished games.")).to_be_visible()
    for path, board in FROZEN["boards"].items():
        assert player.open(path).board() == board


@pytest.mark.parametrize("key", GAMES, ids=lambda key: GAMES[key]["title"])
def test_a_damaged_save_is_left_untouched_or_opens_as_it_is(player, key, time_machine):
    time_machine.move_to("2030-01-01")
    game, random = GAMES[key], Random(1)
    path = next(path for path in FROZEN["boards"] if game["code"] in path or game["context"][-10:] in path)
    texts = [spoiled(FROZEN["guest"][key], random) for _ in range(50)]
    outcomes = player.open(path).page.evaluate(OPEN_EACH, [key, path, ".game[data-ready]", texts])
    for text, outcome in zip(texts, outcomes, strict=True):
        if outcome["warned"]:
            assert outcome["played"] == text
        else:
            opened, saved = json.loads(outcome["opened"]), json.loads(text)
            assert [opened[name] for name in HISTORY] == [saved[name] for name in HISTORY]
    assert {outcome["warned"] for outcome in outcomes} == {True, False}


def test_a_damaged_draft_leaves_the_editor_working(player):
    random = Random(1)
    key, text = next(item for item in FROZEN["guest"].items() if '"clues"' in item[1])
    player.page.goto("/enter/")
    texts = [spoiled(text, random) for _ in range(30)]
    assert len(player.page.evaluate(OPEN_EACH, [key, "/enter/", "[role=gridcell]", texts])) == len(texts)


def test_every_list_and_the_stats_survive_a_store_full_of_damage(device, site):
    random = Random(1)
    stored = {key: text for key, text in FROZEN["guest"].items() if ":game:" in key or ":result:" in key}
    damage = {f"{key}{number}": spoiled(text, random) for key, text in stored.items() for number in range(60)}
    player = holding(device, site, FROZEN["guest"] | damage)
    for path in ["/", "/futoshiki/", "/four-winds/", "/daily/4x4/calendar/", "/practice/", "/stats/"]:
        player.page.goto(path, wait_until="networkidle")
    assert damage.items() <= player.storage().items()


class TestAMember:
    @pytest.fixture
    def site(self, live_server, transactional_db):
        thaw(formats.document("database-1.json"))
        return live_server.url

    @pytest.fixture
    def returning(self, device, site, client):
        def make(storage):
            client.force_login(User.objects.get())
            player = holding(device, site, storage)
            player.page.context.add_cookies([{"name": "sessionid", "value": client.session.session_key, "url": site}])
            return player

        return make

    def test_a_members_storage_agrees_with_the_account(self, returning):
        player, sent = returning(FROZEN["member"]), []
        player.page.on("request", lambda request: "/sync/" in request.url and sent.append(request.post_data_json))
        player.page.goto("/learn/")
        sync(player)
        expect_saved(player)
        sync(player)
        assert not any(each["saves"] or each["results"] for each in sent)
        # It fetches from the start once, for the training records that an older page would have passed over.
        assert (sent[0]["since"], sent[-1]["since"] > 0) == (0, True)

    def test_a_game_from_before_marks_takes_one_on_another_device_and_is_finished(self, returning):
        path = CASES["four-winds"].path
        old, new = returning(FROZEN["member"]), returning({"orderfern:owner": User.objects.get().owner_key.hex})
        new.open(path).expect_board(FROZEN["boards"][path])
        new.squares.nth(21).click(button="right")
        assert "closed to the right" in new.board()[20]
        expect_saved(new)

        old.open(path).expect_board(new.board())
        expect(old.page.get_by_role("alert")).to_be_hidden()
        expect(old.page.get_by_role("dialog")).to_be_hidden()
        solve_by_dragging(old, Mouse(old))
        expect_saved(old)
        assert Result.objects.filter(kind="four-winds").count() == 1

    def test_damaged_receipts_never_stop_the_sync(self, returning):
        player, random = returning(FROZEN["member"]), Random(1)
        notes = {key: text for key, text in FROZEN["member"].items() if ":receipt:" in key or key.endswith(":cursor")}
        player.page.goto("/learn/")
        for _ in range(25):
            damage = {key: spoiled(text, random) for key, text in notes.items()}
            player.page.evaluate("damage => Object.assign(localStorage, damage)", damage)
            sync(player)
            expect_saved(player)
        assert sorted(map(history, player.saved("game:"))) == sorted(map(history, GAMES.values()))

    def test_what_a_restored_backup_lacks_is_sent_again(self, returning):
        Game.objects.filter(revision__gt=2).delete()
        Game.objects.update(revision=1)
        Result.objects.all().delete()
        Ledger.objects.update(revision=1)
        player = returning(FROZEN["member"])
        player.page.goto("/learn/")
        sync(player)
        expect_saved(player)
        held = [json.loads(game.record) for game in Game.objects.all()]
        assert (sorted(map(history, held)), Result.objects.count()) == (sorted(map(history, GAMES.values())), 1)
