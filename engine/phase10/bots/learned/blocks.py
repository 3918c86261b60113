"""Where each input lies among the rows of the network's first layer.

A block has a row for each combination of up to four small counts. Any change here calls for
training anew, and the rows before `CLASSIC_ROWS` must stay as `training/start.npz` has them.
"""

from typing import TypeAlias

from phase10.bots.learned.styles import STYLES
from phase10.bots.learned.variant import DEPARTURES

# The limit on a round's turns is an input once fewer laps than this are left.
LAST_LAPS = 12
# So many of the latest discards are inputs one by one.
PILE_DEPTH = 9

# The first row, and the highest value of each count.
Block: TypeAlias = tuple[int, int, int, int, int]
_sizes: list[int] = []


def _block(a: int, b: int = 1, c: int = 1, d: int = 1) -> Block:
    _sizes.append(a * b * c * d)
    return sum(_sizes[:-1]), a - 1, b - 1, c - 1, d - 1


def row(block: Block, a: int, b: int = 0, c: int = 0, d: int = 0) -> int:
    """Counts past a block's size share its last place."""
    first, top_a, top_b, top_c, top_d = block
    at = (a if a < top_a else top_a) * (top_b + 1) + (b if b < top_b else top_b)
    at = at * (top_c + 1) + (c if c < top_c else top_c)
    return first + at * (top_d + 1) + (d if d < top_d else top_d)


CLOCK = _block(5, 16, 2)
STAKES = _block(7, 2)
UNSEEN_WILDS = _block(9, 8)
UNSEEN_SKIPS = _block(5, 2)
RIVAL_PHASE = _block(5, 10, 2)
RIVAL_CARDS = _block(5, 7, 3)
RIVAL_THREAT = _block(5, 4, 2)
RIVAL_PICKS = _block(5, 5, 6)
RIVAL_PROGRESS = _block(2, 10, 5, 3)

OUT = _block(5)
MOMENT = _block(12, 6, 2)
RACE = _block(2, 6, 5, 5)
STAGE_CLOCK = _block(6, 12, 3)
SKIPS = _block(3, 6, 3, 2)
HIGH = _block(7, 2, 3)
BOARD = _block(5, 14, 2)
DOWN_CARDS = _block(8, 5, 3)

MISSING = _block(10, 7, 5)
OUTS = _block(2, 5, 24)
PHASE_OUTS = _block(10, 4, 8)
NEXT_OUTS = _block(10, 4, 6)
CONTESTED_OUTS = _block(4, 4, 3)
HITS_IN_HAND = _block(5, 6, 3)
COLLECTED_IN_HAND = _block(5, 5)
RANK = _block(10, 12, 3)
LIVE_COPIES = _block(10, 5, 8)
LIVE_GAP = _block(5, 3, 9)
RUN_PATTERN = _block(5, 3, 64)
SET_PATTERN = _block(10, 5, 3, 3)
COLOR_PATTERN = _block(10, 6)

LEFT = _block(4, 7, 4, 3)
LEFT_PHASE = _block(4, 7, 10)
LEFT_FITS = _block(4, 5, 16)
LEFT_SKIPS = _block(4, 5, 3, 3)
LEFT_CLOCK = _block(4, 5, 6, 2)
LEFT_LAYOUTS = _block(3, 5, 4)
LEFT_BRIDGES = _block(4, 5, 8)
STUCK_GAP = _block(4, 5, 5, 2)
STUCK_COLLECTED = _block(4, 3, 3, 2)
STUCK_RANK = _block(2, 11, 12)
STUCK_COLOR = _block(4, 5)

SKIP_TARGET = _block(6, 5, 4)
SKIP_STAGE = _block(6, 5, 2)
GIVES_WILD = _block(2)
GIVES_HIT = _block(3, 5, 2)
GIVES_RANK = _block(10, 12)
GIVES_COPY = _block(10, 3, 3, 2)
GIVES_LATE = _block(10, 4, 3, 2)
GIVES_LATER_HIT = _block(10, 2)
GIVES_COLOR = _block(3, 3, 6)
GIVES_NEIGHBOR = _block(5, 4, 4)

LAPS_LEFT = _block(LAST_LAPS, 6, 2)

# For three players or more.
STANDING = _block(5, 6)
SHOWN = _block(4, 3, 4)
STUCK_SETS = _block(3, 6, 7, 2)
STUCK_RUNS = _block(2, 4, 12)
SKIP_PROGRESS = _block(3, 4, 3, 2)
SKIP_PHASE = _block(10, 2)
LETS_OUT = _block(4, 2)
GIVES_LIVE = _block(10, 8, 2)
GIVES_SHOWN = _block(10, 3, 2, 2)
GIVES_STAGE = _block(6, 3, 2, 2)
GIVES_DEPTH = _block(3, PILE_DEPTH)
OUT_RANK = _block(4, 2, 12)
OUT_SUPPLY = _block(2, 3, 4, 3)
SHARED_SET = _block(2, 3, 7)

# A classic round that cannot end the game has only rows from before this one.
CLASSIC_ROWS = sum(_sizes)

# For custom phases.
OWN_STYLE = _block(STYLES, 7, 4)
OWN_MISSING = _block(9, 2)
OWN_OUTS = _block(2, 7, 32)
OWN_NEXT_OUTS = _block(4, 18)
OWN_BOTH_OUTS = _block(4, 8, 6)
STYLE_OUTS = _block(STYLES, 5, 8)
STYLE_NEXT_OUTS = _block(STYLES, 3, 6)
OWN_SCARCITY = _block(4, 5, 4, 2)
OWN_SCARCE_OUTS = _block(4, 16)
OWN_PAIRS = _block(STYLES, 5, 3)
OWN_GROUPS = _block(4, 5, 3)
OWN_SPARE = _block(7, 5, 3)
OWN_BREADTH = _block(7, 7, 4)
OWN_HARDNESS = _block(12, 5)
OWN_COPIES = _block(5, 5, 8)
OWN_RUN_RANK = _block(4, 12, 2)
STYLE_LEFT = _block(STYLES, 4, 7)
SPARE_LEFT = _block(7, 4, 7)
WIDE_FITS = _block(4, 5, 10)

RIVAL_STYLE = _block(5, STYLES, 2)
RIVAL_HARDNESS = _block(5, 12)
RIVAL_PACE = _block(2, 12, 10)
RIVAL_SHOWN = _block(6, 5, 4)
RIVAL_STYLE_PICKS = _block(STYLES, 4)
RIVAL_EXIT = _block(2, 7, 7)
HARDNESS_STAGE = _block(12, 6)
OPENS = _block(10, 7, 2)
COMING_STYLE = _block(STYLES, 4, 5)
COMING_BREADTH = _block(7, 4, 6)
STUCK_ALIKE = _block(2, 4, 5)
STUCK_SPREAD = _block(2, 2, 5, 5)
STUCK_FOR_RUN = _block(2, 4, 12)
STUCK_FOR_SET = _block(2, 8, 2)

GIVES_ANY = _block(6, 4, 4)
GIVES_LATER = _block(7, 2)
GIVES_NUMBER = _block(STYLES, 3, 3, 2)
GIVES_FOR_SET = _block(5, 8, 2)
GIVES_FOR_RUN = _block(4, 12)
GIVES_NEAR = _block(2, 4, 3, 3)
GIVES_COLOR_OR_PARITY = _block(2, 3, 3, 6)
GIVES_STYLE = _block(STYLES, 3, 3)

# For rules other than the classic ones.
RULE_CLOCK = _block(DEPARTURES, 6)
RULE_STAGE = _block(DEPARTURES, 6, 3)
RULE_LEFT = _block(DEPARTURES, 4, 6)
RULE_HELD = _block(DEPARTURES, 3, 3, 2)
RULE_OUT = _block(DEPARTURES)
MELDABLE = _block(4, 5, 3, 3)
SWAPPABLE = _block(4, 8)
OPEN_PHASES = _block(10, 6)
SPENT_SKIPS = _block(3, 2)
SAVES = _block(6, 3, 3)
SAVED = _block(4, 6, 2)
SAVED_OUTS = _block(4, 3)
RIVAL_SAVED = _block(2, 4, 2)
LAST_TURNS = _block(5, 5)

# For a round that can end the game.
FINISH = _block(6, 6, 2)

# The head for chances has the rows from here on besides, since its rivals play otherwise.
PLAYING_ROWS = sum(_sizes)
RULE_CHANCES = _block(DEPARTURES)

ROWS = sum(_sizes)
