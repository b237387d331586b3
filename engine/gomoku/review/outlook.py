"""Asks the search what positions and moves are worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rules import other
from ..scores import win_chance
from .turns import after_move

if TYPE_CHECKING:
    from ...aliases import Cell
    from ..searcher import Searcher
    from ..state import State

_PROOF_SHARE = 0.2
_LAST_HOPE_SHARE = 2.0
_CANDIDATES = 3
_LAST_HOPES = 12
_CLOSE = 0.04  # two looks at one move differ by this much for no reason


class Outlook:
    """One player's chance, and the line expected.

    ``is_forced`` is true if that line is a forced win, for either side, all the way to the five.
    """

    def __init__(self, chance: float, line: list[Cell], is_forced: bool = False) -> None:
        self.chance = chance
        self.line = line
        self.is_forced = is_forced

    def before(self, cell: Cell | None) -> Outlook:
        """The outlook of the player whose move led here."""
        line = [] if cell is None else [cell] + self.line
        return Outlook(1 - self.chance, line, self.is_forced)


class Looker:
    """Spends up to ``nodes``, and ``milliseconds`` unless that is None, on each look.

    Looks that would pass the ``deadline``, a reading of the searcher's clock, are cut short.
    """

    def __init__(self, searcher: Searcher, nodes: int, milliseconds: float | None) -> None:
        self.searcher = searcher
        self.nodes = nodes
        self.milliseconds = milliseconds
        self.deadline = float("inf")

    def at_position(self, state: State) -> Outlook:
        """The outlook of the side to move."""
        if state.is_over:
            if not state.winner:
                return Outlook(0.5, [])
            return Outlook(float(state.winner == state.turn), [], True)
        win = self._proof(state, _PROOF_SHARE)
        if win:
            return Outlook(1.0, win, True)
        choice = self.searcher.search(*self._budget(1 - _PROOF_SHARE))
        if choice is None:
            return Outlook(0.5, [])
        outlook = Outlook(win_chance(choice.score), choice.line)
        return self._followed_to_five(state, outlook) if outlook.chance in (0, 1) else outlook

    def at_move(self, state: State, cell: Cell | None) -> Outlook:
        """The outlook of the side to move, if it plays here."""
        return self.at_position(after_move(state, cell)).before(cell)

    def for_better(self, state: State, cell: Cell | None, played: Outlook) -> Outlook:
        """The best outlook here, given that of the move played, which hindsight knows best.

        A rival is looked at from after it, as the played move was, before it may condemn that move.
        """
        first = self.at_position(state)
        if first.is_forced and first.chance == played.chance:
            slower = len(played.line) - len(first.line)
            is_bettered = slower > 0 if first.chance == 1 else slower < 0
            return first if is_bettered or not played.is_forced else played
        if first.is_forced and first.chance == 1:
            return first
        if not first.line or first.chance <= played.chance:
            return played
        if first.chance - played.chance < _CLOSE and first.chance < 1:
            return played if first.line[0] == cell else first
        if played.chance == 0 and first.chance < 1:
            return self._escape(state, cell, first.line[0]) or played
        best = played
        tried = [cell]
        rivals = [first]
        for rival in rivals:
            if rival.line[0] not in tried and rival.chance > best.chance:
                tried.append(rival.line[0])
                checked = rival if rival.chance == 1 else self.at_move(state, rival.line[0])
                if checked.chance > best.chance:
                    best = checked
            if best.chance > 0 and best.chance > rival.chance - 2 * _CLOSE:
                break
            if rival is first:
                rivals += self._rivals(state)
        return best

    def _escape(self, state: State, losing: Cell | None, likeliest: Cell) -> Outlook | None:
        """A move that does not lose by force, where the one played did.

        The game's verdict hangs on this, so more moves are tried, and each with a longer proof.
        """
        self.searcher.set_position(**state.position())
        others = [cell for cell, _ in self.searcher.instincts(_LAST_HOPES) if cell != likeliest]
        waiting, tried = [likeliest], [losing]
        for cell in waiting:
            if cell not in tried:
                tried.append(cell)
                outlook = self.at_move(state, cell)
                if outlook.chance and not self._proof(after_move(state, cell), _LAST_HOPE_SHARE):
                    return outlook
            if len(waiting) == 1:
                waiting += [rival.line[0] for rival in self._rivals(state)] + others
        return None

    def _rivals(self, state: State) -> list[Outlook]:
        self.searcher.set_position(**state.position())
        choices = self.searcher.best_moves(_CANDIDATES, *self._budget(1))
        return [Outlook(win_chance(choice.score), choice.line) for choice in choices]

    def _followed_to_five(self, state: State, outlook: Outlook) -> Outlook:
        """The search's line stops where a win is plain to it, so finish the line with a proof."""
        winner = state.turn if outlook.chance == 1 else other(state.turn)
        for played, cell in enumerate(outlook.line, 1):
            state = after_move(state, cell)
            if state.is_over:
                break
            rest = self._proof(state, _PROOF_SHARE / 2) if state.turn == winner else []
            if rest:
                return Outlook(outlook.chance, outlook.line[:played] + rest, True)
        return outlook

    def _proof(self, state: State, share: float) -> list[Cell]:
        if state.is_over:
            return []
        self.searcher.set_position(**state.position())
        nodes, milliseconds = self._budget(share)
        proof = self.searcher.forced_win(nodes=nodes, milliseconds=milliseconds)
        if not proof.complete:  # a long run of fours is cheap to find, but only when sought alone
            nodes, milliseconds = self._budget(share / 4)
            proof = self.searcher.forced_win(threats=False, nodes=nodes, milliseconds=milliseconds)
        return proof.line

    def _budget(self, share: float) -> tuple[int, float | None]:
        if self.milliseconds is None:
            return int(self.nodes * share), None
        time_left = max(self.deadline - self.searcher.now(), 1)
        return int(self.nodes * share), min(self.milliseconds * share, time_left)
