"""What a seat knows of a round, in the form that the features read."""

from collections.abc import Sequence
from typing import NamedTuple

from phase10.bots.learned.blocks import PILE_DEPTH
from phase10.bots.learned.layouts import ONE_COLOR, Outline
from phase10.bots.learned.packed import (
    ALL_NATURALS,
    Pack,
    count_in,
    minus,
    no_cards,
    pack,
    plus,
    ranks_in,
    size_of,
)
from phase10.bots.learned.stakes import Stakes
from phase10.bots.learned.styles import RUN, SET
from phase10.bots.learned.variant import Variant
from phase10.cards import HIGHEST, Card, Deck

NO_CARD = NOBODY = -1
# The printed runs have 4, 7, 8 or 9 cards.
RUN_LENGTHS = 4
_PRINTED_COPIES = Deck().copies


class Contender(NamedTuple):
    """What everyone knows of a player in the round. `cards` leaves out a card just drawn.

    Until a player has named a phase, the easiest that is open to them stands for it.
    """

    outline: Outline
    down: bool
    cards: int
    picked_up: Pack
    skip_pending: bool
    skip_immune: bool
    saved: int


class Means(NamedTuple):
    """What the seat has to play with besides its hand. `phases` are those that it may play for."""

    phases: list[Outline]
    saved: Pack
    may_save: bool
    may_skip: bool


class Progress(NamedTuple):
    """How far the round is. `mover` and `out` are places among the players, or `NOBODY` is out."""

    turns_played: int
    mover: int
    has_drawn: bool
    out: int


class Situation(NamedTuple):
    """`players` begins with the seat itself and follows the order of play.

    `laps_left` are those after this turn, until `max_turns` ends the round. `live` tallies the
    unseen cards as if from the printed deck. `passed` is the discard pile, `recent` its top two
    laps, and `latest` its top cards in order. All three leave out a discard that is `on_offer`.
    `pressure` is 0 while no rival is down, and rises to 4 as one comes down to a single card.

    The last four describe the rivals who are not down: what they have picked up, the ranks of that
    which are meant for sets, how many other sets they will lay, and a bit for each length of run.
    """

    variant: Variant
    players: list[Contender]
    means: Means
    stakes: Stakes
    progress: Progress
    lap: int
    laps_left: int
    unseen: Pack
    unseen_count: int
    live: int
    passed: Pack
    recent: Pack
    latest: list[Card]
    on_offer: Card
    pressure: int
    all_rivals_down: bool
    colors_matter: bool
    collected: Pack
    wanted_for_sets: int
    sets_to_come: int
    runs_to_come: int


def next_place(situation: Situation, first: int) -> int:
    """The place of the player who will be offered the discard: `first`, unless they are skipped."""
    at = first
    while at < len(situation.players) - 1 and situation.players[at].skip_pending:
        at += 1
    return at


def share_of(situation: Situation, cards: int, steps: int) -> int:
    """The chance that an unseen card is in the mask, in so many steps from 0 to 1."""
    return count_in(situation.unseen, cards) * steps // situation.unseen_count


def whole_deck(variant: Variant) -> Pack:
    twice, thrice, fourth = variant.copies > 1, variant.copies > 2, variant.copies > 3
    every = ALL_NATURALS
    return Pack(every, every * twice, every * thrice, every * fourth, variant.wilds, variant.skips)


def situation_of(
    variant: Variant,
    players: list[Contender],
    means: Means,
    stakes: Stakes,
    progress: Progress,
    known: Pack,
    pile: Sequence[Card],
) -> Situation:
    """`known` is the seat's hand and the melds."""
    known, on_offer = plus(plus(known, means.saved), pack(pile)), NO_CARD
    if len(pile) and not progress.has_drawn:
        on_offer, pile = pile[0], pile[1:]
    collected, wanted_for_sets, sets_to_come, runs_to_come = no_cards(), 0, 0, 0
    pressure, colors_matter, all_rivals_down = 0, False, True
    for outline in means.phases:
        colors_matter |= outline.demands & ONE_COLOR != 0
    for at in range(1, len(players)):
        rival, outline = players[at], players[at].outline
        all_rivals_down &= rival.down
        known = plus(known, rival.picked_up)
        colors_matter |= outline.demands & ONE_COLOR != 0
        if rival.down:
            pressure = max(pressure, 1, 5 - rival.cards)
            continue
        collected, shown = plus(collected, rival.picked_up), ranks_in(rival.picked_up.once)
        if outline.kind == SET:
            wanted_for_sets |= shown
            sets_to_come += max(0, 2 - shown.bit_count())
        elif outline.kind == RUN:
            runs_to_come |= 1 << min(RUN_LENGTHS - 1, max(0, outline.longest_run - 6))
            sets_to_come += outline.smallest_set > 0
    unseen, live = minus(whole_deck(variant), known), 0
    for rank in range(HIGHEST):
        live |= count_in(unseen, 15 << 4 * rank) * _PRINTED_COPIES // variant.copies << 4 * rank
    return Situation(
        variant,
        players,
        means,
        stakes,
        progress,
        progress.turns_played // len(players),
        max(0, variant.max_turns - progress.turns_played - 1) // len(players),
        unseen,
        max(1, size_of(unseen)),
        live,
        pack(pile),
        pack(pile[: 2 * len(players)]),
        list(pile[:PILE_DEPTH]),
        on_offer,
        pressure,
        all_rivals_down,
        colors_matter,
        collected,
        wanted_for_sets,
        sets_to_come,
        runs_to_come,
    )
