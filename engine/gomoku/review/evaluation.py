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
_DEFENCE_PROOF_SHARE = 2.0
_CANDIDATES = 3
_DEFENCE_CANDIDATES = 12
_CLOSE = 0.04  # search noise: two evaluations of one move can differ by this much


class Evaluation:
    """One player's chance, and the line expected.

    ``is_forced`` is true if that line is a forced win, for either side, all the way to the five.
    """

    def __init__(self, chance: float, line: list[Cell], is_forced: bool = False) -> None:
        self.chance = chance
        self.line = line
        self.is_forced = is_forced

    def before(self, cell: Cell | None) -> Evaluation:
        """The evaluation of the player whose move led here."""
        line = [] if cell is None else [cell] + self.line
        return Evaluation(1 - self.chance, line, self.is_forced)


class Evaluator:
    """Spends up to ``nodes``, and ``milliseconds`` unless that is None, on each evaluation.

    One that would pass the ``deadline``, a reading of the searcher's clock, is cut short.
    """

    def __init__(self, searcher: Searcher, nodes: int, milliseconds: float | None) -> None:
        self.searcher = searcher
        self.nodes = nodes
        self.milliseconds = milliseconds
        self.deadline = float("inf")

    def at_position(self, state: State) -> Evaluation:
        """The evaluation of the side to move."""
        if state.is_over:
            if not state.winner:
                return Evaluation(0.5, [])
            return Evaluation(float(state.winner == state.turn), [], True)
        win = self._proof(state, _PROOF_SHARE)
        if win:
            return Evaluation(1.0, win, True)
        choice = self.searcher.search(*self._budget(1 - _PROOF_SHARE))
        if choice is None:
            return Evaluation(0.5, [])
        evaluation = Evaluation(win_chance(choice.score), choice.line)
        return (
            self._followed_to_five(state, evaluation) if evaluation.chance in (0, 1) else evaluation
        )

    def at_move(self, state: State, cell: Cell | None) -> Evaluation:
        """The evaluation of the side to move, if it plays here."""
        return self.at_position(after_move(state, cell)).before(cell)

    def best_alternative(self, state: State, cell: Cell | None, played: Evaluation) -> Evaluation:
        """The best evaluation here, given that of the move played.

        Another move counts as better only once it is evaluated as the played move was: from the
        position after it.
        """
        first = self.at_position(state)
        if first.is_forced and first.chance == played.chance:
            slower = len(played.line) - len(first.line)
            is_better = slower > 0 if first.chance == 1 else slower < 0
            return first if is_better or not played.is_forced else played
        if first.is_forced and first.chance == 1:
            return first
        if not first.line or first.chance <= played.chance:
            return played
        if first.chance - played.chance < _CLOSE and first.chance < 1:
            return played if first.line[0] == cell else first
        if played.chance == 0 and first.chance < 1:
            return self._find_defence(state, cell, first.line[0]) or played
        best = played
        tried = [cell]
        candidates = [first]
        for candidate in candidates:
            if candidate.line[0] not in tried and candidate.chance > best.chance:
                tried.append(candidate.line[0])
                checked = (
                    candidate if candidate.chance == 1 else self.at_move(state, candidate.line[0])
                )
                if checked.chance > best.chance:
                    best = checked
            if best.chance > 0 and best.chance > candidate.chance - 2 * _CLOSE:
                break
            if candidate is first:
                candidates += self._candidates(state)
        return best

    def _find_defence(
        self, state: State, losing: Cell | None, likeliest: Cell
    ) -> Evaluation | None:
        """A move that does not lose by force, where the one played did.

        This decides the losing move, so more moves are tried, and each with a longer proof.
        """
        self.searcher.set_position(**state.position())
        others = [
            cell for cell, _ in self.searcher.top_priors(_DEFENCE_CANDIDATES) if cell != likeliest
        ]
        waiting, tried = [likeliest], [losing]
        for cell in waiting:
            if cell not in tried:
                tried.append(cell)
                evaluation = self.at_move(state, cell)
                if evaluation.chance and not self._proof(
                    after_move(state, cell), _DEFENCE_PROOF_SHARE
                ):
                    return evaluation
            if len(waiting) == 1:
                waiting += [candidate.line[0] for candidate in self._candidates(state)] + others
        return None

    def _candidates(self, state: State) -> list[Evaluation]:
        self.searcher.set_position(**state.position())
        choices = self.searcher.best_moves(_CANDIDATES, *self._budget(1))
        return [Evaluation(win_chance(choice.score), choice.line) for choice in choices]

    def _followed_to_five(self, state: State, evaluation: Evaluation) -> Evaluation:
        """The search's line stops where a win is certain, so finish the line with a proof."""
        winner = state.turn if evaluation.chance == 1 else other(state.turn)
        for played, cell in enumerate(evaluation.line, 1):
            state = after_move(state, cell)
            if state.is_over:
                break
            rest = self._proof(state, _PROOF_SHARE / 2) if state.turn == winner else []
            if rest:
                return Evaluation(evaluation.chance, evaluation.line[:played] + rest, True)
        return evaluation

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
