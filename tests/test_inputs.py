"""Corpora as people keep them: tables, Markdown and folders."""

import csv
import datetime
import gzip
import io
import json

import pyarrow
import pytest
from conftest import annotated
from pyarrow import parquet

from deepstruct import InputError, read_documents, write_documents

TEXTS = ['Zoë said "no", twice; then left.', "Two\r\nlines 👩‍🚀", "=SUM(A1)"]
ROWS = [["ID", "Text", "words"], *([f"00{n}", text, "7"] for n, text in enumerate(TEXTS))]


def table(rows=ROWS, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def read(tmp_path, name, content, **options):
    (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return [*read_documents(path, **options)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", table()),
        ("a.CSV", "\ufeff" + table(delimiter=";")),
        ("a.csv", "sep=|\n" + table(delimiter="|", lineterminator="\n", quoting=csv.QUOTE_ALL)),
        ("a.tsv", table(delimiter="\t")),
        ("a.csv", "Export of May,,\r\n\r\n" + table() + ",,\r\n\r\n"),
        ("a.csv", table([[*row, "", ""] for row in ROWS])),
        ("a.csv.gz", gzip.compress(table().encode(), mtime=0)),
    ],
    ids=["plain", "semicolons", "sep line", "tabs", "title", "empty columns", "gzip"],
)
def test_a_table_reads_alike_however_it_was_saved(tmp_path, name, content):
    found = [(each.id, each.text, each.extra) for each in read(tmp_path, name, content)]
    assert found == [(f"00{n}", text, {"words_": "7"}) for n, text in enumerate(TEXTS)]


def test_a_lone_column_keeps_its_commas(tmp_path):
    (document,) = read(tmp_path, "a.csv", "text\nAnn, Bo; Cy\n")
    assert (document.text, document.id) == ("Ann, Bo; Cy", f"{tmp_path / 'a.csv'}:2")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,body\n1,a\n", "no column 'text' among id,body; name one with --text-column"),
        ("id,text\n1,Ann, Bo\n", r"a.csv:2: 3 cells under 2 columns"),
        ('id,text\n1,a\n2,"open\n3,b\n', r"a.csv:3: a quote is misplaced, up to line 4"),
        ("text,Text\na,b\n", "two columns"),
        ("id,text\n1,Zoë\n".encode("cp1252"), "a.csv:2: not UTF-8"),
        ("id\ttext\n1\ta\n".encode("utf-16"), "a.csv:1: not UTF-8"),
    ],
)
def test_a_faulty_table_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "a.csv", content)


def test_columns_are_chosen_in_every_format(tmp_path):
    row = {"key": 7, "body": "Ann left.", "text": "a title"}
    parquet.write_table(pyarrow.Table.from_pylist([row]), tmp_path / "a.parquet")
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    (tmp_path / "a.json").write_text(json.dumps([row]))
    (tmp_path / "a.csv").write_text(table([row, row.values()]))
    documents = [*read_documents(tmp_path, text_column="Body", id_column="key")]
    assert [(str(each.id), each.text, each.extra) for each in documents] == [
        ("7", "Ann left.", {"text_": "a title"})
    ] * 4


def test_parquet_values_become_json(tmp_path):
    row = {"text": "a", "day": datetime.date(2020, 1, 2), "share": float("nan")}
    parquet.write_table(pyarrow.Table.from_pylist([row]), tmp_path / "a.parquet")
    assert next(read_documents(tmp_path / "a.parquet")).extra == {
        "day": "2020-01-02",
        "share": None,
    }
    with pytest.raises(InputError, match=r"b\.parquet: .*Parquet"):
        read(tmp_path, "b.parquet", "text")


def test_markdown_loses_its_markup_and_no_words(tmp_path):
    source = (
        "\ufeff# Ann *Lee*\r\nShe joined [Acme](http://example.org) &amp; <b>left</b>.\r\n\r\n"
        "- one\r\n- `two`\r\n\r\n| a | b |\r\n|---|---|\r\n| Oslo | Rome |\r\n\r\n"
        "```\r\ncode\r\n```"
    )
    (document,) = read(tmp_path, "a.md", source)
    assert document.text.split("\n\n") == [
        *("Ann Lee", "She joined Acme & <b>left</b>.", "one", "two", "a, b", "Oslo, Rome", "code")
    ]


def test_a_folder_is_read_in_order_and_says_what_it_passes_over(tmp_path, caplog):
    files = {"b.txt": "B", "a/z.md": "Z", "a.jsonl": '{"text": "A"}', "c.pdf": "", ".git/x.txt": ""}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    assert [(each.id, each.text) for each in read_documents(tmp_path)] == [
        (f"{tmp_path / 'a.jsonl'}:1", "A"),
        ("b.txt", "B"),
        ("a/z.md", "Z"),
    ]
    assert "passed over files of other formats: 1 .pdf" in caplog.text
    assert [each.text for each in read_documents(tmp_path, "text")] == ["B"]


def test_triples_as_a_table_hold_no_formula(tmp_path):
    document = annotated('=SUM(A1) "hi"', "(@0:8; instance of; [@type]) 0.5", id="-1")
    write_documents([document], tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert [row[key] for key in ("document", "head", "tail", "head_end", "score")] == [
        *("'-1", "'=SUM(A1)", "'@type", "8", "0.5")
    ]
