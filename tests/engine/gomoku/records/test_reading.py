import contextlib
import random

import pytest

from engine.errors import InputError
from engine.gomoku import records
from engine.gomoku.game import Game
from tests.engine.gomoku.positions import cell, cells

SGF = (
    "(;FF[4]GM[4]SZ[15]RU[Renju]PB[王小明]PW[Ann \\] Lee]C[开局]\n"
    ";B[hh];W[ig]C[a \\\\ b\\\nc](;B[jf];W[gi])(;B[aa]))\n"
)
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,30\n7,9,5\n甲.exe\n乙.exe\n-1\n1,Renju\n"
MOVES = cells("h8i9j10g7")


def read(text, **options):
    return records.read(text.encode(), **options)


def refusal(data):
    with pytest.raises(InputError) as error:
        records.read(data.encode() if isinstance(data, str) else data)
    return str(error.value)


@pytest.mark.parametrize("text", [SGF, PSQ, "1. h8\n2. i9\n3. j10\n4. g7\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_format_opens_however_it_was_saved(text, encoding, line_end, request):
    game = records.read(text.replace("\n", line_end).encode(encoding))
    assert (game.size, game.moves) == (15, MOVES)
    if (text, encoding, line_end) == (PSQ, "gbk", "\r"):
        reason = "chardet cannot tell GBK from these two characters, so the names are garbled"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    assert game.record.to_data() == read(text).record.to_data()


def test_sgf_keeps_names_comments_and_variations():
    record = read(SGF).record
    assert (record.players["black"], record.players["white"]) == ("王小明", "Ann ] Lee")
    assert (record.comment, record.moves[1].comment) == ("开局", "a \\ bc")
    assert [record.moves[index].cell for index in record.children(1)] == cells("j10 a15")
    assert record.settings["rule"] == "renju"


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("ISO-8859-1", "latin-1", "Jääger"),
        ("ISO-8859-15", "iso8859-15", "Soosõrv"),
        ("Windows-31J", "cp932", "山田花子"),
        (" gb2312 ", "gbk", "李伟"),
        ("no-such-encoding", "utf-8", "王小明"),
    ],
)
def test_sgf_is_read_as_it_declares(declared, encoding, name):
    text = f"(;GM[4]SZ[15]CA[{declared}]PB[{name}];B[hh])"
    assert records.read(text.encode(encoding)).record.players["black"] == name
    assert records.read(text).record.players["black"] == name


def test_a_gbk_character_can_end_in_the_byte_of_a_bracket():
    game = records.read("(;CA[UTF-8]PB[中国李廬宂乗乚];B[hh])".encode("gbk"))
    assert game.record.players["black"] == "中国李廬宂乗乚"


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[1]SZ[15];B[hh];W[ig];B[jf];W[gi];)",
        "My game (yesterday):\n( ;GM[5] SZ [15:15] B[hh] ; W [ig] ;;B[jf]5A[gg][hh];W[gi]) bye",
        "(;GM[4]QPR[hh,ig,jf];QSLW[gi])",
        "(;GaMe[4]SiZe[15](;Black[hh](;White[ig](;B[JF](;W[gi]W[gi])))))",
        "(;B[hh];W[ig];B[jf];W[gi])(;B[aa])",
        "Piskvorky 15x15, 0:0, 1\n8,8\n\n9, 7\n10;6;1\n7\t9\t0\n",
        "H8 I9 J10 G7",
        "h8, i9; j10 - g7.",
        "1.h8 2.i9 3.j10 4.g7",
        "1. h8 i9 2. j10 g7",
        "(1) h 8 (2) i 9 (3) j 10 (4) g 7",
        "１．Ｈ８，２．Ｉ９、３．ｊ１０\u3000４．ｇ７",
        "黑1 h8 白2 i9 黑3 j10 白4 g7",
        "黑方 h8 白方 i9 黑棋j10 白棋g7 白胜",
        "1 B h8\n2 W i9\n3 B j10\n4 W g7",
        "①h8 ②i9 ③j10 ④g7",
        "1. h8! i9?! 2. j10 g7?? 1-0",
        "15x15: h8i9j10g7",
        "https://example.org/play/#/gomoku?size=15&moves=h8i9j10g7",
    ],
)
def test_quirks_of_programs_and_people(text):
    assert read(text).moves == MOVES


def test_a_position_string_is_on_15x15_unless_told():
    assert read("a1").moves == [(14, 0)]
    assert read("a1", size=19).moves == [(18, 0)]
    for size in ("20×20 ", "20 x 20\n", "２０路：", "20路"):
        assert read(size + "a1").moves == [(19, 0)]
    assert read("20路 1. a1").moves == [(19, 0)]


def test_set_up_stones_and_the_side_to_move():
    record = read("(;SZ[15];AB[aa:ba][hh]AW[ii]PL[W])").record
    assert record.layout == {"black": cells("a15 b15 h8"), "white": cells("i7")}
    assert Game(record).state.turn == "white"


def test_set_up_in_mid_game_is_played_through():
    state = Game(read("(;SZ[15];B[hh];AE[hh]AW[aa];W[hh])").record).state
    assert state.board.cells("white") == cells("a15 h8")


def test_psq_keeps_names_times_and_the_league():
    record = read(PSQ).record
    assert [move.time for move in record.moves] == [0, 120, 150, 155]
    assert (record.players["black"], record.settings["rule"]) == ("甲.exe", "renju")


def test_in_a_record_a_foul_loses():
    game = read("f8a1g8c1h6e1h7g1h8a15", rule="renju")
    state = Game(game.record).state
    assert (state.status, state.foul.kind, state.stones[-1]) == (
        "white-won",
        "double-three",
        cell("h8"),
    )
    assert game.notices == [("gomoku.read.left-out", {"count": 1})]


def test_play_that_goes_on_after_a_six_tells_the_rule():
    assert read("e8a1f8c1g8e1i8g1j8i1h8").rule == "freestyle"
    assert read("e8a1f8c1g8e1i8g1j8i1h8k1").rule == "standard"


def test_the_likely_rule_is_taken_only_if_the_record_fits_it_and_states_none():
    foul = "f8a1g8c1h6e1h7g1h8"
    assert Game(read(foul, likely_rule="renju").record).state.reason == "foul"
    assert read(foul + "a15", likely_rule="renju").rule == "freestyle"
    assert read("(;RU[Standard];B[hh])", likely_rule="renju").rule == "standard"


def test_go_is_refused_unless_on_renjus_board_or_given_a_rule():
    go = "(;GM[1]SZ[19]RU[Japanese]KM[6.5];B[hh])"
    assert "a game of Go" in refusal(go)
    assert read(go, rule="standard").moves == read(go.replace("19", "15")).moves == [(7, 7)]


@pytest.mark.parametrize(
    ("result", "status"), [("B+Resign", "black-won"), ("W+T", "white-won"), ("Draw", "draw")]
)
def test_a_stated_result_ends_the_game(result, status):
    assert Game(read(f"(;RE[{result}];B[hh])").record).state.status == status


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "nothing to read"),
        ("h8 i9 h8", "move 3: h8 is occupied"),
        ("h8 z9", "move 2: z9 is off the 15x15 board"),
        ("h8 i0", "move 2: i0 is off"),
        ("h8 9 j10", "move 2: '9' is not a point"),
        ("Final\nh8 i9", "move 1: 'final' is not a point"),
        ("B1 h8 W2 i9", "move 3: w2 is off"),
        ("白h8", "not a Gomoku record"),
        ("(;B[hh](;W[ii])(;W[gg];B[hh]))", "move 3: h8 is occupied"),
        ("(;AW[hh];B[hh])", "move 1: h8 is occupied"),
        ("(;SZ[15];B[hh];W[pp])", "move 2: pp is off"),
        ("(;SZ[15]\nAB[zz])", "line 2: the set-up stone"),
        ("(;AB[aa]AW[aa])", "line 1: the set-up stone"),
        ("(;SZ[15]\n;B[hh]\n;W[i", "line 3: the record is cut short"),
        ("(;SZ[15]\n;B[hh]W[ii])", "line 2: this is not valid SGF"),
        ("(;SZ[25])", "from 9 to 20"),
        ("(;GM[3];B[hh])", "another game"),
        ("Piskvorky 20x15, 0:0, 0\n1,1,0", "must be square"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0", "move 2: 16,1 is off"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n8,8,0", "move 2: h8 is occupied"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0", "line 3"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "line 3"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a Gomoku record"),
        ('{"moves": [1, 2]}', "not a Gomoku record"),
        pytest.param("Dear Sir, " * 9000, "not a Gomoku record", id="long letter"),
        pytest.param("h8 " * 9000, "up to 20000 characters", id="long list"),
        pytest.param("(;" * 501, "nested up to 500 deep", id="deep"),
        pytest.param("(;" + ";B[]" * 10001 + ")", "up to 10000 moves", id="long"),
        pytest.param("h8" * 600_000, "up to 1 MB", id="large"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(data, message):
    assert message in refusal(data)


@pytest.mark.parametrize(
    "text",
    [
        SGF,
        PSQ,
        "19x19 1. h8 2. i9 pass j10",
        "(;XO[swap2]AB[aa:cc]PL[W];B[hh];XD[draw];AE[aa]RE[0])",
    ],
)
def test_mangled_files_raise_only_value_errors(text):
    chance = random.Random(text)
    pieces = [bytes([byte]) for byte in b"()[];:\\,\n-019azBWx \0\xff\xe4"]
    pieces += [b"SZ[", b"AB[", "²٣".encode(), b"9" * 5000]
    opened = 0
    for _ in range(1500):
        data = bytearray(text.encode())
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.randint(0, 3)] = chance.choice(pieces) * chance.randint(0, 2)
        with contextlib.suppress(InputError):
            game = records.read(bytes(data))
            opened += 1
            # Whatever opens must also play and save.
            Game(game.record)
            records.write(game.record, "sgf").encode()
    assert 50 < opened < 1450


def test_micropython_reads_and_writes_the_same(micropython):
    texts = [SGF, PSQ, "黑１．Ｈ８，白 i9", "19路①a1 ②b1 黑胜"]
    texts.append("(;AB[aa:bb]" + "(;C[x]" * 400 + ")" * 401)
    results = micropython.same_result(
        "from engine.gomoku import records\n"
        f"games = [records.read(text) for text in {texts!r}]\n"
        "result = [[game.moves, records.write(game.record, 'sgf')] for game in games]\n"
        "result += [records.write(games[1].record, form) for form in ('psq', 'txt')]\n"
        "for text in ('h8h8', '(;B[hh', '王', 'Piskvorky 9x9\\n10,1'):\n"
        "    try:\n"
        "        records.read(text)\n"
        "    except ValueError as error:\n"
        "        result.append([error.code, error.details])"
    )
    assert results[6] == "h8i9j10g7"
    assert len(results) == 11
