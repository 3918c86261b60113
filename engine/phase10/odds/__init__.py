"""The chance of a phase: in a dealt hand, and from a given hand within some draws."""

from phase10.odds.chance import MOST_DRAWS, Chance
from phase10.odds.deal import DealOdds, PhaseOdds, deal_odds
from phase10.odds.hand import DiscardOdds, HandOdds, hand_odds

__all__ = [
    "MOST_DRAWS",
    "Chance",
    "DealOdds",
    "DiscardOdds",
    "HandOdds",
    "PhaseOdds",
    "deal_odds",
    "hand_odds",
]
