"""States and views as JSON."""

from functools import lru_cache
from typing import Any

import orjson

from phase10 import State, View
from phase10.notation import Notation
from phase10.scoring import Result, Round
from phase10.state import FORMAT, Player
from phase10.views import PublicPlayer
from phase10_service.present.cards import present, ready, rules_json, table_meld_json


@lru_cache(maxsize=8192)
def _result_json(result: Result) -> orjson.Fragment:
    return ready(present(**result._asdict()))


def round_json(played: Round) -> dict[str, Any]:
    results, went_out, tie_break = played
    answer: dict[str, Any] = {"results": list(map(_result_json, results))}
    if went_out is not None:
        answer["went_out"] = went_out
    if tie_break:
        answer["tie_break"] = True
    return answer


def _player_fields(player: Player | PublicPlayer, words: Notation) -> dict[str, Any]:
    answer = {
        "name": player.name,
        "completed": player.completed,
        "score": player.score,
        "picked_up": words.names(player.picked_up),
        "laid_down": player.laid_down,
    }
    if player.bot is not None:
        answer["bot"] = player.bot
    if player.phase is not None:
        answer["phase"] = player.phase
    if player.skip_pending:
        answer["skip_pending"] = True
    if player.skip_immune:
        answer["skip_immune"] = True
    if player.skip_played:
        answer["skip_played"] = True
    if player.save_used:
        answer["save_used"] = True
    return answer


def _game_fields(game: State | View, players: list[dict[str, Any]]) -> dict[str, Any]:
    rules, turn = game.rules, game.turn
    answer = {
        "format": FORMAT,
        "status": game.status,
        "round": game.round,
        "dealer": game.dealer,
        "players": players,
        "melds": [table_meld_json(meld, rules.notation) for meld in game.melds],
        "discard_pile": rules.words.names(game.discard_pile),
        "rounds": list(map(round_json, game.rounds)),
        "winners": game.winners,
        "turns_played": game.turns_played,
        "reshuffles": game.reshuffles,
        "moves_made": game.moves_made,
        "seq": game.seq,
        "rules": rules_json(rules),
    }
    if turn is not None:
        answer["turn"] = (
            turn._asdict() if turn.just_laid else {"seat": turn.seat, "step": turn.step}
        )
    if game.tie_break:
        answer["tie_break"] = game.tie_break
    if game.went_out is not None:
        answer["went_out"] = game.went_out
    return answer


def state_json(state: State) -> dict[str, Any]:
    words, players = state.rules.words, []
    for player in state.players:
        fields = _player_fields(player, words)
        fields["hand"] = words.names(player.hand)
        if state.rules.save_limit:
            fields["saved"] = words.names(player.saved)
        players.append(fields)
    answer = _game_fields(state, players)
    answer["seed"] = state.seed
    answer["draw_pile"] = words.names(state.draw_pile)
    return answer


def view_json(view: View) -> dict[str, Any]:
    words, players = view.rules.words, []
    for player in view.players:
        fields = _player_fields(player, words)
        fields["hand_count"] = player.hand_count
        fields["saved_count"] = player.saved_count
        players.append(fields)
    answer = _game_fields(view, players)
    answer["draw_count"] = view.draw_count
    if view.seat is not None:
        answer["seat"] = view.seat
        answer["hand"] = words.names(view.hand)
        answer["saved"] = words.names(view.saved)
    return answer
