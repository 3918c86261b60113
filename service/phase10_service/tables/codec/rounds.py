"""The finished rounds as bytes.

A round starts with a byte for who went out and two flags. In the short form each seat then takes
one byte, which is what keeps a long classic game's token small: its points are a multiple of 5, and
its phase is that of the round before, plus one if it laid down. Any other round takes the long
form: a count, then four bytes a result.
"""

import struct
from functools import lru_cache

from phase10.scoring import Result, Round
from phase10_service.tables.codec.words import seat_code, seat_from

_LONG, _TIE_BREAK = 0x10, 0x20
_LONG_RESULT = struct.Struct(">BBH")
_STEP, _MOST_STEPS = 5, 127


def _next_phases(played: Round, phases: bytes) -> bytes:
    if len(played.results) != len(phases):
        return phases
    return bytes([(result.phase or 0) + result.laid_down for result in played.results])


@lru_cache(maxsize=2048)
def _encode(played: Round, phases: bytes) -> tuple[bytes, bytes]:
    head, results = seat_code(played.went_out) | _TIE_BREAK * played.tie_break, played.results
    if [result.phase for result in results] == list(phases) and all(
        result.points % _STEP == 0 and result.points // _STEP <= _MOST_STEPS for result in results
    ):
        data = bytes([head, *(r.points // _STEP << 1 | r.laid_down for r in results)])
    else:
        data = bytes([head | _LONG, len(results)]) + b"".join(
            _LONG_RESULT.pack(r.seat << 1 | r.laid_down, r.phase or 0, r.points) for r in results
        )
    return data, _next_phases(played, phases)


@lru_cache(maxsize=2048)
def _decode(data: bytes, phases: bytes) -> tuple[Round, bytes]:
    if data[0] & _LONG:
        results = tuple(
            Result(who >> 1, bool(who & 1), points, phase or None)
            for who, phase, points in _LONG_RESULT.iter_unpack(data[2:])
        )
    else:
        results = tuple(
            Result(seat, bool(byte & 1), (byte >> 1) * _STEP, phases[seat])
            for seat, byte in enumerate(data[1:])
        )
    played = Round(results, seat_from(data[0] & 15), bool(data[0] & _TIE_BREAK))
    return played, _next_phases(played, phases)


def encode_rounds(rounds: tuple[Round, ...], seats: int) -> bytes:
    parts, phases = [], b"\x01" * seats
    for played in rounds:
        data, phases = _encode(played, phases)
        parts.append(data)
    return b"".join(parts)


def decode_rounds(data: bytes, seats: int) -> tuple[Round, ...]:
    rounds, phases, at = [], b"\x01" * seats, 0
    while at < len(data):
        end = at + (2 + data[at + 1] * _LONG_RESULT.size if data[at] & _LONG else 1 + seats)
        played, phases = _decode(data[at:end], phases)
        rounds.append(played)
        at = end
    return tuple(rounds)
