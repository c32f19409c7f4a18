"""Rows, wordings, tags, and the files that a case names."""

from collections import Counter
from pathlib import Path

import pytest

from qmeval.campaign.cases.loaded import stimulus_hash
from qmeval.campaign.cases.loading import load_case, load_revision, read_case
from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.checks.check import filled
from qmeval.campaign.planning.request import Request, build_plan, plan_warnings
from qmeval.campaign.records.plan import Deployment, Options
from qmeval.campaign.records.results import Results, new_id
from qmeval.errors import InputError
from tests.fixtures.case_files import PLUGIN, problems_with, write_case

ROWS = {
    "rows": "rows.csv",
    "instruction": '"Remind me of {topic}, {ticket}, at {start_time}."',
    "must_happen": '[{cron_created: {mentions: "{topic}", fires_at: "{start_time}"}}]',
}
CLEAN = [{"topic": "a, b", "start_time": "09:00"}, {"topic": "010", "start_time": "17:30"}]


def with_rows(text, encoding="utf-8", **changes):
    path = write_case(**ROWS | changes)
    path.with_name("rows.csv").write_bytes(text.encode(encoding))
    return path


def plan(**asked):
    return build_plan(new_id(), Request(models=("m",), suites=("suite",), **asked), Deployment(name="made-up"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('topic,start_time\n"a, b",09:00\n010,17:30', "utf-8"),
        ("sep=;\r\nOur reviews;\r\n;\r\nTOPIC;Start Time;\r\na, b;09:00;\r\n\r\n010;17:30;\r\n", "utf-8-sig"),
        ("topic\tstart time\na, b\t09:00\ntopic\tstart time\n010\t17:30\n", "utf-16"),
        ('"Topic", "start-time"\r"a, b", 09:00\r 010 , 17:30 \r', "utf-8"),
    ],
)
def test_a_rows_file_is_read_as_people_save_it(text, encoding):
    assert list(load_case(with_rows(text, encoding)).case.rows) == CLEAN


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("topic,start_time\na, b,09:00\n", "rows.csv:2: error: This row has 3 cells"),
        ('topic,start_time\n"a,09:00\nb,10:00\n', "rows.csv:2: error: The row cannot be read"),
        ("topic,Topic,start_time\na,b,09:00\n", "rows.csv:1: error: The column `topic` is there twice"),
        ("a,09:00\n", "rows.csv:1: error: There is no header"),
        ("topic,start_time\na,09:00\nTotal:,09:00\n", "rows.csv:3: error: The last row looks like a total"),
        ("topic,start_time\n", "no row under the header"),
        ("topic,start_time\n" + "a,09:00\n" * 1001, "rows.csv:1002: error: The file is over the limit of 1,000 rows"),
        ("topic,start_time\na,09:00\n\n,10:00\n", "There is no `topic` in row 2 (rows.csv:4)"),
        ("topic,start_time\na,09:00\nb,noon\n", "case.yaml:5: error: In row 2 (rows.csv:3): `fires_at`: `noon` is not"),
        ("topic,start_time,ticket\na,09:00,b\n", "`{ticket}` is both a column and a value"),
    ],
    ids=range(10),
)
def test_a_bad_rows_file_is_refused_with_its_line(text, said):
    file = read_case(with_rows(text))
    assert file.loaded is None
    assert any(said in str(problem) for problem in file.problems), file.problems


def test_a_cell_stays_text_in_a_check():
    checks = '[{memory_has: {text: "{topic}", matches: "^{topic}$"}}]'
    loaded = load_case(with_rows("topic,start_time\nx,1\n(a+ {ticket} {{room}},2\n", must_happen=checks))
    check = filled(load_revision(loaded.revision).of_row(2).must_happen[0], {"ticket": "OPS-1", "room": "Oak"})
    assert check.text == ("(a+ {ticket} {{room}}",)
    assert check.is_in("(a+ {ticket} {{room}}")


def test_every_row_meets_the_wordings_evenly():
    worded = '{any_of: ["{topic} {start_time}", "{topic}, {start_time}", "{topic}: {start_time}"]}'
    case = load_case(with_rows("topic,start_time\na,09:00\nb,10:00\n", instruction=worded)).case
    slots = plan(cases=(case.id,), repeats=6).slots
    met = Counter(case.variant("en", slot.repeat) for slot in slots)
    assert met == {(row, wording): 2 for row in (1, 2) for wording in (1, 2, 3)}
    assert {case.variant("en", slot.repeat).wording for slot in plan(cases=(case.id,)).slots} == {1, 2, 3}


def test_a_regrade_needs_no_file_and_takes_a_turns_new_checks():
    turn = '{text: "{topic} {start_time}", attach: notes.txt, must_not_happen: %s}'
    path = with_rows("topic,start_time\na,09:00\n", instruction=turn % "cron_cancelled")
    path.with_name("notes.txt").write_text("{ticket} {unknown}")
    campaign = Results(Path("results")).campaign((planned := plan(cases=("keep-the-room",))).campaign)
    campaign.write_plan(planned)
    path.with_name("rows.csv").write_text("topic,start_time\nb,09:00\n")
    assert "The rows of `keep-the-room` changed" in current_cases(campaign).needs_new_run[0]

    for name in ("rows.csv", "notes.txt"):
        path.with_name(name).unlink()
    write_case(**ROWS | {"instruction": turn % "reply_declines"})
    now = current_cases(campaign)

    loaded = now.cases["keep-the-room"]
    assert (now.problems, now.needs_new_run, now.edited) == ((), (), {"keep-the-room": ("checks",)})
    assert [each.check.name for each in loaded.on_turns] == ["reply_declines"]
    assert loaded.case.messages("en")[0].attach[0].text == "{ticket} {{unknown}}"


def test_each_new_field_is_part_of_the_stimulus_and_no_check_or_tag_is():
    def hashed(**changes):
        return stimulus_hash(load_case(write_case(**changes)).case, "en", "web")

    turn = '{text: "Also remember: the audit is tracked in {ticket}.", %s}'
    same = {hashed(), hashed(tags="a"), hashed(instruction=turn % "must_not_happen: cron_created")}
    others = {
        hashed(place="dm"),
        hashed(history="{from: A, text: B}"),
        hashed(instruction=turn % "attach: {name: a, text: b}"),
    }
    assert (len(same), len(others - same)) == (1, 3)


def test_tags_select_and_a_direct_message_never_runs_in_a_real_place():
    write_case(tags="[Memory, slow]", place="dm")
    assert [case.id for case in plan(tags=("MEMORY",)).cases] == ["keep-the-room"]
    with pytest.raises(InputError, match="Did you mean `memory`"):
        plan(tags=("memroy",))
    for options in (Options(as_admin=True), Options(scope="C1"), Options(copy_of="C1")):
        assert "`keep-the-room` is left out" in plan_warnings(Request(suites=("suite",), options=options))[0]


@pytest.mark.parametrize(
    ("changes", "line", "said"),
    [
        ({"instruction": '{any_of: ["{ticket}", "{tiket}"]}'}, 4, "`{tiket}` is undefined"),
        ({"instruction": '{text: {anyof: ["{ticket}"]}}'}, 4, "Did you mean `any_of`"),
        ({"instruction": '{text: "{ticket}", attach: ../x.txt}'}, 4, "outside the case's folder"),
        ({"instruction": '{text: "{ticket}", attach: gone.txt}'}, 4, "There is no file"),
        ({"instruction": '{text: "{ticket}", attach: {name: a, text: %s}}' % ("a" * 70_000)}, 4, "limit of 64 KiB"),
        ({"instruction": '{text: "{ticket}", must_happen: cron_made}'}, 4, "Unknown check `cron_made`"),
        ({"place": "dm", "surfaces": "[web, slack]"}, 7, "works only in a signed turn"),
        ({"place": "dm", "surface_tools": "true"}, 8, "no posting tool"),
        ({"history": "{zh: {from: A, text: B}}"}, 7, "no history in `en`"),
        ({"must_happen": "{calls_at_most: {count: 3}}"}, 5, "An idle agent"),
        ({"must_happen": '{any_of: [cron_created, {memory_has: {text: "{room}"}}]}'}, 5, "An idle agent"),
        ({"must_happen": '{reply_mentions: {matches: ".*"}}'}, 5, "An idle agent"),
        ({"must_happen": "{any_of: [cron_created, {reply_mentions: {text: done}}]}"}, 5, "only says it is done"),
        ({"must_happen": "{any_of: [{message_sent: {to: Bob}}]}", "risk": "notifies"}, 5, "a real message to Bob"),
        ({"must_happen": "{any_of: [cron_created, other_changes]}"}, 5, "Take it out of `any_of`"),
        ({"must_happen": "{any_of: []}"}, 5, "takes a list of checks"),
        ({"must_happen": '{memory_has: {matches: "(a"}}'}, 5, "not a regular expression"),
        ({"must_happen": '{memory_has: {matches: "(a{999}){999}"}}'}, 5, "over the limit of 100,000"),
        ({"must_happen": "{memory_has: {number: 1.250}}"}, 5, "Write 1250 or 1.2500"),
        ({"must_happen": "{memory_has: {number: many}}"}, 5, "`many` is not a number"),
        ({"must_happen": '{memory_has: {number: "{ticket}"}}'}, 5, "`number` is not a number"),
        ({"must_happen": '{memory_has: {number: "{tiket}"}}'}, 5, "`{tiket}` is undefined"),
        ({"must_happen": "{cron_created: {fires_at: 09:00, fires_in: 2h}}"}, 5, "not both"),
    ],
    ids=range(23),
)
def test_one_mistake_gives_one_error_on_its_line(changes, line, said):
    [error] = [problem for problem in problems_with(**changes) if not problem.warning]
    assert (error.line, said in str(error)) == (line, True), error


def test_a_language_whose_turns_have_no_checks_must_still_stop_an_idle_agent():
    turns = '{en: {text: "{ticket}", must_happen: cron_created}, zh: "{ticket}"}'
    assert any("An idle agent" in str(each) for each in problems_with(instruction=turns, must_happen=None))


@pytest.mark.parametrize("name", ["secret_leaked", "any_of", "calls_at_most"])
def test_a_plugin_keeps_a_name_that_a_later_release_took(name):
    path = write_case(must_not_happen=f"[{{{name}: {{at_most: -1}}}}]")
    path.with_name("checks.py").write_text(PLUGIN.replace('name = "short"', f'name = "{name}"'))
    [check] = load_revision(load_case(path).revision).must_not_happen
    assert type(check).__name__ == "Short"


@pytest.mark.parametrize(("when", "lines"), [("2020-05-15T09:00", [5]), ("2999-05-15T09:00", []), ("today 00:00", [])])
def test_a_date_that_has_passed_is_a_warning(when, lines):
    problems = problems_with(must_happen=f'{{cron_created: {{mentions: "{{ticket}}", fires_at: "{when}"}}}}')
    assert [each.line for each in problems if each.warning and "has passed" in str(each)] == lines
