import random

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


def test_rows_are_worked_on_with_their_like_and_the_results_come_in_the_order_of_the_file(tmp_path):
    class Newer(Row):
        row: int | None = None

    rows = [Row(f"t{number}", random.Random(number).choice(["a", "b", None])) for number in range(1000)]
    parquet.write_rows(path := tmp_path / "rows.parquet", Row, rows)
    groups = []

    def work(group):
        groups.append({each.case for each in group})
        return [each.id for each in group]

    assert list(parquet.map_alike(work, path, Newer, ("case", "row"))) == [each.id for each in rows]
    assert len(groups) < 100
    assert {len(cases) for cases in groups} == {1}


def test_a_large_file_gives_every_kind_of_value_back_and_defaults_for_the_columns_that_it_lacks(tmp_path):
    class Older(msgspec.Struct):
        id: str
        case: str | None
        count: int | None
        share: float | None
        held: bool
        seen: dict[str, list[str]] | None

    class Newer(Older):
        added: str = "later"

    draw, texts = random.Random(1), ['"', "\\", "\n", "\0", "提醒\u2028", "null", "{'a': 1}", ""]
    rows = [
        Older(
            draw.randbytes(32).hex(),
            draw.choice([None, *texts]),
            draw.choice([None, -(2**62), 0]),
            draw.choice([None, 1e-300, 2.0, draw.random()]),
            draw.random() < 0.5,
            draw.choice([None, {draw.choice(texts): texts}]),
        )
        for _ in range(5000)
    ]
    parquet.write_rows(path := tmp_path / "rows.parquet", Older, rows)

    assert path.stat().st_size > parquet._LARGE_BYTES
    assert list(parquet.read_rows(path, Newer)) == [Newer(*msgspec.structs.astuple(each)) for each in rows]
    assert list(parquet.read_rows(path, Older, ids=[rows[9].id])) == [rows[9]]
