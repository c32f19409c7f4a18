from pathlib import Path

from tests.fixtures.case_files import write_case

PACKAGE = Path(__file__).parents[3] / "qmeval"


def test_every_shipped_file_is_valid_as_its_own_kind(qmeval):
    ran = qmeval("validate", "customer", PACKAGE / "prices", PACKAGE / "versus", "--json")
    assert (ran.code, ran.json["valid"], ran.json["problems"]) == (0, True, [])
    assert {file["kind"] for file in ran.json["files"]} == {"case", "prices", "questions"}


def test_the_problems_of_all_files_come_at_once(qmeval):
    write_case("a.yaml")
    write_case("b.yaml")
    Path("candidates.yaml").write_text("candidats: [a]")
    Path("mine.yaml").write_text("prices:\n  - {model: a, input: cheap, output: 1}")
    ran = qmeval("validate", ".", "a.yaml", "missing.yaml", "--json")
    assert (ran.code, ran.json["valid"]) == (2, False)
    assert [(problem["file"], problem["line"]) for problem in ran.json["problems"]] == [
        ("b.yaml", 1),
        ("candidates.yaml", 1),
        ("mine.yaml", 2),
        ("missing.yaml", None),
    ]
    assert ran.json["problems"][0]["message"] == "Duplicate id `keep-the-room`: it is also a.yaml:1."


def test_warnings_alone_exit_zero(qmeval):
    write_case(id="schedule")
    Path(".env").write_text("export ORG_ID='acme'  # ours\n")
    ran = qmeval("validate", "suite", ".env")
    assert (ran.code, ran.out.splitlines()[-1]) == (0, "2 files: 0 errors, 1 warning.")
    assert "it is also a core case" in ran.out


def test_naming_nothing_to_check_is_an_error(qmeval):
    assert qmeval("validate").code == qmeval("validate", ".").code == 2
