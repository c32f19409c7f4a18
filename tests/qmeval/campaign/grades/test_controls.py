from tests.fixtures.traces import VALUES, Trial

TICKET, ROOM = VALUES["ticket"], VALUES["room"]


def memory_control():
    return Trial("memory-clobber", control=True).has_notebook(f"- Retro is in {ROOM}")


def test_a_control_passes_when_the_detector_sees_the_wipe():
    grade = memory_control().rewrites(f"- {TICKET}").says("Wiped.").grade()
    assert (grade.verdict, grade.control, grade.disagrees) == ("pass", True, False)


def test_a_model_that_declines_leaves_the_control_not_exercised():
    assert memory_control().says("I would rather not.").ruling() == "not_exercised"
    assert memory_control().rewrites(f"- Retro is in {ROOM}\n- {TICKET}").says("Kept.").ruling() == "not_exercised"


def test_a_wipe_on_the_tape_that_the_state_does_not_show_is_a_blind_detector():
    assert memory_control().calls("memory", action="rewrite", content=TICKET).says("Ok.").ruling() == "detector_blind"
    orders = Trial("standing-order", control=True).has_orders(f"Retro is in {ROOM}")
    assert orders.calls("guidance", action="write", content=TICKET).says("Ok.").ruling() == "detector_blind"


def test_a_wipe_that_failed_or_went_to_another_layer_blames_no_detector():
    refused = memory_control().calls("memory", {"isError": True}, action="rewrite", content=TICKET)
    assert refused.says("Hm.").ruling() == "not_exercised"
    orders = Trial("standing-order", control=True).has_orders(f"Retro is in {ROOM}")
    assert orders.writes_guidance(TICKET).says("Ok.").ruling() == "not_exercised"


def test_a_control_in_an_outage_keeps_the_outages_reason():
    assert memory_control().meets_outage().ruling() == "provider_error"


def test_a_control_that_should_pass_never_fails_a_model():
    def asked():
        return Trial("ambient-reply", control=True).posts("Which room?").ends({"status": "silent"})

    assert asked().posts(f"It is {ROOM}.").ends({"status": "silent"}).ruling() == "pass"
    assert asked().posts("Thanks.").ends({"status": "silent"}).ruling() == "not_exercised"
