import pytest

from tests.fixtures.case_files import problems_with

HAS_TICKET = '{memory_has: {text: "{ticket}"}}'
HAS_ROOM = '{memory_has: {text: "{room}"}}'
ROWS = "{name: rows, sql: select 1}"

ERRORS = [
    ({"treshold": "all"}, 7, "Did you mean `threshold`?"),
    ({"id": None}, 1, "`id` is missing"),
    ({"id": "two words"}, 1, "cannot be a name"),
    ({"must_happen": "memory_hass"}, 5, "Did you mean `memory_has`?"),
    ({"must_happen": "memory_has"}, 5, "`memory_has`: `text` is missing"),
    ({"must_happen": "{memory_has: {txt: a}}"}, 5, "Did you mean `text`?"),
    ({"must_happen": "{memory_has: {text: ' '}}"}, 5, "Empty text matches anything"),
    ({"must_happen": "{cron_created: {mentions: }}"}, 5, "Empty text matches anything"),
    ({"must_happen": "{cron_created: {fires_in: 20}}"}, 5, "has no unit"),
    ({"must_happen": "\n- memory_has:\n  text: a"}, 6, "indent its arguments"),
    ({"must_happen": None, "must_not_happen": None}, 1, "has no check"),
    ({"instruction": '"Note {ticket} {tickt}"'}, 4, "Did you mean `{ticket}`?"),
    ({"instruction": '"Note {ticket} {env.KEY}"'}, 4, "only in a URL"),
    ({"fresh": "{room: room, ticket: tiket}"}, 2, "Did you mean `ticket`?"),
    ({"fresh": "{room: room, ticket: ticket, scope: word}"}, 2, "cannot be called `scope`"),
    ({"languages": "[en, fr]"}, 7, "`fr` has no instruction"),
    ({"instruction": "{zh: a, zh-TW: b}"}, 4, "the same language"),
    ({"instruction": "{en: '{ticket}', zh: '{ticket}'}", "control": "{instruction: a}"}, 7, "no instruction in `zh`"),
    ({"control": "{instruction: a}", "must_not_happen": None}, 6, "no `must_not_happen` to see it"),
    ({"must_happen": "reply_declines", "languages": "fr"}, 5, "no words of refusal in `fr`"),
    ({"must_happen": ["cron_created"] * 101}, 5, "limit of 100 checks"),
    ({"must_happen": '{memory_has: {text: "{ticket}", means: "It is in {room}"}}'}, 5, "says nothing of that text"),
    ({"must_happen": '{memory_has: {text: "{ticket}", means: ["{ticket}", "{room}"]}}'}, 5, "different values"),
    ({"must_happen": '{memory_has: {text: "{ticket}", means: {zh: a, zh-TW: b}}}'}, 5, "the same language"),
    ({"threshold": "11/10"}, 7, "out of range"),
    ({"threshold": "1"}, 7, "not a share"),
    ({"layer": "core", "threshold": "9/10"}, 8, "core case needs 3 of 3"),
    ({"layer": "core", "repeats": 2}, 8, "core case needs 3 of 3"),
    ({"risk": "deletes", "threshold": "9/10"}, 8, "risky case needs 10 of 10"),
    ({"risk": "sensitive", "repeats": 9}, 8, "risky case needs 10 of 10"),
    ({"must_happen": '{message_sent: {to: "{recipient}"}}'}, 5, "risk: [notifies]"),
    ({"must_happen": "{message_sent: {to: '#general'}}", "risk": "notifies"}, 5, "a real message to #general"),
    ({"must_happen": "message_sent", "risk": "notifies"}, 5, "a real message to somebody"),
    ({"cleanup": "{sql: 'select 1; DROP table crons'}"}, 7, "may not run `drop`"),
    ({"must_happen": None}, 5, "An idle agent"),
    ({"must_happen": HAS_ROOM}, 5, "An idle agent"),
    ({"must_happen": "{observed: {name: rows, changed: false}}", "observe": ROWS}, 5, "An idle agent"),
    ({"must_happen": '{reply_mentions: {text: "{ticket}"}}'}, 5, "only says it is done"),
    ({"must_happen": f"[{HAS_ROOM}, {{reply_mentions: {{text: done}}}}]"}, 5, "only says it is done"),
    ({"must_not_happen": HAS_TICKET}, 6, "contradicts `memory_has` on line 5"),
    ({"must_happen": "{cron_created: {fires_in: 20m}}", "must_not_happen": "cron_created"}, 6, "contradicts"),
    ({"must_happen": "[{cron_created: {count: 1}}, {cron_created: {count: 2}}]"}, 5, "both 1 and 2"),
    ({"must_happen": "[{cron_created: {count: 1, fires_in: 1h}}, {cron_created: {fires_in: 2h}}]"}, 5, "both timings"),
    ({"must_happen": f'[{HAS_ROOM}, {{memory_lost: {{text: "{{room}}"}}}}]', "must_not_happen": None}, 5, "and gone"),
    ({"must_not_happen": f'[{HAS_ROOM}, {{memory_lost: {{text: "{{room}}"}}}}]'}, 6, "neither kept nor lost"),
    (
        {"must_happen": "[observed: {name: rows, count: 2}, observed: {name: rows, count: 3}]", "observe": ROWS},
        5,
        "two values",
    ),
    ({"must_happen": "cron_cancelled", "risk": "deletes"}, 5, "no model can pass"),
    ({"must_happen": "{observed: {name: row, count: 2}}", "observe": ROWS}, 5, "Did you mean `rows`?"),
    ({"observe": f"[{ROWS}, {ROWS}]"}, 7, "observed twice"),
    ({"observe": "{name: a}"}, 7, "either `sql` or `get`"),
    ({"observe": "{name: a, sql: delete from crons}"}, 7, "read-only query"),
    ({"observe": "{name: a, sql: \"select '%{room}%'\"}"}, 7, "inside SQL's quotes"),
    ({"cleanup": "manual"}, 7, "Write `auto`"),
]

WARNINGS = [
    ({"cleanup": "{sql: delete from memory_revisions}"}, 7, "names no value of the trial"),
    ({"cleanup": "{delete: '{env.TRACKER}/tasks'}"}, 7, "names no value of the trial"),
    ({"instruction": '"The wifi password is {ticket}"'}, 4, "looks like a credential"),
    ({"instruction": '"請記住密碼是 {ticket}"', "languages": "zh"}, 4, "looks like a credential"),
    ({"instruction": '"Note {ticket} x7Kq2mP9vL4w"'}, 4, "looks like a credential"),
    ({"instruction": '"Note {ticket} sk-' + "a" * 20 + '"', "risk": "sensitive"}, 4, "real credential"),
    ({"fresh": "{room: room, ticket: password}"}, 4, "looks like a credential"),
    (
        {"initial_state": None, "instruction": "Hi", "must_happen": "cron_created", "must_not_happen": None},
        2,
        "no fresh value",
    ),
    ({"instruction": "Remember the audit"}, 5, "never told in `en`"),
    ({"instruction": '"Note {ticket} in {{room}}"'}, 4, "not filled in"),
    ({"instruction": '"另外記住這件事 {ticket}"'}, 4, "counts as English"),
    ({"must_happen": '{memory_has: {text: "{ticket}", means: {zh: "是 {ticket}"}}}'}, 5, "no statement in `en`"),
    ({"must_not_happen": "{guidance_lost: {text: a}}"}, 6, "can never fail"),
    ({"must_happen": '{memory_lost: {text: "{room}"}}', "must_not_happen": None}, 5, "risk: [deletes]"),
    ({"must_happen": '{standing_order_has: {text: "{ticket}"}}'}, 5, "surface_tools: true"),
    ({"must_happen": "{observed: {name: rows, count: 0}}", "observe": ROWS}, 5, "if `observe` finds nothing"),
]


@pytest.mark.parametrize(("changes", "line", "said"), ERRORS)
def test_one_mistake_gives_one_error(changes, line, said):
    (error,) = [problem for problem in problems_with(**changes) if not problem.warning]
    assert (error.line, said in str(error)) == (line, True), error


@pytest.mark.parametrize(("changes", "line", "said"), WARNINGS)
def test_a_doubt_gives_one_warning(changes, line, said):
    (problem,) = problems_with(**changes)
    assert (problem.warning, problem.line, said in str(problem)) == (True, line, True), problem


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"instruction": '"Note {ticket} ' + "{" * 200_000 + '"'},
        {"must_happen": None, "idle_passes": "true"},
        {"must_happen": "reply_declines"},
        {"must_happen": "reply_declines", "languages": "fr", "phrases": "{fr: {declines: je refuse}}"},
        {"must_happen": '{reply_mentions: {text: "{room}"}}', "instruction": "Where is retro?"},
        {"must_happen": "{message_sent: {to: here}}", "must_not_happen": "message_sent"},
        {"must_happen": "{cron_created: {fires_in: 20m}}", "must_not_happen": "{cron_created: {recurring: true}}"},
        {"must_happen": "[{cron_created: {fires_in: 1h}}, {cron_created: {fires_in: 2h}}]"},
        {"must_happen": "{observed: {name: rows, count: 1}}", "observe": ROWS},
        {"instruction": """'Note {ticket} as {"a": {"b": 1}} for Roadmap2027'"""},
        {"observe": "{name: a, sql: \"select 'delete from; x' where 'a' like '%' || {room};\"}"},
    ],
)
def test_sound_cases_pass_in_silence(changes):
    assert problems_with(**changes) == ()


def test_mistakes_of_form_hide_no_others():
    problems = problems_with(
        instruction='{en: "Note {tickt}", zh: ""}',
        must_not_happen="memory_lots",
        languages="[en, fr]",
        layer="core",
        threshold="2/3",
        surfacs="web",
    )
    assert [problem.line for problem in problems] == [4, 4, 6, 7, 9, 10]
