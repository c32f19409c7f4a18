import json

import pytest

from qmeval.answers.exchange import Exchange
from qmeval.answers.versions import named, snapshots


def answered(body, status=200):
    return Exchange(status, json.dumps(body), 0)


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ([{"id": "m-0408"}, {"id": "m-mini"}, None, 7], ["m-0408"]),
        (["m-002", "m", "m-70b", "m-4"], ["m", "m-002"]),
        ({"data": [{"id": "models/m-05-20"}]}, ["models/m-05-20"]),
        ({"models": [{"name": "m-08-2026"}]}, ["m-08-2026"]),
        ({"data": [{"id": "m", "name": "M", "canonical_slug": "m-20260408", "created": 1}]}, ["m m-20260408"]),
        ({"data": []}, []),
        ({"data": {"id": "m"}}, None),
        ({"error": {"code": 429}, "data": []}, None),
    ],
)
def test_a_model_list_is_read_in_each_host_s_shape(body, found):
    assert snapshots(answered(body), "m") == found


def test_an_error_names_no_version():
    assert named(answered({"model": "m-0408"}), "model") == ["m-0408"]
    assert named(answered({"model": "m", "error": "busy"}), "model") == []
