"""The network's inputs. A position is a list of rows of the first layer, which are added up.

`shared_rows` holds for all endings of a turn, and `ending_rows` for one. Any change here calls for
training anew.
"""

from phase10.bots.learned import (
    blocks,
    features_for_more,
    features_of_custom,
    features_of_printed,
    features_of_rules,
)
from phase10.bots.learned.blocks import LAST_LAPS, row
from phase10.bots.learned.endings import Ending
from phase10.bots.learned.hitting import Board, colors_at, fitting, next_rank, shed, with_phase
from phase10.bots.learned.layouts import CUSTOM, Outline, layouts, nearness
from phase10.bots.learned.outcomes import HIGH_CARDS
from phase10.bots.learned.packed import (
    Pack,
    bit_of,
    count_in,
    naturals_left,
    ranks_in,
    size_of,
    span,
)
from phase10.bots.learned.situation import NO_CARD, NOBODY, Situation, next_place, share_of
from phase10.cards import HIGHEST, SKIP, WILD, Card

# The moment rated: the seat has ended its turn, or is about to draw from the deck, or watches
# another's turn. `watching` gives the moments of the last kind.
ENDED, DRAWING, _WATCHING = range(3)

# A hand's stage is the number of cards that it misses, up to 4, or else this.
_DOWN = 5
# Going out is looked into for hands that miss fewer cards than this. It also stands for "down".
_FAR = 3
# In place of the printed phase of a rival who is still to lay down.
_NONE_TO_COME = 10


def watching(mover: int, has_drawn: bool) -> int:
    """The moment at which the player in this place of the situation is to move."""
    return _WATCHING + 2 * (mover - 1) + has_drawn


def shared_rows(situation: Situation) -> list[int]:
    players, stakes, lap = situation.players, situation.stakes, situation.lap
    point = min(5, int(stakes.point * 500)) if stakes.phase else 6
    rows = [
        row(blocks.CLOCK, len(players) - 2, lap, situation.pressure),
        row(blocks.STAKES, point, len(players) - 2),
        row(blocks.UNSEEN_WILDS, situation.unseen.wilds, situation.unseen_count // 13),
        row(blocks.UNSEEN_SKIPS, situation.unseen.skips, len(players) - 2),
    ]
    for at in range(len(players) - 1):
        rival = players[at + 1]
        down, skipped = int(rival.down), 2 if rival.skip_pending else int(rival.skip_immune)
        rows.append(row(blocks.RIVAL_CARDS, at, rival.cards * down, skipped))
        rows.append(row(blocks.RIVAL_THREAT, at, int(stakes.threats[at + 1] * 5), down))
        if not down:
            rows.append(row(blocks.RIVAL_PICKS, at, size_of(rival.picked_up), lap // 2))
        if rival.outline.printed == CUSTOM:
            features_of_custom.add_rival(rows, rival, at, lap)
        else:
            features_of_printed.add_rival(rows, rival, at, lap)
    if len(players) > 2:
        rows.append(row(blocks.STANDING, features_for_more.standing(situation), lap))
    features_of_rules.add_shared(rows, situation)
    return rows


def ending_rows(situation: Situation, ending: Ending, moment: int) -> list[int]:
    # numba needs an item to tell a list's type.
    rows = [0][:0]
    add_ending(rows, situation, ending, moment)
    return rows


def add_ending(rows: list[int], situation: Situation, ending: Ending, moment: int) -> None:
    """While the seat watches, the ending's discard is the card on offer to the mover."""
    hand, board, players = ending.hand, ending.board, situation.players
    rivals, pressure = len(players) - 1, situation.pressure
    if not size_of(hand) or situation.progress.out != NOBODY:
        rows.append(row(blocks.OUT, rivals - 1))
        features_of_rules.add_out(rows, situation)
        return
    outline = situation.means.phases[ending.plan.phase]
    danger, down, drawing = (pressure + 1) // 2, int(ending.down), int(moment == DRAWING)
    # 1 if the seat draws at once, and 2 if it has skipped a rival.
    tempo = 2 if ending.target else drawing
    rows.append(row(blocks.HIGH, count_in(hand, HIGH_CARDS), down, danger))
    rows.append(row(blocks.BOARD, pressure, share_of(situation, fitting(board), 20), down))
    if down:
        stage = _DOWN
        rows.append(row(blocks.DOWN_CARDS, size_of(hand) - 1, pressure, hand.wilds))
        left, grown = shed(hand, board)
        _add_going_out(rows, situation, outline, _FAR, left, grown, fitting(grown), tempo)
    else:
        stage = min(_DOWN - 1, _add_phase(rows, situation, outline, hand, board, tempo))
    rows.append(row(blocks.MOMENT, moment, stage, int(players[0].skip_pending)))
    rows.append(row(blocks.RACE, drawing, stage, pressure, rivals - 1))
    rows.append(row(blocks.STAGE_CLOCK, stage, situation.lap, danger))
    rows.append(row(blocks.SKIPS, hand.skips, stage, danger, rivals - 1))
    if rivals > 1 and not down:
        features_for_more.add_shown(rows, situation, hand, outline.kind, moment == ENDED)
    if rivals > 1 and moment == ENDED and not ending.saves:
        features_for_more.add_discard(rows, situation, ending, stage)
    if situation.laps_left < LAST_LAPS:
        rows.append(row(blocks.LAPS_LEFT, situation.laps_left, stage, rivals - 1))
    features_of_rules.add_ending(rows, situation, ending, stage)
    if CUSTOM in (outline.printed, players[1].outline.printed) and not players[1].down:
        features_of_custom.add_race(rows, situation, ending, stage)
    if ending.saves:
        # The next player is offered the card that lies on the pile.
        if len(situation.latest) and situation.latest[0] != SKIP:
            _add_discard(rows, situation, board, situation.latest[0], next_place(situation, 1))
    elif ending.discard == SKIP and moment == ENDED:
        target, threat = players[ending.target], int(situation.stakes.threats[ending.target] * 5)
        cards = target.cards if ending.target and target.down else 0
        rows.append(row(blocks.SKIP_TARGET, ending.target, cards, threat))
        rows.append(row(blocks.SKIP_STAGE, stage, rivals - 1, ending.target))
    elif ending.discard != NO_CARD and ending.discard != SKIP:
        first = 1 if moment == ENDED else (moment - _WATCHING) // 2 + 1
        _add_discard(rows, situation, board, ending.discard, next_place(situation, first))


def _add_phase(
    rows: list[int], situation: Situation, outline: Outline, hand: Pack, board: Board, tempo: int
) -> int:
    """Describe a hand that is not down. Returns how many cards it misses."""
    near = nearness(hand, outline)
    missing, outs, out_ranks = max(0, near.lack - hand.wilds), near.outs, ranks_in(near.outs)
    passed = (out_ranks & ranks_in(situation.passed.once)).bit_count()
    collected = ranks_in(situation.collected.once)
    danger = (situation.pressure + 1) // 2
    rows.append(row(blocks.OUTS, tempo, missing, share_of(situation, outs, 40)))
    rows.append(row(blocks.CONTESTED_OUTS, missing, passed, (out_ranks & collected).bit_count()))
    rows.append(row(blocks.HITS_IN_HAND, missing, count_in(hand, fitting(board)), danger))
    rows.append(row(blocks.COLLECTED_IN_HAND, missing, count_in(hand, collected * 15)))
    if outline.printed == CUSTOM:
        features_of_custom.add_hand(rows, situation, outline, hand, near, missing, tempo)
    else:
        features_of_printed.add_hand(rows, situation, outline, hand, near, missing)
    if situation.means.saved.once & outs:
        rows.append(row(blocks.SAVED_OUTS, missing, count_in(situation.means.saved, outs) - 1))
    if len(situation.players) > 2:
        features_for_more.add_supply(rows, situation, hand, board, outline, out_ranks, missing)
    if missing < _FAR:
        _add_best_layout(rows, situation, outline, hand, board, near.lack, tempo)
    return missing


def _add_best_layout(
    rows: list[int],
    situation: Situation,
    outline: Outline,
    hand: Pack,
    board: Board,
    lack: int,
    tempo: int,
) -> None:
    """Describe what the hand would keep if it drew the cards that it misses, laid down and hit."""
    best, best_board, fewest, ties, fits = hand, board, 1000, 0, 0
    for layout in layouts(hand, outline, lack + (hand.wilds > lack), board.takes):
        left, grown = shed(layout.left, with_phase(board, outline, layout))
        count = 10 * naturals_left(left) - left.wilds
        if count < fewest:
            best, best_board, fewest, ties, fits = left, grown, count, 0, fitting(grown)
        elif count == fewest:
            ties += 1
            fits |= fitting(grown)
    missing = max(0, lack - hand.wilds)
    rows.append(row(blocks.LEFT_LAYOUTS, missing, naturals_left(best), ties))
    _add_going_out(rows, situation, outline, missing, best, best_board, fits, tempo)


def _add_going_out(
    rows: list[int],
    situation: Situation,
    outline: Outline,
    stage: int,
    left: Pack,
    board: Board,
    fits: int,
    tempo: int,
) -> None:
    """Describe the cards that fit no meld, and the draws that would help to be rid of them."""
    players, count, wilds = situation.players, naturals_left(left), max(0, left.wilds)
    rows.append(row(blocks.LEFT, stage, count, wilds, (situation.pressure + 1) // 2))
    rows.append(row(blocks.LEFT_FITS, stage, count, share_of(situation, fits, 24)))
    rows.append(row(blocks.LEFT_SKIPS, stage, count, left.skips, tempo))
    rows.append(row(blocks.LEFT_CLOCK, stage, count, situation.lap // 2, len(players) - 2))
    features_of_rules.add_going_out(rows, situation, stage, left, board)
    if outline.printed == CUSTOM:
        features_of_custom.add_left(rows, situation, outline, stage, count, fits)
    else:
        rows.append(row(blocks.LEFT_PHASE, stage, count, outline.printed))
    coming = _NONE_TO_COME
    for at in range(len(players) - 1, 0, -1):
        rival = players[at]
        if rival.down:
            continue
        if rival.outline.printed == CUSTOM:
            features_of_custom.add_coming(rows, situation, rival, stage, stage == _FAR, left)
        else:
            coming = rival.outline.printed
            features_of_printed.add_coming(rows, rival, stage, left)
    held, bridges = ranks_in(left.once), 0
    for rank in range(HIGHEST):
        if not held >> 4 * rank & 1:
            continue
        cards = 15 << 4 * rank
        gap, copies = _gap_to(board, left.once & cards, rank, held), count_in(left, cards)
        draws = max(1, gap.bit_count() - wilds) if gap else 0
        if draws == 1:
            bridges |= gap
        collected, passed = count_in(situation.collected, cards), count_in(situation.passed, cards)
        rows.append(row(blocks.STUCK_GAP, stage, count - 1, draws, copies - 1))
        rows.append(row(blocks.STUCK_COLLECTED, stage, collected, passed, copies - 1))
        rows.append(row(blocks.STUCK_RANK, int(stage == _FAR), coming, rank))
        if len(players) > 2:
            features_for_more.add_stuck(rows, situation, stage, stage == _FAR, rank, copies)
    rows.append(row(blocks.LEFT_BRIDGES, stage, count, share_of(situation, bridges * 15, 32)))


def _gap_to(board: Board, cards: int, rank: int, held: int) -> int:
    """The fewest ranks, besides those held, that lie between a run's end and cards of a rank."""
    narrowest = 0
    for end in range(board.ends):
        first = next_rank(board, end)
        length = rank - first if end % 2 else first - rank
        if length > 0 and cards >> 4 * rank & colors_at(board, end):
            gap = span(first if end % 2 else rank + 1, length) & ~held
            if not narrowest or gap.bit_count() < narrowest.bit_count():
                narrowest = gap
    return narrowest


def _add_discard(rows: list[int], situation: Situation, board: Board, card: Card, at: int) -> None:
    """Describe what the card may do for the player who can take it."""
    taker = situation.players[at]
    if card == WILD:
        rows.append(row(blocks.GIVES_WILD, int(taker.down)))
        return
    fits, others = fitting(board) & bit_of(card), len(situation.players) - 2
    if taker.down:
        use = 0 if not fits else 1 if fits & board.takes else 2
        rows.append(row(blocks.GIVES_HIT, use, taker.cards - 1, others))
        return
    if taker.outline.printed == CUSTOM:
        features_of_custom.add_discard(rows, situation, taker, card, fits != 0)
    else:
        features_of_printed.add_discard(rows, situation, taker, card, fits != 0)
