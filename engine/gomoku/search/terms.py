"""The search's vocabulary.

cell     a point of the board, ``row * WIDTH + col`` whatever the size
slot     a cell as one colour sees it, ``colour * CELLS + cell``
shape    what a stone on an empty cell would make along one line
code     a slot's four shapes, four bits each
kind     what those shapes amount to together
profile  a code's kind and foul risk, and the number under which its channels and priors are cached
channel  one of the numbers by which the network describes a cell
ply      how many moves a node is from the root
prior    a move prior: the log chance that a move is the best; 64 more is e times as likely
score    the value of a position for the side to move: 200 more multiplies the odds by about e
"""

WIDTH = 20
CELLS = 512
NO_MOVE = 511

BLACK = 0
WHITE = 1
EMPTY = 2
WALL = 3

FREESTYLE = 0
STANDARD = 1
RENJU = 2

# Shapes, weakest first. A "wide" one has more ways to grow.
DEAD = 0
CLOSED_ONE = 1
OPEN_ONE = 2
CLOSED_TWO = 3
WIDE_CLOSED_TWO = 4
OPEN_TWO = 5
WIDE_TWO = 6
WIDEST_TWO = 7
CLOSED_THREE = 8
WIDE_CLOSED_THREE = 9
OPEN_THREE = 10
WIDE_THREE = 11
CLOSED_FOUR = 12
OPEN_FOUR = 13
FIVE = 14
FOUL = 15  # Renju's Black: six or more, or two fours on this one line
SHAPE_COUNT = 16

# Kinds, weakest first. "Plus" adds an open two or a closed three on another line.
QUIET = 0
MAKES_TWO = 1
MAKES_DOUBLE_TWO = 2
MAKES_CLOSED_THREE = 3
MAKES_CLOSED_THREE_PLUS = 4
LOOKS_FOUL = 5
MAKES_THREE = 6
MAKES_THREE_PLUS = 7
MAKES_DOUBLE_THREE = 8
MAKES_FOUR = 9
MAKES_FOUR_PLUS = 10
MAKES_FOUR_THREE = 11
MAKES_OPEN_FOUR = 12  # or two fours: either way, two points to make five on
MAKES_FIVE = 13
KIND_COUNT = 14

# What the shapes alone say of a foul.
FAIR = 0
TWO_THREES = 1  # a foul unless one of them is false
SURE_FOUL = 2

WIN = 8000  # a five made n plies from the root scores WIN - n
DECIDED = 7000
MAX_EVALUATION = 4000
INFINITY = 8100
NO_SCORE = INFINITY + 1
SCORE_SCALE = 200

MAX_PLY = 100
MAX_DEPTH = 60
ONE_PLY = 16  # depths are counted in sixteenths of a move
