import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from unittest import mock

import pytest

from qmeval.campaign.grades.grade import Review, reviews_of
from qmeval.campaign.records.results import Campaign
from qmeval.errors import DamagedEvidenceError
from qmeval.store.stage import Source, Stage
from tests.fixtures.campaigns import store_campaign


class Killed(BaseException):
    pass


def count_notes(campaign, draft):
    for name in ("first.json", "second.json"):
        (draft / name).write_text(str(len(list(reviews_of(campaign)))))
    return {}


def notes(campaign):
    return {"notes": str(len(list(reviews_of(campaign))))}


NOTES = Stage("notes", count_notes, reads=(Source("reviews", notes),), code="code", keeps_history=True)


@pytest.fixture(autouse=True)
def _no_code_hash():
    with mock.patch("qmeval.store.stage.code_hash", return_value="same"):
        yield


def review(campaign, note="Read."):
    reviews_of(campaign).append(Review(trial="campaign-0-1", note=note, by="reviewer", at=""))


def life(path):
    campaign = Campaign(path / "campaign")
    if not campaign.traces.path.exists():
        store_campaign(path, {"model": {"schedule": "P"}}, seal=False)
    campaign.traces.seal("test")
    NOTES.make(campaign, "test")
    review(campaign)
    NOTES.make(campaign, "test")
    campaign.chain.write_other("report.html", b"page")
    return campaign


def kill_at(step):
    """Every stored file is put in place by a rename, so these are all the places between two writes."""
    steps, replace = count(), os.replace

    def move(*paths, **options):
        if next(steps) == step:
            raise Killed
        replace(*paths, **options)

    return mock.patch.multiple(os, replace=move, rename=move)


def test_a_kill_between_any_two_writes_is_no_damage_and_the_work_can_go_on(tmp_path):
    for step in count():
        campaign, finished = Campaign(tmp_path / str(step) / "campaign"), False
        with suppress(Killed), mock.patch("os.fsync"), kill_at(step):
            finished = life(campaign.results_path)
        if finished:
            break
        if campaign.plan_path.exists():
            campaign.verify()
        assert (campaign.damage("notes"), campaign.chain.is_altered("report.html")) == ((), False), step
        with mock.patch("os.fsync"):
            life(campaign.results_path).verify()
        assert (campaign.path / "second.json").read_text() == notes(campaign)["notes"]
    assert step > 20


def test_an_edit_is_never_sealed_by_the_next_write(tmp_path):
    campaign = life(tmp_path)
    path = reviews_of(campaign).path
    path.write_text(path.read_text().replace("Read.", "Unread."))
    before = campaign.chain.path.read_bytes()

    for write in (lambda: review(campaign), lambda: NOTES.withdraw(campaign)):
        with pytest.raises(DamagedEvidenceError, match=r"reviews\.jsonl was edited"):
            write()
    assert campaign.chain.path.read_bytes() == before


def test_a_rebuild_keeps_the_digest_and_a_review_moves_it(tmp_path):
    campaign = life(tmp_path)
    digest = campaign.digest()
    (campaign.path / "first.json").write_text("damaged")

    assert NOTES.make(campaign, "again").because == ("first.json is damaged",)
    assert campaign.digest() == digest
    review(campaign)
    assert campaign.digest() != digest


def test_writers_lose_nothing_and_readers_see_no_damage_meanwhile(tmp_path):
    path = store_campaign(tmp_path, {"model": {"schedule": "P"}}).path
    jobs = [review, Campaign.verify, Campaign.verify] * 10
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: job(Campaign(path)), jobs))

    assert len(list(reviews_of(Campaign(path)))) == 10
