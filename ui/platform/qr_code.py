"""QR codes, by qrcode-generator."""

from __future__ import annotations

import js

from engine.errors import InputError
from ui.platform import guard
from ui.platform.libraries import load_library

_PIXELS_A_MODULE = 4


async def qr_picture(link: str) -> str:
    """A data URL, with the margin that a scanner needs."""
    if not await load_library("qrcode", "qrcode/qrcode.js"):
        raise InputError("sharing.qr.missing", "the QR library could not be fetched")
    code = js.qrcode(0, "L")  # the smallest that holds it: a screen has no stains to correct
    code.addData(js.URL.new(link).href)  # in ASCII, which is all that it reads as it is
    try:
        guard.call(code, "make")
    except guard.BrowserError:
        raise InputError("sharing.qr.too-long", "the link is too long for a QR code")
    return str(code.createDataURL(_PIXELS_A_MODULE))
