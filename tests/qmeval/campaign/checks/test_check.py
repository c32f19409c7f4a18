from qmeval.campaign.checks.check import Check, filled, filler


def test_a_check_is_filled_in_whatever_its_arguments_are_called():
    class Own(Check):
        name = "own"
        keys: tuple[str, ...]
        where: dict[str, str]

        def evaluate(self, probes): ...

    check = filled(Own(keys=("{ticket}", "b"), where={"id": "{ticket}", "kind": "c"}), {"ticket": "OPS-1"})

    assert (check.keys, check.where) == (("OPS-1", "b"), {"id": "OPS-1", "kind": "c"})


def test_what_a_check_keeps_to_itself_in_one_trial_does_not_reach_the_next():
    class Own(Check):
        name = "own"
        ticket: str
        _seen: str = ""

        def evaluate(self, probes): ...

    fill = filler(Own(ticket="{ticket}"))
    first = fill({"ticket": "OPS-1"})
    first._seen = first.ticket
    second = fill({"ticket": "OPS-2"})

    assert (first.ticket, second.ticket, second._seen) == ("OPS-1", "OPS-2", "")
