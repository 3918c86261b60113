"""Rounds and games from start to end. Those dealt at random hold for any deal."""

from playwright.sync_api import expect

from tests.browser.player import Typist


def texts(player, selector):
    return player.page.locator(selector).all_inner_texts()


def test_a_whole_round_by_clicking(player):
    player.deal()
    player.play_round()
    view = player.ask("view")["view"]
    points = [result["points"] for result in view["rounds"][0]["results"]]
    expect(player.dialog).to_contain_text("Round 1 is over")
    assert texts(player, ".results td:nth-child(3)") == [f"+{each}" for each in points]
    player.press("Next round")
    assert player.hand() == sorted(view["hand"])
    assert texts(player, "#sheet tfoot td") == [str(each["score"]) for each in view["players"]]
    assert texts(player, "#round") == [f"Round {view['round']}"]


def test_a_whole_game_to_its_winner(player):
    players = [{"name": "North"}, {"name": "Otter", "bot": "normal"}]
    rules = {"sequence": [1, 2], "max_turns": 12, "max_rounds": 3}
    table = player.api.ok("/v1/tables", players=players, rules=rules)
    player.resume(table["token"], table["seat_keys"][0]["key"])
    player.play_round()
    while "Next round" in player.dialog.inner_text():
        player.press("Next round")
        player.play_round()
    verdicts = {(0,): "You win!", (1,): "Otter wins", (0, 1): "You and Otter share the win"}
    verdict = verdicts[tuple(player.ask("view")["view"]["winners"])]
    expect(player.dialog.get_by_role("heading")).to_have_text(verdict)
    player.press("See the table")
    player.page.reload()
    expect(player.prompt).to_have_text(f"Game over: {verdict}")
    player.press("Play again")
    player.press("Deal")
    expect(player.page.locator("#round")).to_have_text("Round 1")


def test_a_game_starts_by_keyboard_alone(page, live):
    typist = Typist(page, live.url)
    page.goto(live.url)
    expect(page.get_by_role("radio", name="Classic The ten")).to_be_focused()
    page.keyboard.press("ArrowDown")
    typist.press("Deal")
    expect(typist.control("declare-1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(typist.log).to_contain_text("You declared phase 1")


def test_a_round_by_keyboard_alone(page, live):
    typist = Typist(page, live.url)
    typist.sit("R7 B7 G7 R10 B10 Y7 Y10 W Y3 G2", top_cards="Y1 Y12 Y11 G10")
    expect(typist.control("draw")).to_be_focused()
    typist.press("Draw from deck")
    typist.pick("Y3")
    page.keyboard.press("Escape")
    expect(typist.control("discard")).to_be_disabled()
    typist.press("Lay down")
    expect(typist.log).to_contain_text("You laid down phase 1")
    typist.play_round()
    typist.press("Next round")
    expect(typist.control("draw")).to_be_focused()
