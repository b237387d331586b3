"""How boldly the search prunes and reduces. Depths are in sixteenths of a move."""

ASPIRATION = 30  # half the first window round a root move's last score

RAZOR_DEPTH = 40  # this near the leaves, a side far behind only looks for a win by fours
RAZOR_BASE = 40
RAZOR_PER_PLY = 40
FUTILITY_FREE_DEPTH = 12
FUTILITY_PER_PLY = 60  # a side ahead by this much for each move left is taken to stay ahead

HORIZON_DEPTH = 4  # a three is still answered this far past the end of the search
BLOCK_EXTENSION = 4  # a forced block costs no depth, and gives some of the four's back
DEFENCE_EXTENSION = 5  # answers to a three are few
SINGULAR_DEPTH = 104  # from here, a move much better than all the rest is searched deeper
SINGULAR_PER_PLY = 3

MOVE_COUNT_BASE = 3  # once a move is known not to lose, only so many more are tried
MOVE_COUNT_GROWTH = 16
URGE_GAP_BASE = 130  # and none this much less urgent than the first
URGE_GAP_PER_PLY = 35

LATE_REDUCTION = 14  # times the logarithms of the depth and the move's number
GAP_REDUCTION = 8  # for each factor of e by which a move is less likely than the first
CUT_REDUCTION = 20  # where the first move was expected to be enough
PRINCIPAL_RELIEF = 16
AHEAD_REDUCTION = 8  # where, besides, the side to move is already ahead by this margin
AHEAD_MARGIN = 60
IMPROVED_REDUCTION = 8  # for the other moves, each time one raises alpha
ATTACK_RELIEF = 4  # for a move that makes a three or a four
UNKNOWN_REDUCTION = 8  # for a position that no earlier iteration found a move in

HISTORY_SHIFT = 7
HISTORY_PER_PLY = 100
