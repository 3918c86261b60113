"""The quickest exhaustive test of many hands for a given phase."""

from functools import lru_cache
from typing import TypeAlias

from phase10.odds.classes import CardClasses
from phase10.odds.cliques import Cliques
from phase10.odds.targets import Targets, all_targets, count_targets, cuts_of

Judge: TypeAlias = Targets | Cliques

_MOST_TARGETS = 2_500
_MOST_TERMS = 20_000


@lru_cache(maxsize=16)
def judge_of(classes: CardClasses) -> Judge:
    """`Targets` also sees which cards cannot matter, but it must list every target."""
    if count_targets(classes) > _MOST_TARGETS:
        return Cliques(classes)
    cuts, terms = {}, 0
    for target in all_targets(classes):
        cuts[target] = cuts_of(target)
        terms += sum(map(len, cuts[target]))
        if terms > _MOST_TERMS:
            return Cliques(classes)
    return Targets(classes, cuts)
