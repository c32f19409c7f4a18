from resources.qm.database import open_database
from resources.qm.state.reader import Lookup, Reader
from resources.qm.state.sessions import parsed


def test_a_table_has_no_rows_until_qm_creates_it(database_url, make_settings):
    lookups = [Lookup("notes", "select * from notes where id = %(id)s")]
    with open_database(make_settings(QM_DATABASE_URL=database_url)) as db:
        reader = Reader(db)
        assert reader.read(lookups, {"id": 1}) == {"notes": []}
        db.rows("create table notes as values (1); alter table notes rename column1 to id")
        assert reader.read(lookups, {"id": 1}) == {"notes": [{"id": 1}]}


def test_a_payload_that_qm_cut_inside_an_emoji_can_still_be_stored():
    assert parsed({"payload": '{"text": "hi \\ud83d"}', "result": "not JSON"}) == {
        "payload": {"text": "hi ?"},
        "result": "not JSON",
    }
