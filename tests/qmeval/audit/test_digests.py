import pytest
from msgspec.structs import replace

from qmeval.audit.digests import require_vouched
from qmeval.campaign.grades.grade import Review, reviews_of
from qmeval.campaign.records.plan import Extension
from qmeval.campaign.records.results import Results
from qmeval.errors import DamagedEvidenceError
from qmeval.store import formats
from qmeval.store.chain import Link
from tests.fixtures.campaigns import scored, store_campaign


def test_a_manifest_that_drops_a_file_does_not_hide_its_edit_from_the_digest(tmp_path):
    campaign, _ = scored(tmp_path, {"model": {"schedule": "F"}})
    digest, card = campaign.digest(), campaign.path / "scorecard.json"
    require_vouched(campaign)

    card.write_text(card.read_text().replace('"ruled_out"', '"passed"'))
    emptied = replace(campaign.manifest("scorecards"), files={})
    campaign.chain.write_other("scorecards.manifest.json", formats.indented(emptied))

    assert (campaign.digest(), campaign.damage("scorecards")) == (digest, ())
    with pytest.raises(DamagedEvidenceError, match=r"scorecard\.json is not what the digest vouches for"):
        require_vouched(campaign)


def test_the_digest_of_an_extension_vouches_for_the_earlier_campaign(tmp_path):
    parent = store_campaign(tmp_path, {"model": {"schedule": "F"}})
    reviews = reviews_of(parent)
    reviews.append(Review(trial="campaign-0-1", note="It is there.", by="me", at=""))
    extends = Extension(campaign=parent.id, digest=parent.digest(), sizes=(1,), due=())
    child = Results(tmp_path).campaign("more")
    child.write_plan(replace(parent.plan, campaign="more", extends=extends))
    reviews.append(Review(trial="campaign-0-1", note="Read again.", by="me", at=""))
    require_vouched(child)

    reviews.path.write_text(reviews.path.read_text().replace("It is there.", "It is not there."))
    link = Link(at=formats.now(), evidence={reviews.path.name: formats.file_digest(reviews.path)})
    formats.write_json(parent.chain.path, parent.chain.read().with_change(link, {}))

    with pytest.raises(DamagedEvidenceError, match=r"reviews\.jsonl is not what the digest vouches for"):
        require_vouched(child)
