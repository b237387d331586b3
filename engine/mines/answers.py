"""What Minesweeper's jobs answer, as the page receives it. Import it under ``TYPE_CHECKING``.

Most mirror a dataclass, whose docstring explains the fields.
"""

from typing import Literal, NotRequired, TypedDict

from ..aliases import Pair

StepKind = Literal["one-number", "two-numbers", "chain", "mine-count"]
Verdict = Literal["first", "safe", "forced", "needless", "mine"]


class Odds(TypedDict):
    cells: list[tuple[int, int, float]]  # row, column and chance of each covered cell
    exact: bool


class AdviceData(TypedDict):
    cells: list[Pair]
    risk: float
    mines: list[Pair]
    exact: bool
    reason: str


class ConsequenceData(TypedDict):
    kind: str
    numbers: list[Pair]
    safe: list[Pair]
    mines: list[Pair]


class StepData(TypedDict):
    kind: StepKind
    pattern: str | None
    numbers: list[Pair]
    needs: list[int]
    covered: list[Pair]
    safe: list[Pair]
    mines: list[Pair]
    known_mines: list[Pair]
    known_safe: list[Pair]
    figures: dict[str, int]
    supposed: Pair | None
    consequences: list[ConsequenceData]


class HintData(TypedDict):
    kind: StepKind | Literal["wrong-flag", "too-many-flags", "solved", "fifty-fifty", "guess"]
    cells: list[Pair]
    steps: list[StepData]
    level: StepKind | None
    numbers: list[Pair]
    covered: list[Pair]
    uses_total: bool
    risk: float
    exact: bool
    reason: str | None


class WrongFlagData(TypedDict):
    cell: Pair
    ply: int
    chance: float


class ClickData(TypedDict):
    """A ``Click`` with its ``Judgement``, less the fields that do not apply."""

    ply: int
    cell: Pair
    fatal: bool
    verdict: Verdict
    mistake: bool
    risk: float
    best_risk: float
    exact: bool
    poor: bool
    best: NotRequired[Pair]
    twin: NotRequired[Pair]
    proof: NotRequired[HintData]
    position: NotRequired[str]
    wrong_flag: NotRequired[WrongFlagData]


class SummaryData(TypedDict):
    story: str
    counts: dict[str, int]
    mistakes: int
    survival: float


class Review(TypedDict):
    clicks: list[ClickData]  # those judged since the last step
    summary: NotRequired[SummaryData]  # in the last step


class Ending(TypedDict):
    """The ``story`` of a finished game: the risks of the click that lost, or a win's guesses."""

    story: str
    risk: float
    best_risk: float
    exact: bool
    count: int  # the mistakes or, if there were none, the forced guesses


class Retry(TypedDict):
    """Another cell in a mistake's place. ``best_risk`` is the lowest on the board."""

    good: bool
    risk: float
    best_risk: float
