import msgspec

from qmeval.store import parquet


class Row(msgspec.Struct):
    id: str
    case: str | None = None
    seen: tuple[str, ...] = ()


def test_rewritten_rows_keep_their_places_and_take_nothing_from_the_rows_that_they_replace(tmp_path):
    # More than a row group, so that the two sides are read in pieces of different sizes.
    earlier = [Row(f"t{number}", "was", ("was", str(number))) for number in range(5000)]
    wanted = [Row(each.id) if number % 7 in (2, 3) else each for number, each in enumerate(earlier)]
    parquet.write_rows(tmp_path / "old.parquet", Row, earlier)

    given = (parquet.Unchanged() if each.case else each for each in wanted)
    parquet.rewrite_rows(tmp_path / "new.parquet", Row, given, tmp_path / "old.parquet")

    assert list(parquet.read_rows(tmp_path / "new.parquet", Row)) == wanted
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.parquet", "old.parquet"]


def test_rows_that_are_asked_for_by_id_come_in_the_order_of_the_file_and_by_another_column_all_come(tmp_path):
    rows = [Row(f"t{number}", "ab"[number % 2]) for number in range(5000)]
    parquet.write_rows(path := tmp_path / "rows.parquet", Row, rows)

    assert list(parquet.read_rows(path, Row, ids=[each.id for each in rows[::-3]])) == rows[::-3][::-1]
    assert list(parquet.read_rows(path, Row, ids=["b"], by="case")) == rows[1::2]
