"""Quiet sounds, made with Web Audio: knocks of filtered noise, and struck notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from typing import Any

_SILENT = 0.0001  # an exponential ramp cannot reach zero
_NOISE_SAMPLES = 16_384
_NOISE_PEAK = 128  # its samples are random bytes
_KNOCK_Q = 3

# Each part: its kind, start and length in seconds, first and last pitch in hertz, and volume.
_SOUNDS = {
    "open": (("knock", 0, 0.035, 2200, 1500, 0.3), ("note", 0, 0.06, 587, 587, 0.04)),
    "flood": (
        ("knock", 0, 0.035, 2200, 1500, 0.3),
        ("note", 0, 0.12, 587, 587, 0.05),
        ("note", 0.045, 0.12, 740, 740, 0.045),
        ("note", 0.09, 0.14, 880, 880, 0.04),
        ("note", 0.135, 0.22, 1175, 1175, 0.03),
    ),
    "flag": (("knock", 0, 0.06, 900, 2600, 0.3), ("note", 0.02, 0.08, 740, 988, 0.04)),
    "stone": (
        ("knock", 0, 0.025, 3200, 2400, 0.7),
        ("knock", 0, 0.09, 620, 480, 0.7),
        ("note", 0, 0.08, 210, 150, 0.12),
    ),
    "refused": (("note", 0, 0.09, 220, 208, 0.1), ("note", 0.1, 0.14, 185, 175, 0.1)),
    "blast": (("knock", 0, 0.55, 700, 60, 1.2), ("note", 0, 0.45, 130, 40, 0.2)),
    "lost": (
        ("note", 0.12, 0.25, 440, 440, 0.07),
        ("note", 0.28, 0.25, 370, 370, 0.07),
        ("note", 0.44, 0.5, 294, 294, 0.07),
    ),
    "won": (
        ("note", 0.08, 0.25, 587, 587, 0.07),
        ("note", 0.17, 0.25, 740, 740, 0.07),
        ("note", 0.26, 0.25, 880, 880, 0.07),
        ("note", 0.38, 0.8, 1175, 1175, 0.07),
        ("note", 0.38, 0.8, 740, 740, 0.04),
    ),
}
_audio: list[Any] = []  # the context and its noise, made at the first sound
is_on = False


def play(name: str) -> None:
    if not is_on or not hasattr(js, "AudioContext"):
        return
    if not _audio:
        context = js.AudioContext.new()
        _audio.extend((context, _noise(context)))
    context, noise = _audio
    if context.state != "running":
        context.resume()
    now = context.currentTime
    for kind, delay, length, pitch, last_pitch, volume in _SOUNDS[name]:
        start, end = now + delay, now + delay + length
        if kind == "note":
            source = pitched = context.createOscillator()
        else:
            source, pitched = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop = noise, True
            pitched.type, pitched.Q.value = "bandpass", _KNOCK_Q
            source.connect(pitched)
        gain = context.createGain()
        _slide(pitched.frequency, pitch, last_pitch, start, end)
        scale = 1 if kind == "note" else _NOISE_PEAK
        _slide(gain.gain, volume / scale, _SILENT / scale, start, end)
        pitched.connect(gain).connect(context.destination)
        source.start(start)
        source.stop(end)


def _slide(parameter: Any, first: float, last: float, start: float, end: float) -> None:
    parameter.setValueAtTime(first, start)
    parameter.exponentialRampToValueAtTime(last, end)


def _noise(context: Any) -> Any:
    buffer = context.createBuffer(1, _NOISE_SAMPLES, context.sampleRate)
    buffer.getChannelData(0).set(js.crypto.getRandomValues(js.Int8Array.new(_NOISE_SAMPLES)))
    return buffer
