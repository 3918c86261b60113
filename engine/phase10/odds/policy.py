"""The discards that rollouts make: throw the card on which the likely targets depend least."""

from itertools import chain, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from phase10.odds.classes import WILDS, CardClasses, Indices, Piles, Slots, classes_in
from phase10.odds.judges import Judge
from phase10.odds.targets import Targets, add_up, cuts_of

P = {"scale": 1.0, "power": 1.0, "cells": 2500, "base": 0.0}


class WeightedTargets:
    name = "weighted_targets"

    def __init__(self, classes: CardClasses, judge: Judge, hand: Piles, pool: Piles) -> None:
        if isinstance(judge, Targets) and judge.cells <= P["cells"]:
            self._targets = targets = judge
        else:
            self._targets = targets = _likeliest(classes, hand, pool)
        cuts = np.cumsum([0] + [layer.shape[1] for layer in targets.layers])
        self._cuts_with = [
            np.concatenate(
                [np.nonzero(layer == term)[1] + at for layer, at in zip(targets.layers, cuts, strict=False)]
            )
            for term in range(1, len(targets.terms))
        ]
        self._terms_with = [
            np.array(
                [at for at, term in enumerate(targets.terms[1:]) if term.mask >> c & 1], np.intp
            )
            for c in range(classes.naturals)
        ]

    def discards(self, hands: Piles, pools: Piles) -> Indices:
        thrown = np.zeros(len(hands), np.intp)
        for batch in self._targets.batches(len(hands)):
            losses = self._losses(hands[batch], pools[batch])
            thrown[batch] = np.where(hands[batch, :WILDS], losses.T, np.inf).argmin(axis=1)
        return thrown

    def _losses(self, hands: Piles, pools: Piles) -> NDArray[np.float32]:
        targets = self._targets
        lacking = targets.lacking(hands)
        terms = np.maximum(lacking, targets.floors)
        supplies = targets.fitting(pools) * ((lacking > 0) | (targets.floors < 0))
        by_cut = [add_up(terms, layer) for layer in targets.layers]
        slots, outs = by_cut[0].copy(), add_up(supplies, targets.layers[0])
        last = np.zeros(slots.shape, np.uint8)
        for at, (layer, cut) in enumerate(zip(targets.layers[1:], by_cut[1:], strict=False), 1):
            n = len(cut)
            outs[:n] += (add_up(supplies, layer) - outs[:n]) * (cut > slots[:n])
            np.maximum(last[:n], (cut >= slots[:n]) * np.uint8(at), out=last[:n])
            np.maximum(slots[:n], cut, out=slots[:n])
        missing = slots - hands[:, WILDS].astype(np.int8)
        unseen = int(pools[0].sum())
        rate = (outs + (pools[:, WILDS] + np.float32(0.01))) * np.float32(P["scale"] / (unseen + 1))
        weights = np.exp(np.log(rate) * missing * np.float32(P["power"]))
        if len(by_cut) > 1:
            weights = np.concatenate(
                [weights[: len(cut)] * (last[: len(cut)] == at) for at, cut in enumerate(by_cut)]
            )
        by_term = np.array([weights[cuts].sum(axis=0) for cuts in self._cuts_with])
        by_term *= (lacking >= targets.floors)[1:]
        return np.array([by_term[terms].sum(axis=0) for terms in self._terms_with])


def _likeliest(classes: CardClasses, hand: Piles, pool: Piles) -> Targets:
    def held(shape: Slots) -> float:
        return sum(min(shape.count(s), int(hand[classes_in(s)].sum())) for s in set(shape))

    ranked = [sorted(group, key=held, reverse=True) for group in classes.groups]
    while prod(map(len, ranked)) > 1500:
        max(ranked, key=len).pop()
    cuts = {t: cuts_of(t) for t in {tuple(sorted(chain(*row))) for row in product(*ranked)}}
    every = Targets(classes, cuts)
    kept, cells = {}, 0
    for at in np.argsort(every.open_slots(hand[None])[:, 0], kind="stable"):
        target = every.targets[at]
        kept[target] = cuts[target]
        cells += sum(map(len, cuts[target]))
        if cells > P["cells"]:
            break
    return Targets(classes, kept)
