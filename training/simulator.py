"""A round under the classic rules, a whole turn at a time. A test holds it to the referee."""

from typing import NamedTuple

import numpy as np

from phase10.bots.learned.endings import NO_CARD, Ending
from phase10.bots.learned.hitting import Board
from phase10.bots.learned.packed import Pack, lowest_card, minus, pack, plus, single, size_of
from phase10.bots.learned.situation import Contender, Situation, situation_of
from phase10.bots.learned.stakes import GOES_OUT, LAYS_DOWN, OUTPUTS, POINTS, POINTS_UNIT, Stakes
from phase10.cards import ALL_CARDS, SKIP, WILD, Card
from phase10.rules import CLASSIC

# A round in which nobody can go out is given up after this many laps.
_MOST_LAPS = 30
_HAND_SIZE = CLASSIC.hand_size
_POINTS = np.array([CLASSIC.points.of(card) for card in ALL_CARDS])


class Round(NamedTuple):
    """Lists by seat, then the piles, top card first. `boards` has the board after each turn."""

    phases: list[int]
    hands: list[Pack]
    picked_up: list[Pack]
    melded: list[Pack]
    down: list[bool]
    skip_pending: list[bool]
    skip_immune: list[bool]
    deck: list[Card]
    pile: list[Card]
    boards: list[Board]
    max_turns: int


def deal(cards: list[Card], phases: list[int], dealer: int, max_turns: int) -> Round:
    seats, empty = len(phases), Pack(0, 0, 0, 0)
    dealt = seats * _HAND_SIZE
    hands = [pack(cards[at : at + _HAND_SIZE]) for at in range(0, dealt, _HAND_SIZE)]
    skipped = [cards[dealt] == SKIP and seat == (dealer + 1) % seats for seat in range(seats)]
    return Round(
        phases,
        hands,
        [empty] * seats,
        [empty] * seats,
        [False] * seats,
        skipped,
        skipped.copy(),
        cards[dealt + 1 :],
        [cards[dealt]],
        [Board(0, 0, 0)],
        max_turns,
    )


def copy_of(game: Round) -> Round:
    return Round(
        game.phases,
        game.hands.copy(),
        game.picked_up.copy(),
        game.melded.copy(),
        game.down.copy(),
        game.skip_pending.copy(),
        game.skip_immune.copy(),
        game.deck.copy(),
        game.pile.copy(),
        game.boards.copy(),
        game.max_turns,
    )


def is_over(game: Round, seat: int) -> bool:
    """After this seat's turn."""
    most_turns = min(game.max_turns, _MOST_LAPS * len(game.hands))
    return not size_of(game.hands[seat]) or len(game.boards) > most_turns


def pass_turn(game: Round, seat: int) -> int:
    """The seat that plays after this one. Those on the way lose their turn to a Skip."""
    seat = (seat + 1) % len(game.hands)
    while game.skip_pending[seat]:
        game.skip_pending[seat] = False
        seat = (seat + 1) % len(game.hands)
    return seat


def shuffle(cards: list[Card]) -> None:
    for last in range(len(cards) - 1, 0, -1):
        other = np.random.randint(last + 1)
        cards[last], cards[other] = cards[other], cards[last]


def draw(game: Round, seat: int, from_pile: bool) -> None:
    if from_pile:
        card = single(game.pile.pop(0))
        game.picked_up[seat] = plus(game.picked_up[seat], card)
    else:
        if not game.deck:
            while len(game.pile) > 1:
                game.deck.append(game.pile.pop())
            shuffle(game.deck)
        card = single(game.deck.pop(0))
    game.hands[seat] = plus(game.hands[seat], card)


def end_turn(game: Round, seat: int, ending: Ending) -> None:
    shown = minus(game.hands[seat], ending.hand)
    game.picked_up[seat] = minus(game.picked_up[seat], shown)
    if ending.discard != NO_CARD:
        game.pile.insert(0, ending.discard)
        shown = minus(shown, single(ending.discard))
    game.melded[seat] = plus(game.melded[seat], shown)
    game.hands[seat], game.down[seat], game.skip_immune[seat] = ending.hand, ending.down, False
    game.boards.append(ending.board)
    if ending.target:
        target = (seat + ending.target) % len(game.hands)
        game.skip_pending[target] = game.skip_immune[target] = True


def points_of(hand: Pack) -> int:
    points = hand.wilds * _POINTS[WILD] + hand.skips * _POINTS[SKIP]
    for mask in (hand.once, hand.twice):
        while mask:
            points += _POINTS[lowest_card(mask)]
            mask &= mask - 1
    return points


def outcome(game: Round, seat: int) -> np.ndarray:
    """A finished round, as the network's outputs for this seat would have it."""
    seats, outputs = len(game.hands), np.zeros(OUTPUTS, np.float32)
    for place in range(seats):
        at = (seat + place) % seats
        outputs[LAYS_DOWN + place] = game.down[at]
        outputs[GOES_OUT + place] = not size_of(game.hands[at])
        outputs[POINTS + place] = points_of(game.hands[at]) / POINTS_UNIT
    return outputs


def observe(game: Round, seat: int, stakes: Stakes, mover: int, has_drawn: bool) -> Situation:
    """What the seat knows during the mover's turn."""
    players, known = [], game.hands[seat]
    for step in range(len(game.hands)):
        at = (seat + step) % len(game.hands)
        known = plus(known, game.melded[at])
        players.append(
            Contender(
                game.phases[at],
                game.down[at],
                size_of(game.hands[at]) - (has_drawn and at == mover),
                game.picked_up[at],
                game.skip_pending[at],
                game.skip_immune[at],
            )
        )
    offered, pile = (
        (Pack(0, 0, 0, 0), game.pile) if has_drawn else (single(game.pile[0]), game.pile[1:])
    )
    turns_played = len(game.boards) - 1
    return situation_of(players, stakes, turns_played, game.max_turns, known, offered, pile)
