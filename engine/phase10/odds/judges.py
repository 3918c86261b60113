"""The exhaustive tests of many hands at once, and which one suits a phase."""

from functools import lru_cache
from typing import TypeAlias

from phase10.odds.classes import CardClasses
from phase10.odds.cliques import Cliques
from phase10.odds.cuts import all_targets, count_targets, cuts_within
from phase10.odds.targets import Targets

Judge: TypeAlias = Targets | Cliques

_MOST_TARGETS = 2_500
_MOST_TERMS = 16_000


@lru_cache(maxsize=12)
def judge_of(classes: CardClasses) -> Judge:
    """`Targets` also sees which cards cannot matter, but it must list every target."""
    if count_targets(classes) <= _MOST_TARGETS:
        targets = all_targets(classes)
        cuts = cuts_within(targets, _MOST_TERMS)
        if len(cuts) == len(targets):
            return Targets(classes, cuts)
    return Cliques(classes)
