"""The picture and the Open Graph tags with which a chat app shows a link."""

import html
import re

from tools.site import assets, icons

NAME = "preview.png"
_WIDTH, _HEIGHT = 1200, 630
_CELL = 72
_FIELD = ("  1F..", "  12..", "   1..", "11 2F.", "F213..", "..F...")
_STONES = ("......", "o...x.", ".o.x..", ".oxo..", ".xox..", "x.....")
_WIN = ((5, 0), (1, 4))
# There is no font to draw with, so each number is a stroke in a cell of 32.
_NUMBERS = {
    "1": ("#1558d6", "M13 12l4-3v14"),
    "2": ("#17702f", "M11.5 12.5c1-5 9-4.5 9 0 0 4-9 6-9 10.5h9.5"),
    "3": ("#c9211a", "M12 10.5c7-5 12 4 3.5 5 9 .5 4.5 11-4 6"),
}


def picture() -> bytes:
    side = 6 * _CELL
    parts = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#123843"/>',
        _card(96, -4, "#fffcf5", _minefield()),
        _card(_WIDTH - 96 - side, 4, "#e6bd78", _goban()),
        '<rect x="514" y="229" width="172" height="172" rx="44" fill="#ffc940"/>',
        _image("logo", 525, 240, 150),
    ]
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'
    return icons.rasterised({"preview": drawing.encode()})[NAME]


def tags(page: str, published_at: str) -> list[str]:
    """Most chat apps want the picture's whole address, which only ``--site`` can give."""
    (description,) = re.findall(r'<meta name="description" content="([^"]*)"', page)
    folder = published_at.rpartition("/")[0] + "/" if published_at else ""
    facts = {
        "type": "website",
        "title": "Mines &amp; Stones",
        "description": description,
        "image": html.escape(folder + NAME),
        "image:width": _WIDTH,
        "image:height": _HEIGHT,
        "image:alt": "A Minesweeper board beside a Gomoku board",
    }
    # There is no og:url: an app that went there would lose the game, which is in the fragment.
    found = [f'<meta property="og:{name}" content="{value}" />' for name, value in facts.items()]
    return [*found, '<meta name="twitter:card" content="summary_large_image" />']


def _card(left: int, turn: int, colour: str, content: str) -> str:
    side = 6 * _CELL
    frame = f'x="-20" width="{side + 40}" height="{side + 40}" rx="28"'
    return (
        f'<g transform="translate({left} 96) rotate({turn} {side / 2} {side / 2})">'
        f'<rect {frame} y="-8" fill="#091317"/><rect {frame} y="-20" fill="{colour}"/>{content}</g>'
    )


def _minefield() -> str:
    parts = []
    for row, signs in enumerate(_FIELD):
        for col, sign in enumerate(signs):
            x, y = col * _CELL, row * _CELL
            tile = f'x="{x + 2}" y="{y + 2}" width="{_CELL - 4}" rx="14"'
            is_covered = sign in ".F"
            ground = "#2a8799" if is_covered else "#f3ead2"
            parts.append(f'<rect {tile} height="{_CELL - 4}" fill="{ground}"/>')
            if is_covered:
                parts.append(f'<rect {tile} height="{_CELL - 12}" fill="#55b5c4"/>')
            if sign == "F":
                parts.append(_image("flag", x, y - 3, _CELL))
            elif sign in _NUMBERS:
                colour, path = _NUMBERS[sign]
                parts.append(
                    f'<path transform="translate({x} {y}) scale({_CELL / 32})" d="{path}" '
                    f'fill="none" stroke="{colour}" stroke-width="3" stroke-linecap="round" '
                    'stroke-linejoin="round"/>'
                )
    return "".join(parts)


def _goban() -> str:
    places = [_CELL // 2 + _CELL * line for line in range(6)]
    lines = "".join(f"M0 {at}h{6 * _CELL}M{at} 0v{6 * _CELL}" for at in places)
    parts = [f'<path d="{lines}" stroke="#7a5522" stroke-width="2.5"/>']
    for y, signs in zip(places, _STONES):
        for x, sign in zip(places, signs):
            if sign != ".":
                colour, shine = ("#17181b", 0.3) if sign == "x" else ("#f4f3ef", 1)
                parts.append(
                    f'<circle cx="{x + 2}" cy="{y + 5}" r="33" fill="#2d1600" opacity=".35"/>'
                    f'<circle cx="{x}" cy="{y}" r="33" fill="{colour}"/>'
                    f'<circle cx="{x - 11}" cy="{y - 12}" r="8" fill="#fff" opacity="{shine}"/>'
                )
    ends = "L".join(f"{places[col]} {places[row]}" for row, col in _WIN)
    parts.append(f'<path d="M{ends}" stroke="#ffc940" stroke-width="8" stroke-linecap="round"/>')
    return "".join(parts)


def _image(name: str, x: int, y: int, size: int) -> str:
    source = html.escape(assets.art_url(f"art/{name}.svg"))
    return f'<image x="{x}" y="{y}" width="{size}" height="{size}" href="{source}"/>'
