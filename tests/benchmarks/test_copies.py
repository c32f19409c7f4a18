from collections import Counter

from benchmarks.copies import multiply
from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.probes.reading import PROBES
from tests.fixtures.runner import Live


def test_copies_grade_as_their_originals_and_share_nothing_that_a_cache_could_use(embedded, tmp_path):
    live = Live(embedded, tmp_path)
    with live.db:
        sample = live.plan("demo-careful", "demo-late", "demo-clobberer", cases=("schedule", "memory-clobber"))
        live.run(sample)
    PROBES.make(sample, "test")
    GRADES.make(sample, "test")
    copies = live.results.campaign("copies")

    multiply(sample, copies, 3 * len(sample.plan.slots))

    def verdicts(grades):
        return Counter((grade.candidate, grade.case, grade.verdict, grade.reason) for grade in grades)

    assert verdicts(stored_grades(copies)) == verdicts([*stored_grades(sample)] * 3)
    probes = list(stored_probes(copies))
    for shown in (
        lambda each: each.reply.split(",")[0],
        lambda each: each.values["ticket"],
        lambda each: each.asked_at,
    ):
        assert len(set(map(shown, probes))) == len(probes)
