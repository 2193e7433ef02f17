"""The pages, in real Chromium."""

import json
import os
import re
import shutil

import pytest
import rulewright
from conformance import player_counts
from live_server import Server
from playwright.sync_api import expect, sync_playwright
from rulewright.dsl.library import choices
from rulewright.interpreter.replaying import read_record

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
MARKUP = "<img src=x onerror=alert(1)>"
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("RULEWRIGHT_REQUIRE_BROWSER"), reason="chromium is not on the PATH"
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, "chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens an address in a profile of its own. No script may fail, and nothing may be asked of another host."""
    troubles, pages = [], []

    def open_page(address):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.on("pageerror", troubles.append)
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or troubles.append(request.url))
        page.frames_received = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: page.frames_received.append(text)))
        page.goto(address)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert troubles == []


def turn(page):
    return page.wait_for_selector("body[data-turn]").get_attribute("data-turn")


def decide(page):
    """Clicks the table if anything on it is highlighted, and otherwise the last button, until a move is made."""
    page.wait_for_selector("#decision.mine")
    before = turn(page)
    targets, options = page.locator("#table .target"), page.locator("#decision .options button")
    while page.locator(f'body[data-turn="{before}"] #decision[aria-busy="false"]').count():
        choice = (
            targets
            if targets.count()
            else options
            if options.count()
            else page.locator(".actions button:not([aria-disabled])")
        )
        choice.last.click(force=True)
    page.wait_for_selector(f'body:not([data-turn="{before}"])')


@pytest.mark.parametrize("game", choices("game", None))
def test_a_turn_of_each_game_is_clicked_through(server, visit, game):
    # With six players, each has one survivor.
    bots = ["random"] * (5 if game.startswith("zombicide") else max(player_counts(game)[0] - 1, 1))
    page = visit(f"{server.url}/table#{server.tokens(game, 'human', *bots)[0]}")
    page.select_option("#pace", "fast")
    actions_taken = 0
    while True:
        page.wait_for_selector("#decision.mine, #verdict")
        tables = [each for each in map(json.loads, page.frames_received) if each["type"] == "table"]
        began = [each["moments"] for each in tables if each["decision"] and each["decision"]["actions"]][:1]
        if began and any(each["deciding"] != 0 and each["moments"] > began[0] for each in tables):
            break
        finish, before = page.locator('.actions :is([data-key="EndTurn"], [data-key="Finish"])'), turn(page)
        actions_taken += page.is_visible(".actions")
        if finish.count() and actions_taken > 2:
            finish.click()
            page.wait_for_selector(f'body:not([data-turn="{before}"])')
        else:
            decide(page)
    assert actions_taken and not any(json.loads(each)["type"] == "refused" for each in page.frames_received)
    expect(page.locator("#log")).to_contain_text(tables[-1]["log"][-1]["text"])


def test_the_start_page_opens_with_what_the_command_line_chose(tmp_path, visit):
    with Server(tmp_path, "zombicide-2e", "--mission", "fever", "--variant", "easy", "--players", "3") as server:
        page = visit(server.url)
        expect(page.locator("#seats select")).to_have_count(3)
        assert page.input_value("#mission") == "fever"
        assert [each.get_attribute("value") for each in page.locator("#variants :checked").all()] == ["easy"]


def test_zombie_kidz_to_its_end_and_through_its_record(server, visit):
    page = visit(f"{server.url}/table#{server.tokens('zombie-kidz', 'human', 'human', on_one_screen=True)[0]}")
    page.wait_for_selector("#decision.mine")
    page.click("#hint")
    expect(page.locator("#message")).to_contain_text("Hint: ")
    page.keyboard.press("Escape")
    while not page.is_visible("#verdict"):
        decide(page)
    verdict = page.inner_text("#verdict")
    assert page.locator(".die").count() > 0
    with page.expect_download() as download:
        page.click("#download")
    state = rulewright.replay(download.value.path())
    assert state.outcome.reason in verdict
    page.click("text=New game")
    page.wait_for_selector("#start:enabled")
    page.set_input_files("#record", download.value.path())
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
    for number in range(25):
        pages[1].wait_for_selector(f'body[data-turn="0.{number}"]')
        pages[0].wait_for_selector(f'body[data-turn="0.{number}"]')
        if pages[0].is_visible("#verdict"):
            break
        if number == 3:
            pages[1].reload()
            turn(pages[1])
        decide(next(each for each in pages if each.is_visible("#decision.mine")))
    record = server.folder / f"{links[0].partition('#')[2].partition('.')[0]}.record"
    states, checked = [each.copy() for each in read_record(record).states()], 0
    for seat, page in enumerate(pages):
        for table in (each for each in map(json.loads, page.frames_received) if each["type"] == "table"):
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
            assert secret.isdisjoint(cards_named_in(table))
            checked += len(secret)
    assert checked > 5


def test_the_keyboard_alone_and_a_refused_action(server, visit):
    page = visit(f"{server.url}/table#{server.tokens('othello', 'human', 'human', on_one_screen=True)[0]}")
    page.wait_for_selector("#decision.mine")
    page.get_by_role("button", name="Pass").press("Enter")
    expect(page.locator("#message")).to_contain_text("Pass: ")
    # Black's four opening moves are d3, c4, f5 and e6.
    page.locator(".target[tabindex='0']").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Black plays c4")
    page.keyboard.press("u")
    expect(page.locator("#log")).to_contain_text("Nothing has happened")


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
        decide(page)
        server.process.kill()
        expect(page.locator("#connection")).to_be_visible()
    with Server(tmp_path / "tables", port=server.port):
        expect(page.locator("#connection")).to_be_hidden()
        decide(page)
        for place in ("#title", "#log", "#verdict", "#panels"):
            expect(page.locator(place)).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0
