"""The pages, in a real browser: Chromium, or Firefox with RULEWRIGHT_BROWSER=firefox."""

import os
import re
import shutil
import urllib.request
from itertools import cycle
from pathlib import Path

import pytest
import rulewright
from conformance import player_counts
from live_page import SIZES, Page
from live_server import Server
from playwright.sync_api import expect, sync_playwright
from rulewright.dsl.library import choices
from rulewright.interpreter.replaying import read_record

IS_FIREFOX = os.environ.get("RULEWRIGHT_BROWSER") == "firefox"
PROGRAMS = ("firefox", "firefox-esr") if IS_FIREFOX else ("chromium", "chromium-browser", "google-chrome")
PROGRAM = next(filter(None, map(shutil.which, PROGRAMS)), None)
IS_REQUIRED = bool(os.environ.get("RULEWRIGHT_REQUIRE_BROWSER"))
MARKUP = "<img src=x onerror=alert(1)>"
pytestmark = pytest.mark.skipif(not PROGRAM and not IS_REQUIRED, reason=f"{PROGRAMS[0]} is not on the PATH")
at_each_size = pytest.mark.parametrize("size", SIZES)
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    assert PROGRAM, f"{PROGRAMS[0]} is not on the PATH"
    with sync_playwright() as playwright:
        # This channel drives a stock Firefox.
        engine, channel = (playwright.firefox, "moz-firefox") if IS_FIREFOX else (playwright.chromium, None)
        yield engine.launch(executable_path=PROGRAM, channel=channel)


@pytest.fixture
def visit(browser):
    """Opens an address in a profile of its own. No script may fail, and nothing may be asked of another host."""
    troubles, pages = [], []

    def open_page(address, size="laptop"):
        pages.append(Page(browser, address, size, troubles))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    assert troubles == []


@pytest.fixture
def sit(visit):
    """At the first seat of a new table."""

    def open_table(server, game, *seats, size="laptop", **more):
        page = visit(f"{server.url}/table#{server.tokens(game, *seats or ['human'], **more)[0]}", size)
        page.wait_for_selector("body[data-turn]")
        return page

    return open_table


def zone(name):
    return f'.zone[data-name="{name}"]'


@pytest.mark.parametrize(("game", "size"), list(zip(choices("game", None), cycle(SIZES))))
def test_a_turn_of_each_game_is_played_through(server, sit, game, size):
    # With six players, each has one survivor.
    bots = ["random"] * (5 if game.startswith("zombicide") else max(player_counts(game)[0] - 1, 1))
    page = sit(server, game, "human", *bots, size=size)
    page.hurry_the_bots()
    actions_taken = 0
    while True:
        page.wait_for_selector("#decision.mine, #verdict")
        tables = page.tables
        began = [each["moments"] for each in tables if each["decision"] and each["decision"]["actions"]][:1]
        if began and any(each["deciding"] != 0 and each["moments"] > began[0] for each in tables):
            break
        assert page.is_in_view("#prompt h2") and page.is_in_view("#choices :is(button, summary):visible")
        words = page.inner_text("main")
        assert not re.findall(r"\w+_\w+|\b[A-Z][a-z]+[A-Z]\w+|[a-z]\(", words)
        finish, before = page.locator('.actions :is([data-key="EndTurn"], [data-key="Finish"])'), page.moment
        actions_taken += bool(tables[-1]["decision"]["actions"])
        if finish.count() and actions_taken > 2:
            page.press(finish)
            page.wait_past(before)
        else:
            page.decide()
    assert actions_taken and not any(each["type"] == "refused" for each in page.messages)
    expect(page.locator("#log .new").first).to_be_attached()


@at_each_size
def test_looking_is_never_playing_and_a_double_click_is_one_move(yard, sit, size):
    page = sit(yard, "yard", size=size)
    rake = page.middle_of('#hand [data-name="Rake"]')
    page.touchscreen.tap(*rake) if page.is_touch else page.mouse.dblclick(*rake)
    expect(page.locator("#inspector")).to_contain_text("a tool")
    assert page.moment == ("0.0", "0")
    page.press("#inspector .options button:has-text('Throw Away: Rake')")
    expect(page.locator("#log")).to_contain_text("Ann throws away the Rake")
    page.press('.piece[data-name="Bo"]')
    expect(page.locator("#inspector")).to_contain_text("0 seeds")
    page.press("#inspector .close")
    # The answers to the next question come to lie where Rest was.
    page.press_twice(page.key("Rest"))
    expect(page.locator("#prompt")).to_contain_text("Bo: ")
    page.wait_for_timeout(300)
    assert page.moment == ("0.2", "0")


@at_each_size
def test_picks_are_confirmed_and_a_half_made_action_can_be_left(yard, sit, size):
    page = sit(yard, "yard", size=size)
    for leave in (lambda: page.keyboard.press("Escape"), lambda: page.evaluate("history.back()")):
        page.press(page.key("Lend"))
        page.press(page.key("Rake"))
        expect(page.locator(".so-far")).to_contain_text("Lend which? Rake")
        leave()
        expect(page.locator("#prompt")).to_have_text("What will Ann do?")
        assert page.moment == ("0.0", "0") and page.inner_text("#message") == ""
    for key in ("Lend", "Rake", "Spade", "Back", "Hoe"):
        before = page.moment
        page.press(page.key(key))
        page.wait_past(before)
    expect(page.locator(".so-far")).to_contain_text("Rake and Hoe")
    assert page.moment[0] == "0.0"
    page.press(page.key("Confirm"))
    expect(page.locator("#log")).to_contain_text("Ann lends Rake and Hoe")
    page.press("#undo")
    expect(page.locator("#prompt")).to_have_text("What will Ann do?")
    expect(page.locator("#log")).to_contain_text("Nothing has happened")


@at_each_size
def test_what_is_drawn_can_be_clicked_or_says_why_not(yard, sit, size):
    page = sit(yard, "yard", size=size)
    page.press(page.key("Sow"))
    expect(page.locator("#message")).to_have_text("Sow: Not enough spare seeds: it costs 1, and Bo has only 0.")
    page.press(page.key("Walk"))
    page.press(zone("sw"))
    expect(page.locator("#message")).to_have_text("Walk: It is flooded.")
    page.press(zone("ne"))
    expect(page.locator('.piece.fresh[data-place="ne"]')).to_have_attribute("data-name", "Ann")
    page.press(page.key("Water"))
    page.press(zone("se"))
    expect(page.locator("#log")).to_contain_text("Ann waters the right lane")
    page.press(page.key("Fence"))
    page.press(".edge.target")
    if page.is_touch:
        page.press("#inspector .options button")
    expect(page.locator("#log")).to_contain_text("Ann builds a fence")


def test_a_tile_is_seen_each_way_that_it_can_be_turned(server, sit):
    page = sit(server, "carcassonne", "human", "human", on_one_screen=True, size="phone")
    page.press(".zone.target")
    turns = page.locator("#inspector .options svg").evaluate_all("all => all.map(it => it.style.rotate)")
    assert len(set(turns)) == len(turns) > 0
    page.press(".options button:has(svg):visible")
    expect(page.locator(".zone.fresh")).to_have_count(1)


@at_each_size
def test_a_large_map_zooms_and_keeps_its_place_beside_all_that_a_turn_needs(server, sit, size):
    page = sit(server, "zombicide-2e", mission="the-long-way-round", size=size)
    while not page.key("MakeNoise").count():
        page.decide()
    assert all(
        map(
            page.is_in_view, ("#prompt h2", "#means li:has-text('actions left')", "#hand .card", '[data-key="EndTurn"]')
        )
    )
    if page.is_touch and not IS_FIREFOX:
        boxes = [each.bounding_box() for each in page.locator(":is(header, #decision, .tools) button:visible").all()]
        assert min(min(each["width"], each["height"]) for each in boxes) >= 44

    def window():
        return [float(each) for each in page.get_attribute(".frame > svg", "viewBox").split()]

    whole, (x, y) = window(), page.middle_of(".frame")
    assert whole[0] <= 0 and whole[1] <= 0.01
    page.pinch(x, y) if page.is_touch else (page.mouse.move(x, y), page.mouse.wheel(0, -500))
    page.wait_for_function(f"() => document.querySelector('.frame > svg').viewBox.baseVal.height < {whole[3] / 2}")
    before, moment = window(), page.moment
    page.drag((x, y), (x - 20, y - 20))
    assert window()[1] > before[1] and page.moment == moment and not page.is_visible("#inspector")
    width, place = page.locator(".zone").first.bounding_box()["width"], window()
    page.press(page.key("MakeNoise"))
    page.wait_past(moment)
    assert page.locator(".zone").first.bounding_box()["width"] == pytest.approx(width, rel=0.02)
    assert window()[0] == pytest.approx(place[0], abs=2)
    page.keyboard.press("0")
    assert window()[3] > 0.7 * whole[3]
    if not page.is_visible(".legend"):
        page.press(".tools >> text=Key")
    expect(page.locator(".legend:visible")).to_contain_text("closed door")


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_the_goal_is_on_the_page_and_a_trick_stays_until_the_next_move(server, sit, size):
    page = sit(server, "pili-pili", "random", "human", size=size)
    page.hurry_the_bots()
    expect(page.locator("#aim")).to_contain_text("Pili")
    page.wait_for_selector("#decision.mine")
    assert all(map(page.is_in_view, ("#hand .card", "#choices button >> nth=-1", "#panels .stats li:has-text('Pili')")))
    page.press("#goal")
    page.press("[aria-controls=rulebook]")
    expect(page.locator("#rulebook h3")).to_contain_text(["Goal", "Components", "Set-up"])
    page.press("#rules .close")
    while not page.locator("#log .new:has-text('wins the trick')").count():
        page.decide()
        page.wait_for_selector("#decision.mine")
    news = "\n".join(page.locator("#log .new").all_text_contents()).partition("wins the trick")[0]
    assert "Player 1 plays" in news and "Player 2 plays" in news and page.locator("#log .new .mini").count() > 2


def test_a_hint_that_comes_too_late_holds_nothing_up(server, sit):
    page = sit(server, "othello", "human", "human", on_one_screen=True)
    page.press("#hint")
    page.press(zone("c4"))
    page.wait_past(("0.0", "0"))
    expect(page.locator("#message")).to_be_empty()
    page.press("#hint")
    # White's three answers to c4.
    expect(page.locator("#message")).to_have_text(re.compile("Hint: .*(c3|e3|c5)"))


def test_a_shared_screen_shows_one_hand_at_a_time_in_a_replay_too(server, sit):
    page = sit(server, "dominion", "human", "human", on_one_screen=True, size="phone")
    page.keyboard.press("Escape")
    expect(page.locator("#curtain")).to_contain_text("Pass the screen to Player 1")
    page.press("#sit")
    page.wait_for_selector("#decision.mine")
    while not page.locator("#choices button:has-text('Pass the screen')").count():
        page.decide()
    assert {each["seat"] for each in page.tables} == {None, 0}
    page.press("#choices .primary")
    page.press("#sit")
    page.wait_for_selector("#decision.mine")
    page.from_the_menu("#replay")
    expect(page.locator("#moment")).to_contain_text("after 0 of")
    assert page.tables[-1]["seat"] == 1 and all(map(page.is_in_view, ("#forward", "#live")))
    expect(page.locator('#panels [data-place="Player 1/hand"]')).to_have_text("5 hidden Cards")
    page.press("#more")
    expect(page.locator("#about-the-record")).to_contain_text("every hidden card")


def test_the_host_gets_the_links_again_and_a_bot_takes_an_empty_seat(ships, visit):
    start, before = visit(ships.url), len(list(ships.folder.glob("*.table")))
    start.wait_for_selector("#start:enabled")
    start.locator("#seats select").nth(1).select_option("human")
    start.press_twice("#start")
    links = [start.get_by_label(f"Link for Player {number}").input_value() for number in (1, 2)]
    start.reload()
    expect(start.get_by_label("Link for Player 2")).to_have_value(links[1])
    start.press("#links button:has-text('QR code')")
    assert start.is_visible("#links .code svg") and len(list(ships.folder.glob("*.table"))) == before + 1
    first = visit(links[0], "phone")
    first.press("#more")
    first.fill("#sitters input", "Robin")
    first.keyboard.press("Enter")
    assert not first.locator("#links input").count() and first.title().startswith("● Your turn")
    first.press("#menu .close")
    first.decide()
    assert "Your turn" not in first.title()
    first.press("#choices button:has-text('Let a bot play')")
    first.wait_for_selector("#decision.mine")
    second = visit(links[1])
    expect(second.locator("#seats")).to_contain_text("Player 1 (Robin)")
    second.press("#choices button:has-text('Take it back')")
    expect(first.locator("#seats li").last).to_have_text("Player 2here")


def test_variants_that_clash_and_a_record_that_was_cut_short(server, visit, tmp_path):
    page = visit(server.url)
    page.select_option("#game", "hanabi")
    for each in ("wild", "single-copies", "sixth-suit"):
        page.check(f'#variants [value="{each}"]')
    clash = re.compile("^“[^/]+” and “[^/]+” cannot be played together")
    expect(page.locator("#preview .finding")).to_have_text([clash])
    state = rulewright.load("tic-tac-toe").start(1)
    state.apply("Mark(a1)")
    state.apply("Mark(b2)")
    (tmp_path / "cut.record").write_text(state.record()[:-9], encoding="utf-8")
    page.set_input_files("#record", tmp_path / "cut.record")
    expect(page.locator("#message")).to_contain_text("cut short")
    expect(page.locator("#moment")).to_contain_text("of 1 decisions")


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_an_automatic_check_of_accessibility_finds_nothing_serious(server, sit, visit, size):
    script = os.environ.get("AXE_SCRIPT")
    if not script and not IS_REQUIRED:
        pytest.skip("AXE_SCRIPT does not name a copy of axe-core")

    def faults(page):
        page.evaluate(f"window.axe || (() => {{ {Path(script).read_text(encoding='utf-8')} }})(), null")
        found = page.evaluate("axe.run().then(it => it.violations)")
        return [(it["id"], it["nodes"][0]["html"]) for it in found if it["impact"] in ("serious", "critical")]

    start = visit(server.url, size)
    start.wait_for_selector("#start:enabled")
    assert faults(start) == []
    page = sit(server, "tigris-euphrates", "human", "random", size=size)
    page.wait_for_selector("#decision.mine")
    page.wait_for_selector("#aim strong")
    assert faults(page) == []
    for opener in ("#hand .card", "#goal", "#more"):
        page.press(opener)
        assert page.is_visible("dialog[open]") and faults(page) == []
        page.keyboard.press("Escape")


def test_the_start_page_opens_with_what_the_command_line_chose(tmp_path, visit):
    with Server(tmp_path, "zombicide-2e", "--mission", "fever", "--variant", "easy", "--players", "3") as server:
        page = visit(server.url)
        expect(page.locator("#seats select")).to_have_count(3)
        assert page.input_value("#mission") == "fever"
        assert [each.get_attribute("value") for each in page.locator("#variants :checked").all()] == ["easy"]


def test_zombie_kidz_to_its_end_again_and_through_its_record(server, sit, tmp_path):
    page = sit(server, "zombie-kidz", "human", "human", on_one_screen=True)
    while not page.is_visible("#verdict"):
        page.decide()
    verdict, address = page.inner_text("#verdict"), page.url
    assert page.locator(".die").count() > 0
    with page.expect_download() as download:
        page.from_the_menu("#download")
    # Firefox's driver does not hand the file over.
    record, _ = urllib.request.urlretrieve(download.value.url, tmp_path / download.value.suggested_filename)
    page.press("#menu .close")
    page.press(page.key("Play again"))
    page.wait_for_selector('body[data-turn="0.0"] #decision.mine')
    assert page.url != address and [each["who"] for each in page.tables[-1]["seats"]] == ["human", "human"]
    state = rulewright.replay(record)
    assert state.outcome.reason in verdict
    page.from_the_menu("text=New game")
    page.wait_for_selector("#start:enabled")
    page.set_input_files("#record", record)
    expect(page.locator("#moment")).to_have_text(f"Replay: after 0 of {state.decisions} decisions")
    page.click("#forward")
    expect(page.locator("#moment")).to_contain_text("after 1 of")
    page.click("#live")
    expect(page.locator("#verdict")).to_have_text(verdict)


def cards_named_in(value):
    """Pili Pili's cards are numbers. Those in a message are names, option labels, or words of the log."""
    if isinstance(value, dict):
        return {card for each in value.values() for card in cards_named_in(each)}
    if isinstance(value, list):
        return {card for each in value for card in cards_named_in(each)}
    return set(re.findall(r"\d+", value)) if isinstance(value, str) else set()


def test_pili_pili_in_two_browsers_sends_neither_the_others_cards(server, visit):
    start = visit(server.url)
    start.select_option("#game", "pili-pili")
    start.wait_for_selector("#start:enabled")
    start.locator("#seats select").nth(1).select_option("human")
    start.click("#start")
    links = [start.get_by_label(f"Link for Player {number}").input_value() for number in (1, 2)]
    pages = [visit(each) for each in links]
    number = 0
    while number < 25:
        pages[1].wait_for_selector(f'body[data-turn="0.{number}"]')
        pages[0].wait_for_selector(f'body[data-turn="0.{number}"]')
        if pages[0].is_visible("#verdict"):
            break
        if number == 3:
            assert pages[1].tables
            pages[1].reload()
            pages[1].wait_for_selector("body[data-turn]")
        page = next(each for each in pages if each.is_visible("#decision.mine"))
        page.decide()
        while page.moment[1] != "0":
            page.decide()
        number = int(page.moment[0].partition(".")[2])
    record = server.folder / f"{links[0].partition('#')[2].partition('.')[0]}.record"
    states, checked = [each.copy() for each in read_record(record).states()], 0
    for seat, page in enumerate(pages):
        for table in page.tables:
            state = states[table["moment"]]
            own, theirs = (state.view(each).players[1 - seat].piles["hand"] for each in (seat, 1 - seat))
            # A low card could be a bid or a score, and any may have been seen in an earlier deal.
            secret = {
                true.name
                for seen, true in zip(own, theirs, strict=True)
                if seen.hidden and true.name.isdigit() and int(true.name) > 20
            }
            secret -= cards_named_in([*state.log(seat), *state.view(seat).game.captions, table["turn"]])
            secret -= cards_named_in(
                [*(card.captions for card in state.view(seat).game.piles["table"]), table["abilities"]]
            )
            assert secret.isdisjoint(cards_named_in(table | {"words": None}))
            checked += len(secret)
    assert checked > 5


def test_a_game_by_the_keyboard_alone(server, sit):
    page = sit(server, "tic-tac-toe", "human", "human", on_one_screen=True)
    for at, (arrows, cell) in enumerate(
        [("", "a1"), ("Right", "c1"), ("Down", "b2"), ("", "b1"), ("Down Down Right Right", "c3")]
    ):
        page.wait_for_selector(f'body[data-turn="0.{at}"]')
        for _ in range(40):
            if page.locator(".target[tabindex='0']:focus").count():
                break
            page.keyboard.press("Tab")
        for arrow in arrows.split():
            page.keyboard.press(f"Arrow{arrow}")
        page.keyboard.press("Enter")
        expect(page.locator("#log")).to_contain_text(f"marks {cell}")
    expect(page.locator("#verdict")).to_contain_text("X wins")
    page.keyboard.press("u")
    expect(page.locator("#log")).not_to_contain_text("c3")


def test_an_author_sees_names_and_findings_on_the_map_and_gets_a_report_and_a_sheet(write, visit, tmp_path):
    write(
        "mine/missions/one.yaml",
        """
        title: One
        source: original
        board:
          map: |
            +------+------+-------+
            | hall   yard | attic |
            +------+------+-------+
        """,
    )
    mission = write(
        "mine/game.rules",
        """
        language 1
        game "Mine" for 1 player
        default mission "one"
        kind Pawn, 1 copy
        phase Play
          put Pawn in hall
          repeat 2 times
            first(Player) takes an action
          win
        action Go(zone: Zone next to Pawn.zone)
          put Pawn in zone
        """,
    )
    with Server(tmp_path / "tables", mission) as server:
        page = visit(server.url)
        expect(page.locator(".zone.found")).to_have_attribute("data-name", "attic")
        page.mouse.move(*page.middle_of(zone("yard")))
        expect(page.locator(".hover")).to_have_text("yard")
        with page.context.expect_page() as opened:
            page.press("text=Simulate")
        expect(opened.value.locator("body")).to_contain_text("200 games")
        wish = page.get_attribute("text=Print the sheet", "href").partition("&")[2]
        with urllib.request.urlopen(f"{server.url}/api/printouts/sheet?{wish}") as response:
            assert response.read().startswith(b"%PDF")


def test_an_author_sees_each_save_as_text_and_a_table_outlives_its_server(write, visit, tmp_path):
    rules = f"""
        language 1
        game "{MARKUP}" for 1 player
        board from "board.yaml"
        kind Pawn: "P{MARKUP}"
        show game caption "{MARKUP}"
        show Pawn caption "{MARKUP}"
        phase Play
          put spare Pawn in a1
          repeat 2 times
            first(Player) takes an action
          win because "{MARKUP}"
        action Go(zone: Zone)
          put (Pawn) in zone
          say "{MARKUP}"
        """
    board = write("mine/board.yaml", "source: original\ngrid: 2x1\n")
    with Server(tmp_path / "tables", write("mine/game.rules", rules)) as server:
        page = visit(server.url)
        expect(page.locator("#preview .zone")).to_have_count(2)
        board.write_text(f"source: original\ngrid: 3x1\n'{MARKUP}': 1\n")
        expect(page.locator("#preview .finding")).to_contain_text(["board.yaml:3"])
        assert page.is_disabled("#start") and page.locator("img").count() == 0
        board.write_text("source: original\ngrid: 3x1\n")
        expect(page.locator("#preview .zone")).to_have_count(3)
        page.click("#start")
        page.decide()
        server.process.kill()
        expect(page.locator("#connection")).to_be_visible()
    with Server(tmp_path / "tables", port=server.port):
        expect(page.locator("#connection")).to_be_hidden()
        page.decide()
        for place in ("#title", "#log", "#verdict", "#panels"):
            expect(page.locator(place)).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0
