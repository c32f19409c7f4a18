from typing import get_args

import psycopg

from qmeval.campaign.cases.case import FreshKind
from qmeval.campaign.cases.values import fresh_values
from qmeval.files.placeholders import bind_sql, fill, fill_url, placeholders
from tests.fixtures.case_files import problems_with


def test_only_a_name_in_braces_is_a_value():
    text = '{a} {{a}} {"k": {"n": 1}} {b} {a}'
    assert placeholders(text) == ("a", "b")
    assert fill(text, {"a": "{b}\\1"}) == '{b}\\1 {a} {"k": {"n": 1}} {b} {b}\\1'


def test_a_value_reaches_sql_as_a_parameter(database_url):
    sql, parameters = bind_sql("select '100%' || {name}::text", {"name": "O'Brien %s", "unused": "x"})
    with psycopg.connect(database_url) as connection:
        assert connection.execute(sql, parameters).fetchone() == ("100%O'Brien %s",)


def test_a_url_quotes_values_and_not_settings():
    url = fill_url("{env.BASE}/tasks?q={name}", {"name": "a b&c"}, {"BASE": "http://127.0.0.1:1/"}.__getitem__)
    assert url == "http://127.0.0.1:1/tasks?q=a%20b%26c"


KINDS = {kind: kind for kind in get_args(FreshKind)}


def test_fresh_values_follow_their_seed():
    assert fresh_values(KINDS, "t1") == fresh_values(KINDS, "t1") != fresh_values(KINDS, "t2")
    assert fresh_values(KINDS) != fresh_values(KINDS)


def test_fresh_values_rarely_repeat_in_thousands_of_trials():
    drawn = [fresh_values(KINDS, seed) for seed in range(3000)]
    assert all(len({values[kind] for values in drawn}) >= 2995 for kind in KINDS)


def test_no_everyday_value_is_shaped_like_a_credential():
    everyday = {kind: kind for kind in KINDS if kind != "password"}
    text = " ".join(value for seed in range(200) for value in fresh_values(everyday, seed).values())
    assert problems_with(instruction=f'"Remember {{ticket}} and {text}"') == ()
