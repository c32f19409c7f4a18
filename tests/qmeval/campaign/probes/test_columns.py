from pathlib import Path

import msgspec
import pytest

from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.probes.reading import PROBES, read_probes
from qmeval.campaign.records.results import Results
from qmeval.campaign.records.trace import Trace
from qmeval.store.formats import decode
from tests.fixtures import released
from tests.fixtures.traces import Trial, as_probed

HARNESS_TURNS = Path(released.__file__).with_name("harness-turns.jsonl")


def test_what_a_regrade_leaves_out_changes_no_probe_under_any_harness():
    traces = [decode(line, Trace) for line in HARNESS_TURNS.read_bytes().splitlines()]
    assert len(traces) > 20
    assert [each.id for each in traces if read_probes(as_probed(each)) != read_probes(each)] == []


@pytest.mark.parametrize("kept", [released.RESULTS, released.FORMAT_2])
def test_traces_that_are_read_together_give_what_each_gives_alone_and_whole(kept, tmp_path):
    for campaign in Results(released.copy_of(kept, tmp_path / "results")).campaigns():
        if campaign.traces.sealed:
            PROBES.make(campaign, "test")
            alone = [read_probes(*each) for each in campaign.traces.hashed()]
            assert list(stored_probes(campaign)) == alone


@pytest.mark.parametrize("payload", [None, "[private 0a1b]", ["role"], 7])
def test_a_row_of_the_tape_that_is_no_object_is_passed_over(payload):
    trace = Trial().says("Done.").trace()
    tape = [*trace.after["session_tape"], {"payload": payload, "created_at": 0}]
    odd = msgspec.structs.replace(trace, after=trace.after | {"session_tape": tape})
    assert read_probes(as_probed(odd)) == read_probes(trace)
