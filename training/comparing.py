"""Self-play that also measures how much better one option is than another.

Luck swamps the small differences between the options of a turn. Here both options of a pair meet
the same cards for one lap, and the network then rates what each has led to. Most luck cancels.
"""

from typing import NamedTuple

from phase10.bots.learned.endings import Ending
from phase10.bots.learned.features import DRAWING, ENDED
from phase10.bots.learned.outcomes import in_units, points_of
from phase10.bots.learned.packed import Pack, plus, single, size_of
from phase10.bots.learned.situation import NOBODY, Situation
from phase10.bots.learned.stakes import OUTPUTS, POINTS, RATED_SEATS, output_worths
from phase10.cards import WILD, Card
from training.comparisons import add_option, close_endings, start_comparison
from training.model import MOST_OPTIONS, Comparisons, Layers
from training.options import Option, best_option, best_place, foresee, lead_of, options_of
from training.selfplay import choose_draw
from training.simulator import Round, copy_of, draw, end_turn, is_over, outcome, pass_turn

# Options this near in worth are worth comparing.
_CLOSE = 0.08
# The cards of the deck that stand for a draw.
_DRAWS = 2
# The weight of an option's error, against a single example's. The noisier kinds get less.
_DISCARD_WEIGHT, _DRAW_WEIGHT, _PLAYED_OUT_WEIGHT = 300.0, 120.0, 50.0


class OtherDiscard(NamedTuple):
    """The seat threw `thrown`. Had it thrown `other`, it would hold `hand`."""

    at: int
    place: int
    thrown: Card
    other: Card
    hand: Pack


def _lead_from_deck(layers: Layers, game: Round, seat: int) -> float:
    """The seat's mean lead after each of the deck's last few cards. The deck must have one.

    Those cards stay the same however many a lap has drawn.
    """
    hand, total = game.hands[seat], 0.0
    for at in range(_DRAWS):
        game.hands[seat] = plus(hand, single(game.deck[-1 - at % len(game.deck)]))
        total += foresee(layers, game, seat, True).lead
    game.hands[seat] = hand
    return total / _DRAWS


def add_what_was_given(
    layers: Layers,
    game: Round,
    giver: int,
    taker: int,
    best: Option,
    others: list[OtherDiscard],
    comparisons: Comparisons,
) -> None:
    """What each other discard would have changed for the taker, whose `best` option is known."""
    seats, worths = len(game.hands), output_worths(game.stakes[giver])
    for other in others:
        game.pile[0] = other.other
        instead = foresee(layers, game, taker, False)
        game.pile[0] = other.thrown
        for block in range(0, OUTPUTS, RATED_SEATS):
            for place in range(seats):
                unit = block + (place + giver - taker) % seats
                change = instead.outputs[unit] - best.outputs[unit]
                comparisons.targets[other.at, other.place] += worths[block + place] * change


def _add_what_was_kept(
    layers: Layers,
    game: Round,
    seat: int,
    best: Option,
    from_deck: float,
    others: list[OtherDiscard],
    comparisons: Comparisons,
) -> None:
    """What each other hand would be worth at the seat's next turn.

    The rivals cannot see the hand, so the lap that they have just played holds for all of them.
    """
    hand = game.hands[seat]
    for other in others:
        game.hands[seat], place = other.hand, 0
        for depth in range(min(len(game.pile), len(game.hands)) - 1, 0, -1):
            place = depth if game.pile[depth] == other.thrown else place
        if place:
            game.pile[place] = other.other
        instead = foresee(layers, game, seat, False)
        gain = instead.lead - best.lead
        # The luck of the draw cancels only if both hands draw.
        if best.moment == instead.moment == DRAWING and game.deck:
            gain = _lead_from_deck(layers, game, seat) - from_deck
        comparisons.targets[other.at, other.place] += gain
        if place:
            game.pile[place] = other.thrown
    game.hands[seat] = hand


def add_last_points(
    game: Round, seat: int, others: list[OtherDiscard], comparisons: Comparisons
) -> None:
    """For hands that the round's end has caught."""
    worth, points = (
        output_worths(game.stakes[seat])[POINTS],
        points_of(game.hands[seat], game.variant),
    )
    for other in others:
        more = points_of(other.hand, game.variant) - points
        comparisons.targets[other.at, other.place] += worth * in_units(more, game.variant)


def compare_before_drawing(
    layers: Layers,
    game: Round,
    seat: int,
    before: tuple[Situation, list[Option]],
    others: list[OtherDiscard],
    comparisons: Comparisons,
) -> None:
    """Weigh the deck against the best known card, and settle the pairs of the seat's last turn."""
    situation, options = before
    best = best_option(options)
    other = options[choose_draw(options, 0.0, True)]
    is_close = other.moment != best.moment and best.worth - other.worth < _CLOSE
    is_close = is_close and situation.progress.out == NOBODY
    from_deck = 0.0
    if game.deck and (is_close or (others and best.moment == DRAWING)):
        from_deck = _lead_from_deck(layers, game, seat)
        if is_close:
            deck, known = (best, other) if best.moment == DRAWING else (other, best)
            at = start_comparison(comparisons, situation, True)
            add_option(
                comparisons, at, situation, deck.ending, deck.moment, from_deck, _DRAW_WEIGHT
            )
            add_option(
                comparisons, at, situation, known.ending, known.moment, known.lead, _DRAW_WEIGHT
            )
    _add_what_was_kept(layers, game, seat, best, from_deck, others, comparisons)


def _lead_after_a_lap(
    layers: Layers, game: Round, waiting: list[float], seat: int, end: Ending
) -> float:
    game, mover = copy_of(game), seat
    end_turn(game, seat, end)
    while not is_over(game, mover):
        mover = pass_turn(game, mover)
        options = options_of(layers, game, mover, False)[1]
        chosen = options[choose_draw(options, 0.0 if mover == seat else waiting[mover], False)]
        if chosen.moment == ENDED and game.deck:
            # The card that would have been drawn is passed over, so later draws stay the same.
            game.deck.append(game.deck.pop(0))
        draw(game, mover, chosen.moment == DRAWING, chosen.ending.plan.drawn)
        if chosen.moment == DRAWING:
            options = options_of(layers, game, mover, True)[1]
            chosen = options[best_place(options, 0.0 if mover == seat else waiting[mover])]
        if mover == seat:
            return chosen.lead
        end_turn(game, mover, chosen.ending)
    return lead_of(output_worths(game.stakes[seat]), outcome(game, seat))


def _differ_in_a_number(one: Ending, other: Ending) -> bool:
    """Whether the rivals see nothing of the difference but the numbered card thrown."""
    alike = one.down == other.down and one.board == other.board and not (one.saves or other.saves)
    alike = (
        alike and size_of(one.hand) == size_of(other.hand) and one.plan.phase == other.plan.phase
    )
    return alike and 0 <= one.discard < WILD and 0 <= other.discard < WILD


def compare_endings(
    layers: Layers,
    game: Round,
    waiting: list[float],
    seat: int,
    situation: Situation,
    options: list[Option],
    chosen: Option,
    comparisons: Comparisons,
) -> list[OtherDiscard]:
    """Pair the chosen ending with close ones. Returns the pairs that the coming lap will settle."""
    # numba needs an item to tell a list's type.
    others = [OtherDiscard(0, 0, 0, 0, chosen.ending.hand)][:0]
    if situation.progress.out != NOBODY or not size_of(chosen.ending.hand):
        return others
    discards_at, has_played_out, moment = 0, False, chosen.moment
    for option in close_endings(options, chosen, _CLOSE):
        one, other = chosen.ending, option.ending
        if _differ_in_a_number(one, other):
            if not others:
                discards_at = start_comparison(comparisons, situation, False)
                add_option(comparisons, discards_at, situation, one, moment, 0.0, _DISCARD_WEIGHT)
            if len(others) < MOST_OPTIONS - 1:
                place = add_option(
                    comparisons, discards_at, situation, other, moment, 0.0, _DISCARD_WEIGHT
                )
                others.append(
                    OtherDiscard(discards_at, place, one.discard, other.discard, other.hand)
                )
        elif not has_played_out:
            has_played_out = True
            at = start_comparison(comparisons, situation, False)
            for ending in (one, other):
                lead = _lead_after_a_lap(layers, game, waiting, seat, ending)
                add_option(comparisons, at, situation, ending, moment, lead, _PLAYED_OUT_WEIGHT)
    return others
