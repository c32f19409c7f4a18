import pytest

from qmeval.store.folder import Folder
from qmeval.store.stage import Source, Stage, stale_stages


@pytest.fixture
def inputs():
    return {"price": "1"}


@pytest.fixture
def chain(inputs):
    def build(name):
        def write(folder, draft):
            (draft / f"{name}.txt").write_text(str(1 / int(inputs["price"])))
            return {}

        write.__module__ = "qmeval.store.stage"
        return write

    first = Stage("first", build("first"), (Source("prices", lambda folder: dict(inputs)),), "code", keeps_history=True)
    return Stage("second", build("second"), (first,), "code").chain


@pytest.fixture
def folder(tmp_path, chain):
    for stage in chain:
        stage.make(Folder(tmp_path), "run-1")
    return Folder(tmp_path)


def test_nothing_changed_remakes_nothing(folder, chain):
    assert stale_stages(folder, chain) == {}
    made = chain[0].make(folder, "run-2")
    assert (made.because, made.manifest.run_id) == ((), "run-1")


def test_a_changed_input_is_named_and_the_earlier_result_is_kept(folder, chain, inputs):
    inputs["price"] = "2"
    assert stale_stages(folder, chain) == {"first": ("price changed",), "second": ("first is out of date",)}
    chain[0].make(folder, "run-2")
    [(manifest, kept)] = folder.history("first")
    assert (manifest.run_id, (kept.path / "first.txt").read_text()) == ("run-1", "1.0")
    assert stale_stages(folder, chain) == {"second": ("first changed",)}


def test_a_damaged_file_is_rebuilt_and_leaves_the_stages_below_fresh(folder, chain):
    (folder.path / "first.txt").write_text("edited")
    assert chain[0].make(folder, "run-2").because == ("first.txt is damaged",)
    assert (stale_stages(folder, chain), folder.history("first")) == ({}, [])


def test_a_build_that_fails_leaves_the_earlier_files(folder, chain, inputs):
    inputs["price"] = "0"
    with pytest.raises(ZeroDivisionError):
        chain[0].make(folder, "run-2")
    assert ((folder.path / "first.txt").read_text(), folder.damage("first")) == ("1.0", ())
