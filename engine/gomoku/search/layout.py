"""Where everything lies in `mem`, the one list that holds the search's state."""

from .terms import CELLS, KIND_COUNT, MAX_PLY, SHAPE_COUNT, STANCE_COUNT, WIDTH

# The position.
SIZE = 0
RULE = 1
SIDE = 2
HEIGHT = 3  # moves played since the position was loaded
INDEX_KEY = 4  # the hash comes in two parts: one finds the table entry, the other checks it
CHECK_KEY = 5
SALT = 6
JOURNAL_END = 7
PROFILE_COUNT = 8

# The search's progress.
NODES = 9
NODE_LIMIT = 10
STOPPED = 11
DEPTH = 12  # of the last finished iteration
DECIDED_AT = 13  # the depth at which a win or loss was first seen
ROOT_COUNT = 14
ROOT_DONE = 15  # root moves already searched in this iteration
WANTED = 16  # root moves that need an exact score
STAMP = 17

# By colour: how its lines are judged.
SHAPE_TABLE = 18
SPAN = 20
WEIGHT_SET = 22
STEP = 24  # by direction: from a cell to the next

# One set of weights. A cell weight is a row of `CELL_OUTPUTS`: channels, then move priors.
CHANNELS = 5
PRIORS = 2 * STANCE_COUNT  # by stance: to play here; the other side's, to play here first
CELL_OUTPUTS = CHANNELS + PRIORS
SHAPE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) // 2
COUNTED_KINDS = 8
INPUTS = 2 * (CHANNELS + COUNTED_KINDS)
UNITS = 32
NEARBY = 6  # offsets of this many cells or more count as far
OFFSET_CLASSES = NEARBY * (NEARBY + 1) // 2
PAIR_WEIGHTS = 0
KIND_WEIGHTS = PAIR_WEIGHTS + SHAPE_PAIRS * CELL_OUTPUTS
INPUT_WEIGHTS = KIND_WEIGHTS + KIND_COUNT * CELL_OUTPUTS
UNIT_BIASES = INPUT_WEIGHTS + INPUTS * UNITS
UNIT_WEIGHTS = UNIT_BIASES + UNITS
BOTH_KINDS = UNIT_WEIGHTS + UNITS  # a move prior, by our kind and theirs
NEAR_OURS = BOTH_KINDS + KIND_COUNT * KIND_COUNT  # by our kind and the offset from our last move
NEAR_THEIRS = NEAR_OURS + KIND_COUNT * OFFSET_CLASSES
WEIGHT_COUNT = NEAR_THEIRS + KIND_COUNT * OFFSET_CLASSES
WEIGHT_SET_COUNT = 3  # freestyle and standard; Renju's Black; Renju's White

# The board, kept up to date by `board.play` and `board.take_back`.
LINE_COUNT = 8 * WIDTH
# What the empty cells add up to: the channels, then counts of the threat kinds, three to a number.
TOTAL_COUNT = 8
TOTALS = 32  # by colour
ACTIVATIONS = TOTALS + 2 * TOTAL_COUNT
ROWS = ACTIVATIONS + UNITS  # by colour and row: the stones to load, a bit for each column
OWN = ROWS + 2 * WIDTH  # by colour and line: a bit for each stone
BLOCKED = OWN + 2 * LINE_COUNT  # likewise for the other colour's stones and the edge
STONES = BLOCKED + 2 * LINE_COUNT
CODES = STONES + CELLS  # by slot
PROFILE_AT = CODES + 2 * CELLS  # by slot: where its profile is

# By colour, the cells that have made a four or better. Such a list only grows as moves are played.
LIST_SIZE = 1 + 2 * CELLS  # a length, the cells, and each cell's place among them
FOURS = PROFILE_AT + 2 * CELLS

# What it takes to undo a move. Two frames of no move lie below the first.
FRAME_SIZE = 4 + 2 * TOTAL_COUNT
FRAME_MOVE = 0
FRAME_JOURNAL_END = 1
FRAME_LENGTHS = 2
FRAME_TOTALS = 4
MAX_HEIGHT = MAX_PLY + CELLS  # judging a foul plays stones too
FRAMES = FOURS + 2 * LIST_SIZE + 2 * FRAME_SIZE
JOURNAL = FRAMES + MAX_HEIGHT * FRAME_SIZE  # slot, old code, old profile

# By ply.
MOVES = JOURNAL + MAX_HEIGHT * 82 * 3
EVALUATIONS = MOVES + MAX_PLY * CELLS + 2  # two spare entries lie below the first
EXCLUDED = EVALUATIONS + MAX_PLY
LINE_SIZE = MAX_PLY + 1  # a length, then the moves
LINES = EXCLUDED + MAX_PLY

# The root's moves, best first; their scores and lines are kept by cell.
ROOT_MOVES = LINES + (MAX_PLY + 1) * LINE_SIZE
ROOT_SCORES = ROOT_MOVES + CELLS
ROOT_LINES = ROOT_SCORES + CELLS
HISTORY = ROOT_LINES + CELLS * LINE_SIZE  # by slot
COUNTERMOVES = HISTORY + 2 * CELLS  # by slot: the countermove that last refuted it
MARKS = COUNTERMOVES + 2 * CELLS

# Tables filled once.
WINDOWS = 2048
LINE_OF = MARKS + CELLS  # by cell and direction
PLACE_OF = LINE_OF + 4 * CELLS
SPREAD = PLACE_OF + 4 * CELLS  # by cell: renumbered so that a difference tells the offset
OFFSET_CLASS = SPREAD + CELLS + 4 * WIDTH * WIDTH  # by such a difference, which may be negative
KEYS = OFFSET_CLASS + 4 * WIDTH * WIDTH  # by slot: two random numbers
LOGARITHM = KEYS + 4 * CELLS
TERNARY = LOGARITHM + CELLS  # by window
REACH = TERNARY + WINDOWS
LOWEST_BIT = REACH + WINDOWS
WEIGHTS = LOWEST_BIT + WINDOWS

# Tables filled as they are needed, so that the interpreted search starts at once.
SHAPE_TABLE_SIZE = 59049  # 3 ** 10
SHAPES = WEIGHTS + WEIGHT_SET_COUNT * WEIGHT_COUNT  # by rule and window: the shape plus one
CODE_COUNT = 65536
PROFILE_INDEX = SHAPES + 3 * SHAPE_TABLE_SIZE  # by weight set and code
PROFILE_KIND = 0
PROFILE_RISK = 1
PROFILE_TOTALS = 2
PROFILE_PRIORS = PROFILE_TOTALS + TOTAL_COUNT
PROFILE_SIZE = PROFILE_PRIORS + PRIORS
PROFILES = PROFILE_INDEX + WEIGHT_SET_COUNT * CODE_COUNT
SHAPE_SETS = 3876  # unordered choices of four shapes

TABLE_ENTRIES = 1 << 19
TABLE = PROFILES + WEIGHT_SET_COUNT * SHAPE_SETS * PROFILE_SIZE
MEMORY_SIZE = TABLE + 2 * TABLE_ENTRIES
