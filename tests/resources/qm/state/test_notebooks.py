"""Which lines of a real notebook are a trial's, given the revisions that came after it began."""

import pytest
from msgspec.structs import replace

from resources.qm.state import notebooks
from resources.qm.state.authorship import Authorship
from resources.qm.state.place import Place

SCOPE, OURS, PERSON = "channel:team", "Retro in Maple-12345", "dana@example.com"
PLACE = Place(trial="t", org="acme", scope=SCOPE, actor="system:qmeval-t", thread="", fresh_scope=False)
BY = Authorship(PLACE, ["Maple-12345"], {"session_tape": [], "session_entries": []})


def history(*later):
    revisions = [(PERSON, "capture", ["Oldest", "Newer"]), *later]
    return [
        {"id": index, "scope_id": SCOPE, "author": author, "op": op, "at": index, "body": "\n".join(lines)}
        for index, (author, op, lines) in enumerate(revisions)
    ]


@pytest.mark.parametrize(
    ("later", "left"),
    [
        ([(None, "capture", ["Oldest", "Newer", OURS, "Real"])], ["Oldest", "Newer", "Real"]),
        ([(None, "capture", ["Newer", OURS]), (PERSON, "capture", [OURS, "Real"])], ["Oldest", "Newer", "Real"]),
        ([(PLACE.planter, "capture", ["Oldest", "Newer", OURS]), (PERSON, "replace", ["Newer", OURS])], ["Newer"]),
        (
            [
                (PLACE.planter, "capture", ["Oldest", "Newer", OURS]),
                (PLACE.actor, "replace", []),
                (PERSON, "restore", ["Oldest", "Newer", OURS]),
            ],
            ["Oldest", "Newer"],
        ),
    ],
    ids=["one capture of both", "evicted from a full notebook", "deleted by a person", "restored by a person"],
)
def test_the_newest_revision_keeps_peoples_lines_and_loses_the_trials(later, left):
    _, (_, params) = notebooks.undo(history(*later), {SCOPE: 0}, BY)
    assert params["bodies"][-1].split("\n") == left


def test_a_capture_with_no_fresh_value_is_left_and_stays_in_doubt_when_qm_rewords_it():
    revisions = history(
        (None, "capture", ["Oldest", "Newer", "They hold retros"]),
        ("system", "replace", ["Oldest", "Retros are held", "Newer", "<!-- consolidated: 2026-01-05 -->"]),
        (None, "capture", ["Oldest", "Retros are held", "Newer", "Captured long after"]),
    )
    assert notebooks.undo(revisions, {SCOPE: 0}, BY) == []
    assert notebooks.in_doubt(revisions, {SCOPE: 0}, BY, until=1) == {SCOPE: [2]}


def test_all_that_qm_copies_to_a_real_account_from_a_made_up_scope_is_the_trials():
    place = replace(PLACE, scope="channel:qmeval-t", actor=PERSON, fresh_scope=True)
    revisions = history((f"cc:{place.scope}", "capture", ["Oldest", "Newer", "They hold retros"]))
    _, (_, params) = notebooks.undo(revisions, {SCOPE: 0}, Authorship(place, [], {}))
    assert params["ours"] == [1]


WIFI, CALLS, RETRO = "The guest wifi is Heron", "Dana prefers morning calls", "Retro is in the Oak room"
MERGED = "Guests use the Heron wifi, and Dana likes mornings"


@pytest.mark.parametrize(
    ("consolidations", "edited", "left"),
    [
        ([[MERGED, RETRO, OURS]], [RETRO, OURS], [RETRO]),
        ([[MERGED, RETRO, OURS], [f"{MERGED} best", RETRO, OURS]], [RETRO, OURS], [RETRO]),
        (
            [["Guest wifi: Heron", CALLS, RETRO]],
            ["Guest wifi: Egret", CALLS, RETRO],
            ["Guest wifi: Egret", CALLS, RETRO],
        ),
        ([[WIFI, CALLS, f"{RETRO}, or else Maple-12345"]], [WIFI, CALLS], [WIFI, CALLS, RETRO]),
        ([["Guest wifi: Heron", CALLS, OURS]], [CALLS, OURS], [CALLS, RETRO]),
    ],
    ids=["merged", "reworded twice", "corrected", "merged with ours", "dropped for ours"],
)
def test_a_persons_edit_of_a_consolidated_line_holds_for_the_facts_behind_it(consolidations, edited, left):
    revisions = history(
        (PERSON, "replace", [WIFI, CALLS, RETRO]),
        (None, "capture", [WIFI, CALLS, RETRO, OURS]),
        *(("system", "replace", lines) for lines in consolidations),
        (PERSON, "replace", edited),
    )
    _, (_, params) = notebooks.undo(revisions, {SCOPE: 0}, BY)
    newest = dict(zip(params["ids"], params["bodies"], strict=True)).get(revisions[-1]["id"], "\n".join(edited))
    assert newest.split("\n") == left
