import csv
import io
import itertools
import random

import numpy as np
import pandas as pd
import pytest

from engine.tables import parse_table, read_matrix, read_table, write_table

WEIGHTS = [[0, -0.4, 0.2], [-0.4, 0, 0.5], [0.2, 0.5, 0]]
CLEAN = "0,-0.4,0.2\n-0.4,0,0.5\n0.2,0.5,0\n"
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
SPACES = CLEAN.replace(",", " ")
PATTERNS = [[0, 1, 1, 0], [1, 0, 1, 1], [1, 1, 0, 0], [0, 0, 1, 1], [1, 0, 0, 0], [1, 1, 1, 0]]
AWKWARD_LABELS = [
    "A", "1", "0", "-0.5", "1e3", "=cmd()", "+1", "@x", "\t=1", "a,b", "a;1;2", 'say "hi"', "Größe",
    "猫", "", " ", "x ", "'", "'quoted", "# 1", "#", "nan", "TRUE", "Jan 5", "Total", "two\n1\t2", "cr\r",
    "[1]", "½", "\ufeff",
]  # fmt: skip


def upload(content, name="mine.csv"):
    file = io.BytesIO(content)
    file.name = name
    return file


def with_lines(template, text):
    return "".join(template.format(line=line, k=k) for k, line in enumerate(text.splitlines(), 1))


FORMS = {
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": SEMICOLONS,
    "tabs and decimal commas": SEMICOLONS.replace(";", "\t"),
    "spaces and decimal commas": SEMICOLONS.replace(";", " "),
    "quoted decimal commas": with_lines('"{line}"\n', SEMICOLONS).replace(";", '","'),
    "comma and space": CLEAN.replace(",", ", "),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "empty rows": with_lines(";;\n\n{line}\n", SEMICOLONS),
    "away from A1": "Weights,,,,\n,a,b,c,\n" + with_lines(",{line},\n", CLEAN),
    "title and header": "Exercise 3;;\nn1;n2;n3\n" + SEMICOLONS,
    "title with a number": "Weights of 3 neurons\n" + SPACES,
    "footer": CLEAN + "\nSource: the lecture\n",
    "row labels": with_lines("Neuron {k}\t{line}\n", CLEAN.replace(",", "\t")),
    "labels on the right": "a,b,c,name\n" + with_lines("{line},n{k}\n", CLEAN),
    "totals": with_lines("n{k},{line}\n", CLEAN) + "Total,-0.2,0.1,0.7\n",
    "numbered from one": ",1,2,3\n" + with_lines("{k},{line}\n", CLEAN),
    "named corner": "i\\j 1 2 3\n" + with_lines("{k} {line}\n", SPACES),
    "named index": "neuron,a,b,c\n" + with_lines("{k},{line}\n", CLEAN),
    "hash corner": "#,1,2,3\n" + with_lines("{k},{line}\n", CLEAN),
    "pdf": SPACES.replace("-", "−").replace(" ", "\u00a0 "),
    "pdf with spaced labels": "Neuron 1 Neuron 2 Neuron 3\n" + with_lines("Neuron {k} {line}\n", SPACES),
    "fractions": "0 -2/5 1/5\n-2/5 0 ½\n1/5 ½ 0",
    "python": f"W = {WEIGHTS}",
    "tuples": str([tuple(row) for row in WEIGHTS]),
    "numpy print": str(np.array(WEIGHTS)),
    "numpy repr": repr(np.array(WEIGHTS, dtype=np.float32)),
    "matlab": "W = [0 -0.4 0.2; -0.4 0 0.5;\n 0.2 0.5 0];",
    "a list a line": with_lines("[{line}]\n", CLEAN),
    "pandas print": str(pd.DataFrame(WEIGHTS)),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_clean_table(text):
    assert read_matrix(upload(text.encode())).tolist() == WEIGHTS


@pytest.mark.parametrize("delimiter", [" ", ",", "\t", ";"])
@pytest.mark.parametrize("header", [[], ["a", "b", "c"], ["0", "1", "2"]])
def test_savetxt(tmp_path, delimiter, header):
    np.savetxt(tmp_path / "w.txt", WEIGHTS, delimiter=delimiter, header=delimiter.join(header))
    table = read_table(tmp_path / "w.txt")
    assert table.values.tolist() == WEIGHTS
    assert list(table.column_labels or []) == header


@pytest.mark.parametrize(("header", "index"), list(itertools.product([True, False], repeat=2)))
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "values", [WEIGHTS, PATTERNS, 2 * np.array(PATTERNS[:2]) - 1, [[0.0, 1.0], [1.0, 0.0]], [[0, 3], [3, 0]]]
)
def test_pandas(values, separator, header, index):
    table = parse_table(pd.DataFrame(values).to_csv(sep=separator, header=header, index=index))
    assert np.array_equal(table.values, values)
    assert (table.column_labels is not None, table.row_labels is not None) == (header, index)
    assert len(table.notes) == header + index


def test_a_clean_table_never_loses_a_row_or_a_column():
    tables = [
        [[0, 1, 2], [1, 0, 1], [2, 1, 0]],
        [[0, 1, 2], [1, 0, 0], [1, 1, 0]],
        [[1, 2], [3, 4]],
        [[0, 1, 2]],
    ]
    for shape in [(1, 2), (2, 1), (2, 2), (3, 2), (2, 3)]:
        for bits in itertools.product([0, 1], repeat=shape[0] * shape[1]):
            tables += [np.reshape(bits, shape).tolist(), (2 * np.reshape(bits, shape) - 1).tolist()]
    for values, separator in itertools.product(tables, ",; \t"):
        table = parse_table("\n".join(separator.join(map(str, row)) for row in values))
        assert (table.values.tolist(), table.notes) == (values, ())


def test_long_numpy_rows_and_joined_bits():
    patterns = np.random.default_rng(0).integers(2, size=(3, 100))
    joined = "\n".join("".join(map(str, row)) for row in patterns)
    for text in (str(patterns), repr(patterns), joined, "My patterns\n" + joined):
        assert np.array_equal(parse_table(text).values, patterns)
    assert np.array_equal(parse_table(repr(patterns[0])).values, patterns[:1])
    assert parse_table("A,011\nB,101").values.tolist() == [[0, 1, 1], [1, 0, 1]]
    assert parse_table("01 10\n11 00").values.tolist() == [[0, 1, 1, 0], [1, 1, 0, 0]]
    assert parse_table("10 11\n11 10").values.tolist() == [[10, 11], [11, 10]]


def test_notes_say_what_was_set_aside():
    table = parse_table("Letters\n\nname,x,y\nA,0,1\nB,1,1\n7,1,0\nSum,2,2\n")
    assert (table.row_labels, table.column_labels) == (("A", "B", "7"), ("x", "y"))
    assert table.notes == (
        "Row 1 was set aside as a title, remark or total: “Letters”.",
        "Row 7 was set aside as a title, remark or total: “Sum,2,2”.",
        "Row 3 was read as the header: “name, x, y”.",
        "The first column was read as row labels: “A, B, 7”.",
    )


def test_a_title_does_not_turn_values_into_labels():
    assert parse_table("My two patterns\n0 1 1 0\n1 0 0 1").values.shape == (2, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1,2\n0,1,1\n1,0,1", "Row 1 counts upwards"),
        ("0,0,1\n1,1,0\n2,1,1", "row 1 down, the first column counts upwards"),
        ("0,1,1\n\n1,0\n1,1,0", "Row 3 has 2 cells but row 1 has 3"),
        ("0,1\n1,0,1\n1,1,0", "Row 1 has 2 cells"),
        ("A,0\nB,0,1\nC,1,1", "Row 1 has 2 cells"),
        ("O,1,1\n1,0,1\n1,1,0", "Row 1, column 1: “O” is not a number"),
        ("0,1,1\n1,0,1\n1,1,o", "Row 3, column 3"),
        (",1,1\n1,,1\n1,1,0", "Row 1, column 1: the cell is empty"),
        (",0,1\n1,0,1\n0,1,1", "Row 1, column 1: the cell is empty"),
        ("nan,nan\n0,1\n1,0", "Row 1, column 1: “nan”"),
        ("#DIV/0!,1\n#DIV/0!,0", "Row 1, column 1"),
        ("0,1\nmore\n1,0", "Row 2 has 1 cell "),
        ("a,b,c\n0,1,\n1,0,", "Row 1 names 3 columns"),
        ("0\t1,250\n1,250\t0", "Row 1, column 2: “1,250” could mean 1.250 or 1250"),
        ("0,5;1.250\n1;0", "Row 1, column 2: “1.250” could mean thousands"),
        ('0,1\n"1,0\n1,1', "Row 2 has a stray quotation mark"),
        ("[[0, 1], [1, 0]", "brackets"),
        (str(np.zeros((2, 2, 2))), "three deep"),
        (str(np.zeros((40, 40))), "Row 4"),
        ("0\t1\t1\n1 0 1\n1 1 0", "Row 1 has 1 cell "),
        ("0,1,1 # A\n1,0,1 # B", "Row 1, column 3"),
        ("0,1,2\n0.0,-0.4,0.2\n-0.4,0.0,0.5", "Row 1 counts upwards"),
        ("-\na\nb\n1", "Row 1, column 1"),
        ("only, words", "no rows of numbers"),
    ],
)
def test_doubt_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        parse_table(text)


def test_the_rest_of_the_table_settles_three_decimals():
    assert parse_table("0;1,250\n1,250;0").values[0, 1] == 1.25
    assert parse_table("0,5\t1,250\n1,250\t0").values[0, 1] == 1.25


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"PK\x03\x04\xff", "CSV UTF-8"), (b"0,1\n1", "Row 2"), (b"0," * 3 * 2**20, "5 MB")],
    ids=["empty", "binary", "ragged", "large"],
)
def test_errors_name_the_file(tmp_path, content, cause):
    (tmp_path / "mine.csv").write_bytes(content)
    for source in (upload(content), tmp_path / "mine.csv", str(tmp_path / "mine.csv")):
        with pytest.raises(ValueError, match=f"“mine.csv”.*{cause}"):
            read_table(source)


def test_an_open_file_can_be_read_twice():
    for file in (upload(CLEAN.encode()), io.StringIO(CLEAN)):
        assert read_matrix(file).tolist() == read_matrix(file).tolist() == WEIGHTS


def test_written_tables_read_back_unchanged():
    rng, pick = np.random.default_rng(0), random.Random(0)
    for _ in range(1500):
        shape = rng.integers(1, 5, size=2)
        floats = rng.normal(size=shape) * 10.0 ** rng.integers(-320, 300, size=shape)
        values = pick.choice([floats, floats > 0, np.sign(floats), np.indices(shape).sum(axis=0)])
        rows, columns = (pick.choice([None, tuple(pick.choices(AWKWARD_LABELS, k=k))]) for k in shape)
        table = read_table(upload(write_table(values, rows, columns).encode()))
        assert np.array_equal(table.values, values)
        assert (table.row_labels, table.column_labels) == (rows, columns)


def test_a_table_of_several_blocks_reads_back():
    values = np.random.default_rng(0).choice([-1, 1], size=(120, 1024))
    assert np.array_equal(parse_table(write_table(values)).values, values)


def test_labels_stay_text_in_a_spreadsheet():
    labels = ["=cmd()", "+1", "-1", "@x", "\t=1", "007", "1/2", "Jan 5", "TRUE"]
    header = next(csv.reader(io.StringIO(write_table(np.ones((1, 10)), None, [*labels, "neuron 1"]))))
    assert header == ["'" + label for label in labels] + ["neuron 1"]


def test_a_run_without_firings_is_written_as_its_header():
    assert write_table(np.empty((0, 2)), None, ["step", "energy"]) == '"step","energy"\n'


@pytest.mark.parametrize(
    "arguments",
    [
        (None,),
        ("1,2",),
        ([1, 2],),
        ([[1], [1, 2]],),
        ([[np.nan]],),
        ([[1j]],),
        ([[1]], ["a", "b"]),
        ([[1]], 5),
    ],
)
def test_unwritable_tables_are_refused(arguments):
    with pytest.raises(ValueError, match=r"table|labels"):
        write_table(*arguments)


def test_any_input_gives_a_table_or_a_message(tmp_path):
    rng = random.Random(0)
    pieces = [*"0011 2,,,;\t\n\n\r\"'#[]().-−e\0", "a", "nan", "# ", "Total", "0,1,2\n"]
    sources = [None, 3, b"0,1", [[1]], tmp_path, tmp_path / "missing.csv", "x" * 10**4]
    sources += [upload(rng.randbytes(rng.randrange(40))) for _ in range(200)]
    for _ in range(4000):
        text = list(rng.choice([*FORMS.values(), *[""] * 20]))
        for _ in range(rng.randrange(12)):
            text.insert(rng.randint(0, len(text)), rng.choice(pieces))
        sources.append(io.StringIO("".join(text)))
    tables = []
    for source in sources:
        try:
            tables.append(read_table(source))
        except ValueError as error:
            assert str(error).startswith("Cannot read") and str(error).endswith(".") and len(str(error)) < 300
    assert len(tables) > 200
    for table in tables:
        assert table.values.size and np.isfinite(table.values).all()
        for labels, count in zip((table.row_labels, table.column_labels), table.values.shape, strict=True):
            assert labels is None or len(labels) == count


@pytest.mark.parametrize(
    "text", [None, b"0,1", "0," * 3 * 2**20, "0\n" * 10**6], ids=["none", "bytes", "large", "long"]
)
def test_pasted_text_is_checked(text):
    with pytest.raises(ValueError, match=r"text of a table|5 MB|500,000 rows"):
        parse_table(text)
