import json

from resources.qm.database import open_database
from resources.qm.fingerprints import read_build, read_prompt


def test_fingerprints_follow_qm_and_not_the_turn(qm_database_url, make_settings):
    def prompt(rules, turn, tools=("cron",)):
        system = (
            f"{rules}\nYou are in scope-{turn}.\n\n## The user's local time\nIt is {turn} o'clock.\n\n"
            f"## Who's in this conversation\n- actor {turn}\n\n## Skills\nNone.\nCurrent working directory: /tmp/{turn}"
        )
        body = {"system": [{"type": "text", "text": system}], "tools": [{"name": name} for name in tools]}
        db.rows("insert into llm_prompt_envelopes values (%s, %s, 0)", [str(turn), json.dumps(body)])
        return read_prompt(db, str(turn), own=[f"scope-{turn}"])

    with open_database(make_settings(QM_DATABASE_URL=qm_database_url)) as db:
        first, reworded, armed = (
            prompt("Be brief.", 1),
            prompt("Be kind.", 2),
            prompt("Be brief.", 3, ("cron", "memory")),
        )

        assert prompt("Be brief.", 4) == first
        assert [name for name, value in first.fingerprints.items() if reworded.fingerprints[name] != value] == [
            "system_prompt"
        ]
        assert [name for name, value in first.fingerprints.items() if armed.fingerprints[name] != value] == ["tools"]
        assert armed.tools == ("cron", "memory")
        for harness, body in {
            "claude": {"system": "Be brief.", "tools": ["Agent"], "allowedTools": ["Agent", "mcp__qm__cron"]},
            "codex": {"threadStart": {"baseInstructions": "Be brief.", "dynamicTools": [{"name": "cron"}]}},
        }.items():
            db.rows("insert into llm_prompt_envelopes values (%s, %s, 0)", [harness, json.dumps(body)])
            assert "cron" in read_prompt(db, harness).tools
        assert (read_prompt(db, "unknown"), read_build(db)) == ((None, {}), None)
