from pathlib import Path

from qmeval.scans.flags import find_flag

OTHERWISE_WRITTEN = (("d", "Dee Marchetti"), ("i", "Ирина Орлова"), ("e", "エミリー 山田"), ("w", "Will Roe"))


def test_a_flagged_turn_keeps_the_directorys_people_whom_it_names_and_no_others(traffic):
    for person, name in (("lin", "林雅婷"), ("omar", "Omar Haddad"), ("kim", "Kim Soto"), *OTHERWISE_WRITTEN):
        row = {"principal_id": person, "display_name": name, "display_name_lc": name.lower(), "type": "internal"}
        traffic.insert("directory_members", org_id="acme", **row)
    traffic.turn("Remember that Omar's work goes to 雅婷, marchetti, Ирина and エミリー, who will do it.", "Saved.")
    _, (flag,) = traffic.scan()

    named = {"林雅婷", "Omar Haddad", "Ana Silva", "Dee Marchetti", "Ирина Орлова", "エミリー 山田"}
    assert {*find_flag(Path("results"), flag.id)[2].people.values()} == named
