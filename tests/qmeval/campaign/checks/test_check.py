from qmeval.campaign.checks.check import Check, filled


def test_a_check_is_filled_in_whatever_its_arguments_are_called():
    class Own(Check):
        name = "own"
        keys: tuple[str, ...]
        where: dict[str, str]

        def evaluate(self, probes): ...

    check = filled(Own(keys=("{ticket}", "b"), where={"id": "{ticket}", "kind": "c"}), {"ticket": "OPS-1"})

    assert (check.keys, check.where) == (("OPS-1", "b"), {"id": "OPS-1", "kind": "c"})
