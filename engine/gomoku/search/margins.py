"""Margins for pruning, extensions and reductions. Depths are in sixteenths of a move."""

ASPIRATION = 24  # half the first window round a root move's last score

RAZOR_DEPTH = 44  # this near the leaves, a side far behind only looks for a win by fours
RAZOR_BASE = 100
RAZOR_PER_PLY = 85
FUTILITY_FREE_DEPTH = 12
FUTILITY_PER_PLY = 82  # a side ahead by this much for each move left is taken to stay ahead
THREATENED_MARGIN = 200  # and by this much more if it must answer a three

HORIZON_DEPTH = 8  # a three is still answered this far past the end of the search
BLOCK_EXTENSION = 5  # a forced block costs no depth, and gives some of the four's back
DEFENCE_EXTENSION = 2  # answers to a three are few
TABLE_MOVE_EXTENSION = 3  # for the move that was best the last time
SINGULAR_DEPTH = 112  # from here, a move much better than all the rest is searched deeper
SINGULAR_PER_PLY = 4

MOVE_COUNT_BASE = 4  # once a move is known not to lose, only so many more are tried
MOVE_COUNT_GROWTH = 18
PRIOR_GAP_BASE = 125  # and none whose prior is this far below the first's
PRIOR_GAP_PER_PLY = 48

LATE_REDUCTION = 14  # times the logarithms of the depth and the move's number
GAP_REDUCTION = 7  # for each factor of e by which a move is less likely than the first
CUT_REDUCTION = 8  # where the first move was expected to be enough
BEHIND_REDUCTION = 10  # for each 256 by which the evaluation falls short of alpha
PV_DEPTH_BONUS = 16  # taken off the reduction at a principal-variation node
ATTACK_DEPTH_BONUS = 14  # and for a move that makes a three or a four
LEAST_DEPTH = 40  # none of these takes a node's depth below this
IMPROVED_REDUCTION = 15  # for the other moves, each time one raises alpha
NO_TABLE_MOVE_REDUCTION = 12  # for a position that no earlier iteration found a move in
STALE_REDUCTION = 12  # or, in 64ths of the difference, found one only at a much lower depth

HISTORY_SHIFT = 6
HISTORY_PER_PLY = 100
COUNTERMOVE_BONUS = 50  # for the move that refuted the other side's last move before
