"""Quiet sounds, made with Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from typing import Any

_VOLUME = 0.07
_SILENT = 0.0001  # an exponential ramp cannot reach zero

# Each note: its start and length in seconds, and the pitch in hertz that it slides from and to.
_SOUNDS = {
    "open": ((0, 0.05, 620, 520),),
    "flood": ((0, 0.16, 420, 840),),
    "flag": ((0, 0.07, 760, 1010),),
    "stone": ((0, 0.06, 340, 150), (0, 0.02, 1700, 900)),
    "refused": ((0, 0.12, 200, 170),),
    "lost": ((0, 0.5, 170, 40), (0.04, 0.35, 110, 30)),
    "won": ((0, 0.2, 523, 523), (0.1, 0.2, 659, 659), (0.2, 0.2, 784, 784), (0.3, 0.5, 1047, 1047)),
}
_contexts: list[Any] = []
is_on = False


def play(name: str) -> None:
    if not is_on or not hasattr(js, "AudioContext"):
        return
    if not _contexts:
        _contexts.append(js.AudioContext.new())
    context = _contexts[0]
    if context.state != "running":
        context.resume()
    now = context.currentTime
    for delay, length, pitch, last_pitch in _SOUNDS[name]:
        start, end = now + delay, now + delay + length
        tone, volume = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.setValueAtTime(pitch, start)
        tone.frequency.exponentialRampToValueAtTime(last_pitch, end)
        volume.gain.setValueAtTime(_VOLUME, start)
        volume.gain.exponentialRampToValueAtTime(_SILENT, end)
        tone.connect(volume).connect(context.destination)
        tone.start(start)
        tone.stop(end)
