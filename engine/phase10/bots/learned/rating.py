"""The one judgement behind `master`'s moves, hints, losses and grades."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phase10.bots.learned.chances import Chances, chances_from
from phase10.bots.learned.features import ENDED, ending_rows
from phase10.bots.learned.features_of_rules import rows_for_chances
from phase10.bots.learned.lasting import TUNED, lasting_worth
from phase10.bots.learned.network import ESTIMATING, PLAYING, evaluate
from phase10.bots.learned.options import Option
from phase10.bots.learned.outcomes import set_certainties
from phase10.bots.learned.reading import Reading
from phase10.bots.learned.stakes import output_worths
from phase10.bots.learned.winning import Reals

# Leads are summed as whole multiples of one over this, since a sum of floats depends on its order.
_GRAIN = 1 << 20
# Where the game is as good as decided, this much of the lead still tells options apart.
_LEAD_BESIDE_GAME = 0.002


class Rating(NamedTuple):
    """`worth` is the chance of the game if this round can decide it, or else a lead in phases."""

    option: Option
    worth: float


def _outputs(reading: Reading, head: int, options: Sequence[Option]) -> Reals:
    situation = reading.situation
    reading.rated += len(options)
    rows = [ending_rows(situation, option.ending, option.moment) for option in options]
    shared = reading.shared_rows + (
        rows_for_chances(situation.variant) if head == ESTIMATING else []
    )
    outputs = evaluate(len(reading.seats), head, shared, rows)
    for own, option in zip(outputs, options, strict=True):
        set_certainties(own, situation, option.ending, option.moment == ENDED)
    return outputs


def best_of(reading: Reading, options: Sequence[Option]) -> Rating:
    return max(rate(reading, options), key=lambda rating: rating.worth)


def rate(reading: Reading, options: Sequence[Option]) -> list[Rating]:
    situation, endings = reading.situation, [option.ending for option in options]
    outputs = _outputs(reading, PLAYING, options)
    weights = (np.array(output_worths(situation.stakes)) * _GRAIN).astype(np.int64)
    leads = (outputs * _GRAIN).astype(np.int64) @ weights / _GRAIN**2
    lasting = np.array([lasting_worth(TUNED, situation, ending) for ending in endings])
    worths = leads + lasting
    if reading.can_decide_game:
        wins = chances_from(reading, endings, outputs).wins[:, 0]
        # What lasts is of use only as far as the game is still open.
        worths = wins + wins * (1 - wins) * lasting + _LEAD_BESIDE_GAME * worths
    return list(map(Rating, options, worths.tolist()))


def chances_at(reading: Reading, option: Option) -> Chances:
    down, out, by_place = chances_from(
        reading, [option.ending], _outputs(reading, ESTIMATING, [option])
    )
    wins = np.zeros(len(reading.view.players))
    wins[reading.seats] = by_place[0] / by_place.sum()
    return Chances(float(down[0, 0]), float(out[0, 0]), tuple(wins.tolist()))
