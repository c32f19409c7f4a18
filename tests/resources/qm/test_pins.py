import pytest

from qmeval.errors import InputError, UnreachableError
from resources.qm.database import open_database
from resources.qm.locks import LockBusyError
from resources.qm.pin_book import PinBook
from resources.qm.pins import new_pin, passing_pin, read_pin, real_pin, restore_pin, scope_id, write_pin

SCOPE = "channel:C1"
THEIRS = {"scopeId": SCOPE, "harnessId": "pi", "modelId": "theirs", "orgRevision": 0, "effortLevel": "high"}


@pytest.fixture
def db(qm_database_url, make_settings):
    with open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as database:
        yield database


def test_a_pin_is_restored_whole_and_only_while_it_is_ours(db):
    write_pin(db, "org:acme", {"modelId": "default", "revision": 4})
    ours = new_pin(db, SCOPE, "ours", "pi")
    assert ours == {"scopeId": SCOPE, "harnessId": "pi", "modelId": "ours", "orgRevision": 4}
    for earlier in (None, THEIRS):
        write_pin(db, SCOPE, ours)
        assert restore_pin(db, SCOPE, ours=ours, earlier=earlier)
        assert restore_pin(db, SCOPE, ours=ours, earlier=earlier)
        assert read_pin(db, SCOPE) == earlier
    assert not restore_pin(db, SCOPE, ours=ours, earlier=None)
    assert read_pin(db, SCOPE) == THEIRS
    assert db.rows("select v from durable_map_versions where tbl = 'base_model_configs'") == [{"v": 5}]


def test_the_book_keeps_the_first_earlier_pin_through_repins_and_a_crash(db, tmp_path, monkeypatch):
    def crash(*_):
        raise UnreachableError

    write_pin(db, SCOPE, THEIRS)
    book = PinBook(tmp_path / "results", "production", db)
    assert book.pin(SCOPE, new_pin(db, SCOPE, "first", "pi")) == THEIRS
    assert book.pin(SCOPE, new_pin(db, SCOPE, "second", "pi")) == THEIRS
    with monkeypatch.context() as patch, pytest.raises(UnreachableError):
        patch.setattr("resources.qm.pin_book.write_pin", crash)
        book.pin(SCOPE, new_pin(db, SCOPE, "third", "pi"))
    with pytest.raises(InputError, match="on staging, only on production"):
        PinBook(tmp_path / "results", "staging", db).unpin(SCOPE)

    assert book.unpin(SCOPE) == (THEIRS, True)
    assert (read_pin(db, SCOPE), book.scopes()) == (THEIRS, [])


def test_a_scope_that_a_campaign_holds_is_not_pinned(db, tmp_path):
    with db.lock(SCOPE), pytest.raises(LockBusyError):
        PinBook(tmp_path, "production", db).pin(SCOPE, THEIRS)
    assert read_pin(db, SCOPE) is None


def test_a_bare_reference_is_a_channel():
    assert [scope_id(ref) for ref in ("C1", "personal:a@example.com")] == ["channel:C1", "personal:a@example.com"]
    for ref in ("#eval", "", "chanel:C1", "channel:", "two words"):
        with pytest.raises(InputError, match="is not a scope"):
            scope_id(ref)


def test_a_pin_that_a_killed_trial_left_is_never_taken_for_the_real_one():
    for real in (THEIRS, None):
        left = passing_pin({"modelId": "first"}, real)
        assert real_pin(passing_pin({"modelId": "second"}, left)) == real_pin(real) == real
    assert passing_pin(THEIRS, None) != THEIRS
    assert real_pin(passing_pin({"modelId": "ours"}, THEIRS) | {"modelId": "newer"}) == {"modelId": "newer"}
