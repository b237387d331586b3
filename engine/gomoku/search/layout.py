"""Where everything lies in `mem`, the one list that holds the search's state."""

from .terms import CELLS, KIND_COUNT, MAX_PLY, SHAPE_COUNT, WIDTH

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
SHORTS = 28  # the second list; see the end of this file

# By colour: how its lines are judged.
SHAPE_TABLE = 18
WEIGHT_SET = 22
SPAN = 20  # the cells of a window that matter under this rule
STEP = 24  # by direction: from a cell to the next

# The network's sizes; `network` says what each part does.
SHAPE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) // 2
FEATURES = SHAPE_PAIRS + KIND_COUNT
PROFILE_UNITS = 64
CHANNELS = 32
LINE_CHANNELS = 16  # the first so many are also added up along each line
PROFILE_OUTPUTS = CHANNELS + 2  # and the priors: to play here; the other side's, to play here first
FEATURE_SIZE = PROFILE_UNITS + PROFILE_OUTPUTS  # a feature adds to each of both
COUNTED_KINDS = 8
MAX_COUNT = 4
MOVE_INPUTS = CHANNELS + LINE_CHANNELS
INPUTS = MOVE_INPUTS + 2 * COUNTED_KINDS
UNITS = 32
CHANNEL_ONE = 128  # fixed point; a weight counts in 1,024ths, and a prior in 64ths
MAX_VALUE = 8191  # of a unit; with weights of at most 4,000, a layer's sums stay within 32 bits
MAX_CHANNEL = 800  # so that a line's sum fits 16 bits

# Move priors that need no network.
NEARBY = 6  # offsets of this many cells or more count as far
OFFSET_CLASSES = NEARBY * (NEARBY + 1) // 2
BOTH_KINDS = 0  # by our kind and theirs
NEAR_OURS = BOTH_KINDS + KIND_COUNT * KIND_COUNT  # by our kind and the offset from our last move
NEAR_THEIRS = NEAR_OURS + KIND_COUNT * OFFSET_CLASSES
CONTEXTS = NEAR_THEIRS + KIND_COUNT * OFFSET_CLASSES

# One colour's weights under one rule. Those of a layer are in a row for each of its outputs.
UNIT_WEIGHTS = 0
OUTPUT_WEIGHTS = UNIT_WEIGHTS + UNITS * INPUTS  # what a move's inputs are worth, then the score
LINE_BIASES = OUTPUT_WEIGHTS + (MOVE_INPUTS + 1) * UNITS
UNIT_BIASES = LINE_BIASES + LINE_CHANNELS
OUTPUT_BIASES = UNIT_BIASES + UNITS
CONTEXT_WEIGHTS = OUTPUT_BIASES + MOVE_INPUTS + 1
FEATURE_WEIGHTS = CONTEXT_WEIGHTS + CONTEXTS
PROFILE_BIASES = FEATURE_WEIGHTS + FEATURES * FEATURE_SIZE
PROFILE_WEIGHTS = PROFILE_BIASES + PROFILE_UNITS
WEIGHT_COUNT = (PROFILE_WEIGHTS + PROFILE_OUTPUTS * PROFILE_UNITS + 15) // 16 * 16
WEIGHT_SET_COUNT = 4  # Black and White in freestyle and standard, and then in Renju

# The board, kept up to date by `board.play` and `board.take_back`.
LINE_COUNT = 8 * WIDTH
COUNTS = 32  # by colour and kind: how many cells there are of it
COUNTS_SIZE = 32
ROWS = COUNTS + COUNTS_SIZE  # by colour and row: the stones to load, a bit for each column
OWN = ROWS + 2 * WIDTH  # by colour and line: a bit for each stone
BLOCKED = OWN + 2 * LINE_COUNT  # likewise for the other colour's stones and the edge
STONES = BLOCKED + 2 * LINE_COUNT
# By cell: each colour's code, then each one's profile. The four lie together, to be saved as one.
CODES = (STONES + CELLS + 3) & ~3
PROFILES = CODES + 2

# By colour, the cells that have made a four or better. Such a list only grows as moves are played.
LIST_SIZE = 1 + 2 * CELLS  # a length, the cells, and each cell's place among them
FOURS = CODES + 4 * CELLS

# What it takes to undo a move. Two frames of no move lie below the first.
FRAME_SIZE = 8 + COUNTS_SIZE
FRAME_MOVE = 0
FRAME_JOURNAL_END = 1
FRAME_LENGTHS = 2
FRAME_SCORE = 4  # the evaluation of the position before the move, or `NO_SCORE`
FRAME_COUNTS = 8
MAX_HEIGHT = MAX_PLY + CELLS  # judging a foul plays stones too
FRAMES = FOURS + 2 * LIST_SIZE + 2 * FRAME_SIZE
JOURNAL = FRAMES + (MAX_HEIGHT + 1) * FRAME_SIZE  # the cells that moves have changed
ENTRY_SIZE = 5  # a cell, with the codes and profiles that it had

# By ply.
MOVES = JOURNAL + MAX_HEIGHT * 41 * ENTRY_SIZE
EVALUATIONS = MOVES + MAX_PLY * CELLS + 2  # two spare entries lie below the first
EXCLUDED = EVALUATIONS + MAX_PLY
LINE_SIZE = MAX_PLY + 1  # a length, then the moves
LINES = EXCLUDED + MAX_PLY

# The root's moves, best first; their scores and lines are kept by cell.
ROOT_MOVES = LINES + (MAX_PLY + 1) * LINE_SIZE
ROOT_SCORES = ROOT_MOVES + CELLS
ROOT_MEANS = ROOT_SCORES + CELLS  # over the iterations, the latest counting most
ROOT_LINES = ROOT_MEANS + CELLS
HISTORY = ROOT_LINES + CELLS * LINE_SIZE  # by slot
COUNTERMOVES = HISTORY + 2 * CELLS  # by slot: the countermove that last refuted it
MARKS = COUNTERMOVES + 2 * CELLS
CAUGHT_UP = MARKS + CELLS  # by cell: the stamp of when the network last took it in
SUMS_AT = CAUGHT_UP + CELLS  # by cell and direction: where its line is among the sums
FEATURE_SUMS = SUMS_AT + 4 * CELLS

# Tables filled once.
WINDOWS = 2048
LINE_OF = FEATURE_SUMS + FEATURE_SIZE  # by cell and direction
PLACE_OF = LINE_OF + 4 * CELLS
SPREAD = PLACE_OF + 4 * CELLS  # by cell: renumbered so that a difference tells the offset
OFFSET_CLASS = SPREAD + CELLS + 4 * WIDTH * WIDTH  # by such a difference, which may be negative
KEYS = OFFSET_CLASS + 4 * WIDTH * WIDTH  # by slot: two random numbers
LOGARITHM = KEYS + 4 * CELLS
TERNARY = LOGARITHM + CELLS  # by window
REACH = TERNARY + WINDOWS
LOWEST_BIT = REACH + WINDOWS

# Tables filled as they are needed, so that the interpreted search starts at once.
SHAPE_TABLE_SIZE = 59049  # 3 ** 10
SHAPES = LOWEST_BIT + WINDOWS  # by rule and window: the shape plus one
CODE_COUNT = 65536
PROFILE_INDEX = SHAPES + 3 * SHAPE_TABLE_SIZE  # by weight set and code: the profile plus one
MAX_PROFILES = WEIGHT_SET_COUNT * 3876  # for each unordered choice of four shapes
PRIORS = PROFILE_INDEX + WEIGHT_SET_COUNT * CODE_COUNT  # by a profile's number: two

TABLE_ENTRIES = 1 << 19
TABLE = (PRIORS + 2 * MAX_PROFILES + 15) & ~15
MEMORY_SIZE = TABLE + 2 * TABLE_ENTRIES

# The shorts: a second list, of 16-bit numbers, since a processor takes twice as many at a time.
CHANNEL_ROWS = 0  # by a profile's number
INPUT_VALUES = CHANNEL_ROWS + MAX_PROFILES * CHANNELS
PROFILE_VALUES = INPUT_VALUES + INPUTS
MOVE_WEIGHTS = PROFILE_VALUES + PROFILE_UNITS
LINE_TOTALS = MOVE_WEIGHTS + MOVE_INPUTS
WEIGHTS = LINE_TOTALS + CHANNELS
# By height: the units' values, the sums over the board, and those along each line.
UNIT_VALUES = 0
BOARD_SUMS = UNIT_VALUES + UNITS
LINE_SUMS = BOARD_SUMS + CHANNELS
NETWORK_FRAME_SIZE = LINE_SUMS + 6 * WIDTH * LINE_CHANNELS
NETWORK_FRAMES = WEIGHTS + WEIGHT_SET_COUNT * WEIGHT_COUNT
SHORTS_SIZE = NETWORK_FRAMES + MAX_PLY * NETWORK_FRAME_SIZE
