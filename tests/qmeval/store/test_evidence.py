import errno
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qmeval.errors import DamagedEvidenceError, NewerFormatError, StorageError
from qmeval.store import parquet
from qmeval.store.chain import Chain, State
from qmeval.store.evidence import Evidence


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    id: str
    text: str = ""
    number: float | None = None
    nested: tuple[dict[str, str], ...] = ()


@pytest.fixture
def evidence(tmp_path):
    evidence = Evidence(Chain(tmp_path, list, State), "traces.jsonl", Record)
    evidence.append(*(Record(id=f"trial-{number}", text="提醒\u2028我") for number in range(3)))
    return evidence


def test_a_torn_line_is_ignored_and_then_overwritten(evidence):
    with evidence.path.open("ab") as file:
        file.write(b'{"format":1,"id":"to')
    assert len(list(evidence)) == 3
    evidence.append(Record(id="next"))
    assert [record.id for record in evidence] == ["trial-0", "trial-1", "trial-2", "next"]


def test_threads_share_syncs_and_none_returns_unless_its_record_was_synced(evidence, monkeypatch):
    synced, syncs = set(), []

    def slow_and_failing(descriptor):
        written = {record.id for record in evidence}
        time.sleep(0.005)
        syncs.append(descriptor)
        if len(syncs) % 3 == 0:
            raise OSError(errno.EIO, "the disk failed")
        synced.update(written)

    def append(name):
        try:
            evidence.append(Record(id=name))
        except StorageError:
            return None
        return name in synced

    monkeypatch.setattr(os, "fsync", slow_and_failing)
    with ThreadPoolExecutor(8) as threads:
        outcomes = list(threads.map(append, map(str, range(80))))

    assert set(outcomes) == {True, None}
    assert len(syncs) < 80
    assert sorted(record.id for record in list(evidence)[3:]) == sorted(map(str, range(80)))


def test_a_sealed_file_keeps_its_seal_and_takes_no_more(evidence):
    seal = evidence.seal("first run")
    assert evidence.seal("second run") == seal == evidence.verified()
    assert evidence.path.stat().st_mode & 0o222 == 0
    with pytest.raises(StorageError, match="sealed"):
        evidence.append(Record(id="late"))


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda lines: [lines[0], lines[1].replace(b"null", b"1234"), lines[2]], "trial-1 was edited"),
        (lambda lines: [*lines[:2], lines[2][:40]], "trial-2 was edited or cut"),
        (lambda lines: lines[1:], "trial-0 is missing"),
        (lambda lines: [*lines, lines[0]], "added, repeated or moved"),
    ],
)
def test_damage_is_named(evidence, spoil, named):
    evidence.seal("run")
    evidence.verified()
    lines = evidence.path.read_bytes().splitlines(keepends=True)
    evidence.path.chmod(0o644)
    evidence.path.write_bytes(b"".join(spoil(lines)))
    with pytest.raises(DamagedEvidenceError, match=named):
        evidence.verified()


def test_a_newer_format_is_refused_whatever_its_shape(evidence):
    evidence.path.write_text('{"format": 3, "id": {"now": "an object"}}\n')
    with pytest.raises(NewerFormatError, match="Upgrade qmeval"):
        list(evidence)


@settings(max_examples=10)
@given(st.lists(st.text(), max_size=20))
def test_any_text_survives_parquet_in_any_folder(tmp_path, texts):
    path = tmp_path / "it's [a] *folder" / "rows.parquet"
    path.parent.mkdir(exist_ok=True)
    rows = [Record(id=str(n), text=text, number=n / 3, nested=({text: text},)) for n, text in enumerate(texts)]
    parquet.write_rows(path, Record, rows)
    assert list(parquet.read_rows(path, Record)) == rows


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse a name that is not UTF-8.")
def test_parquet_is_written_and_read_under_a_folder_named_in_latin_1(tmp_path):
    path = tmp_path / os.fsdecode("résultats".encode("latin-1")) / "[new]" / "rows.parquet"
    path.parent.mkdir(parents=True)
    parquet.write_rows(path, Record, [Record(id="one")])
    assert (path.exists(), list(parquet.read_rows(path, Record))) == (True, [Record(id="one")])


def test_batches_hold_each_record_once_and_whole_however_long_it_is(evidence):
    evidence.append(*(Record(id=f"long-{size}", text="提" * size) for size in (200_000, 500_000, 1, 150_000)))
    batches = list(evidence.batches(Record))
    assert len(batches) > 1
    assert [record for batch in batches for record in batch] == list(evidence)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (b'{"format":99,"id":"fits"}', NewerFormatError),
        (b'{"format":99,"id":["no longer text"]}', NewerFormatError),
        (b'{"format":1,"id":7}', DamagedEvidenceError),
    ],
)
def test_a_batch_tells_a_newer_format_from_damage(evidence, line, error):
    with evidence.path.open("ab") as file:
        file.write(line + b"\n")
    with pytest.raises(error):
        list(evidence.batches(Record))
