from engine.address import parse
from engine.mines.links import read_query


def test_a_day_gives_its_own_board_on_both_interpreters_and_in_every_release(micropython):
    boards = micropython.same_result("""
from engine.mines.daily import daily_record, WIDTH, HEIGHT, MINES
from engine.mines.layout import lay_mines
from engine.mines.links import board_query
result = []
for day in (20816, 20817):
    record = daily_record(day)
    mines = lay_mines(WIDTH, HEIGHT, MINES, record.start, int(record.seed), no_guess=True)
    result.append(board_query(WIDTH, HEIGHT, mines, record.start))
""")
    # A link may name only the day, so a change to the generator must leave these as they are.
    assert boards[0] == "width=10&height=10&board=4100844g1013004038hu&start=7-8" != boards[1]


def test_a_link_to_a_daily_board_of_the_first_release_gives_that_board():
    link = "#/mines?width=16&height=16&board=02218c00102013005220260iig100k004ai200168048ii0400i0"
    record = read_query(parse(link + "&start=3-2&noguess=1")[2], (9, 9, 10))
    mines = record.layout["mines"]
    assert (len(mines), mines[:3], mines[-1]) == (45, [(0, 8), (0, 13), (1, 3)], (15, 13))
    assert record.start == (3, 2)
