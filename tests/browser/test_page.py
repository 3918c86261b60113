"""What holds for the page as a whole, and for /docs."""

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.player import PHONE, seat

MARKUP = '<img src=x onerror="alert(1)"><b>x</b>'
GOES_OUT = "R7 B7 G7 Y7 R7 R10 B10 G10 Y10 W"


def test_a_name_with_markup_stays_text(player):
    player.deal(name=MARKUP)
    expect(player.page.locator("#own-seat h2")).to_have_text(MARKUP)
    player.sit(GOES_OUT, others=[seat(name=MARKUP, bot="easy")])
    player.play_round()
    for place in ("#opponents", "#sheet", "#log", "dialog"):
        expect(player.page.locator(place)).to_contain_text(MARKUP)
    assert player.page.locator("img").count() == 0


def test_the_policy_allows_nothing_inline_or_from_outside(live):
    policy = requests.get(live.url, timeout=30).headers["Content-Security-Policy"]
    directives = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert directives["default-src"] == "'none'"
    assert {directives[f"{kind}-src"] for kind in ("script", "style", "connect")} == {"'self'"}


def test_each_color_has_its_own_symbol(player):
    player.sit(GOES_OUT)
    symbols = [player.page.locator(f'[data-card="{color}7"] .shape').first for color in "RBGY"]
    shapes = {symbol.evaluate("(shape) => getComputedStyle(shape).clipPath") for symbol in symbols}
    assert len(shapes) == 4


def test_the_hand_sorts_by_number_or_by_color(player):
    player.sit("B9 R2 B1 R10 W R3 B4 R5 B6 R7")
    order = "(cards) => cards.map((card) => card.dataset.card).join(' ')"
    assert player.cards.evaluate_all(order) == "B1 R2 R3 B4 R5 B6 R7 B9 R10 W"
    player.press("Sort by color")
    assert player.cards.evaluate_all(order) == "B1 B4 B6 B9 R2 R3 R5 R7 R10 W"


@pytest.mark.parametrize("preset", ["masters", "regular_cards"])
def test_a_new_game_fits_a_phone(player, preset):
    player.page.set_viewport_size(PHONE)
    player.deal(preset, opponents=3, name="W" * 48)
    assert not player.scrolls_sideways()
    player.press("New game")
    assert not player.scrolls_sideways()


@pytest.mark.parametrize("width", [320, 390])
def test_a_full_table_fits_a_phone_with_the_piles_and_hand_in_view(player, width):
    player.page.set_viewport_size(PHONE | {"width": width})
    others = [seat(name=letter * 48, bot="easy") for letter in "ABCDE"]
    player.sit("R1 B2 G3 Y4 R5 B6 G7 Y8 R9 B10", "Y1 G11", others, phase=6)
    player.draw()
    for part in ("#piles", "#own-seat", "#hand", "#actions"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not player.scrolls_sideways()
    player.press("Lay down")
    expect(player.dialog).to_contain_text("You went out")
    assert not player.scrolls_sideways()


def test_the_docs_list_every_operation_and_try_one_out(page, live):
    paths = requests.get(f"{live.url}/openapi.json", timeout=30).json()["paths"]
    page.goto(f"{live.url}/docs")
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    operation = page.locator('.opblock:has([data-path="/v1/hands/score"])')
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.locator("textarea").fill('{"hands": [["W", "S", "R12", "B1"]]}')
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"points": 55')
