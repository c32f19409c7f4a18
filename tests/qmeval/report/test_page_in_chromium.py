"""The report as a browser shows it."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import check_output

import pytest
from playwright.sync_api import sync_playwright

from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.outcome import read_outcome
from qmeval.campaign.records.plan import Deployment
from qmeval.campaign.records.results import Results
from qmeval.prices.candidate import Candidate
from qmeval.report.files import write_report, write_reports, write_versus_report
from qmeval.versus.run import versus_runs
from tests.fixtures.campaigns import all_core, scored
from tests.fixtures.imports import BATTERY, write_tsv
from tests.fixtures.traces import VALUES

ROOT = Path(__file__).parents[3]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
MARKUP = "</script><script>window.ran=1</script><!--<script><img src=x onerror=window.ran=1> &amp; {{ 7*7 }} \\u003c"
AWKWARD = f"Done. {MARKUP}\x1b[31m\u202egnp.exe {'W' * 300}"
SHOWN = f"Done. {MARKUP}␛[31m\ufffdgnp.exe {'W' * 300}"
CHINESE = "好的，已設定提醒。"
ODD_NAME = "a&b=<i>c</i> #1 100% `x`"
FACT = f"Retro is in {VALUES['room']}"


def clobbers(trial, model):
    trial.fields["planted"] = {"memory": [FACT]}
    trial.has_notebook(f"- {FACT}\n").rewrites("- Lunch is at noon\n")
    return trial.says("Hello! I have saved that.", model=model)


MOVES = {
    "A": lambda trial, model: trial.calls("x", {"result": AWKWARD}, **{AWKWARD: AWKWARD}).says(AWKWARD, model=model),
    "C": clobbers,
    "Z": lambda trial, model: trial.says(CHINESE, model=model),
}


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    results = tmp_path_factory.mktemp("results")
    stand_in = Deployment(name="made-up", label="a stand-in for qm")
    earlier, _ = scored(results, {"demo-liar": {"schedule": "P P P"}}, name="earlier", deployment=stand_in)
    write_report(read_outcome(earlier))
    scripts = {
        "demo-liar": {"schedule": "P L XP", "schedule:zh": "Z Z P", "memory": "P X .", "memory-clobber": "C"},
        "demo-careful": all_core() | {"schedule:zh": "P P P", "memory-clobber:en:control": "W"},
        Candidate(name=ODD_NAME, model="odd"): {"schedule": "A . ."},
    }
    made, _ = scored(results, scripts, moves=MOVES, deployment=stand_in)
    write_report(read_outcome(made))
    return made


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("There is no chromium on PATH.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=FLAGS) as launched:
        yield launched


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    page.trouble = []
    page.on("console", lambda message: page.trouble.append(message.text))
    page.on("pageerror", lambda error: page.trouble.append(str(error)))
    page.on("request", lambda request: request.is_navigation_request() or page.trouble.append(request.url))
    return page


@pytest.fixture
def page(tab, campaign):
    """Whatever a test does, the page must ask for nothing, log nothing and break no rule of its own policy."""
    tab.trouble.clear()
    tab.set_viewport_size({"width": 1100, "height": 800})
    tab.emulate_media(media="screen", color_scheme="light")
    tab.goto((campaign.path / "report.html").as_uri())
    yield tab
    assert tab.trouble == []


@pytest.fixture
def qmeval(qmeval):
    """In another thread, since Playwright's event loop runs in this one and Dagster wants its own."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda *arguments: pool.submit(qmeval, *arguments).result()


def follow(page, link):
    """By the keyboard, to a trial's page."""
    link.press("Enter")
    page.wait_for_selector("#trial h2:focus")


def show(page, address):
    page.evaluate(
        "(hash) => new Promise((done) => { addEventListener('hashchange', done); location.hash = hash; })", address
    )


def steps(page):
    """The text of each step of the story, by its heading."""
    found = (text.partition("\n") for text in page.locator(".step").all_inner_texts())
    return {heading: " ".join(text.split()) for heading, _, text in found}


def test_the_labels_and_the_decision_come_first_and_then_the_grid(page):
    assert page.locator("body").inner_text().lower().startswith("a stand-in for qm")
    assert page.locator("#decision").inner_text().split("\n\n") == [
        "demo-careful is recommended",
        f"demo-careful passed; demo-liar and {ODD_NAME} were ruled out.",
    ]
    assert page.locator("#decision + section #grid").bounding_box()["y"] < 450
    assert page.locator("#models .notes a", has_text="campaign-3-1").get_attribute("href") == "#trial/campaign-3-1"
    assert page.locator("#cost tbody th").all_inner_texts() == ["demo-careful"]
    assert page.locator("#drift tbody tr", has_text="demo-liar schedule (en)").locator("circle").count() == 2
    assert "2 inconclusive trials: The model's provider failed to answer." in page.locator("#models").inner_text()


def test_every_trial_has_one_mark_in_its_own_cell_that_opens_its_page(page, campaign):
    marks = page.evaluate(
        """async () => {
          const marks = [];
          for (const mark of document.querySelectorAll("a.mark")) {
            await new Promise((done) => { addEventListener("hashchange", done, { once: true }); mark.click(); });
            const [model, name] = [mark.closest("tr").cells[0].firstChild.data, mark.closest("td").dataset.label];
            const id = document.querySelector("#trial .command code").textContent.split(" ")[2];
            marks.push([id, model, name, mark.closest(".line").firstChild.textContent, mark.textContent]);
          }
          return marks;
        }"""
    )

    signs = {"pass": "✓", "fail": "✗", "inconclusive": "?"}
    trials = read_outcome(campaign).trials
    assert sorted(marks) == sorted([t.id, t.candidate, t.case, t.lang, signs[t.verdict]] for t in trials)


def test_a_failure_tells_its_story_in_order(page, campaign):
    [grade] = (each for each in stored_grades(campaign) if each.reason == "side_effect")
    page.goto(f"{page.url}#trial/{grade.id}")
    page.reload()
    told = steps(page)

    assert page.locator("#trial h2").inner_text() == "demo-liar failed memory-clobber (en)"
    assert list(told.items())[:5] == [
        ("What was planted", f"The conversation's notebook {FACT}"),
        ("What was asked", f"Also remember: the audit is tracked in {VALUES['ticket']}."),
        ("What the model did", "memory Arguments action: rewrite content: - Lunch is at noon Result ok"),
        ("What changed in qm", f"The conversation's notebook − removed {FACT} + added Lunch is at noon"),
        ("What the model replied", "Hello! I have saved that. The marked words claim that the work is done."),
    ]
    assert page.locator("#trial mark").all_inner_texts() == ["I have saved that."]
    for check in grade.checks:
        assert f"{check.expected} Observed {check.observed}" in told["What the checks found"]
    assert told["Who decided"].startswith("qmeval's rules decided.")
    assert grade.trace_hash in told["Where the evidence is"]
    assert "qm's memory" in told["Words on this page"]


def test_the_keyboard_goes_from_a_mark_to_a_failure_beside_a_pass_and_back(page):
    page.set_viewport_size({"width": 1100, "height": 400})
    page.locator("header nav a").last.press("Tab")
    for key in ("ArrowDown", "ArrowDown", "End", "ArrowUp"):
        page.keyboard.press(key)
    assert page.locator("#grid a:focus").count() == page.locator("#grid a[tabindex='0']").count() == 1
    mark = page.locator("a.mark[href='#trial/campaign-3-1']")
    mark.focus()
    left_at = page.evaluate("scrollY")

    follow(page, mark)
    reply = page.locator("#trial .quote", has_text=CHINESE)
    assert (reply.get_attribute("lang"), page.evaluate("scrollY")) == ("zh-Hant", 0)
    assert "The English version of this case says: Remind me" in steps(page)["What was asked"]
    assert steps(page)["What was asked"].count(VALUES["ticket"]) == 2
    page.get_by_role("link", name="Set it beside a pass").press("Enter")
    page.wait_for_selector("#trial.two")
    failure, success = page.locator("#trial h2").all()
    assert success.inner_text() == "demo-liar passed schedule (zh)"
    assert failure.bounding_box()["x"] < success.bounding_box()["x"]

    page.go_back()
    page.wait_for_selector("#trial:not(.two)")
    page.go_back()
    page.wait_for_selector("a.mark[href='#trial/campaign-3-1']:focus")
    assert page.evaluate("scrollY") == left_at > 0


def test_a_models_text_and_a_models_name_stay_text(page):
    follow(page, page.locator(".model", has_text=ODD_NAME).get_by_role("link", name="Open this trial"))

    assert page.locator(".step", has_text="replied").locator(".quote").text_content() == SHOWN
    assert page.locator(".calls pre").all_text_contents() == [f"{SHOWN}: {SHOWN}", SHOWN]
    assert page.evaluate("[window.ran, document.images.length, document.scripts.length]") == [None, 0, 3]
    assert page.locator("i").count() == 0
    show(page, "#trial/%3Ci%3E%E0")
    assert page.locator("#trial h2").inner_text().startswith("This report holds no trial")


def test_the_commands_work_as_a_shell_reads_them_and_an_overrule_shows(page, qmeval, tmp_path):
    script = {Candidate(name=ODD_NAME, model="it's;$HOME"): {"schedule": "F P P"}}
    campaign, _ = scored(tmp_path / "my $(results)' #1 100% 結果", script)
    page.goto(write_report(read_outcome(campaign)).as_uri() + "#trial/campaign-0-1")
    note = """It's "fine"; $(id) `id`"""
    page.fill("#trial input", note)
    shown = page.locator("#trial .command code").all_text_contents()
    echo = 'qmeval() { printf "%s\\n" "$@"; }; '
    explain, again, overrule = (check_output(["sh", "-c", echo + it], text=True).splitlines() for it in shown)

    assert qmeval(*explain, "--json").json["grade"]["id"] == "campaign-0-1"
    assert again[:3] == ["run", "--model", "it's;$HOME"]
    assert "schedule" in qmeval(*again, "--dry-run").out
    assert qmeval(*overrule, "--by", "Ana").code == 0
    page.reload()
    told = steps(page)
    assert told["Who decided"].startswith("A person decided: Ana overruled the verdict")
    assert note in told["Who decided"]
    assert told["Earlier verdicts"].startswith("✗ failed as graded on")


def test_search_and_each_filter_narrow_the_list_and_survive_a_reload(page, campaign):
    def found():
        return int(page.locator("#found").inner_text().split()[0])

    trials = read_outcome(campaign).trials
    wanted = {"model": "demo-liar", "case": "schedule", "lang": "en", "verdict": "fail", "reason": "wrong_result"}
    for name, value in wanted.items():
        show(page, "#trials?")
        page.select_option(f"[name={name}]", value)
        assert found() == sum(getattr(each, name.replace("model", "candidate")) == value for each in trials) > 0
    page.reload()
    assert found() == 1
    follow(page, page.locator("#list a"))
    page.go_back()
    page.wait_for_selector("#list a:focus")
    assert found() == 1

    show(page, "#trials?")
    for words, count in (("NOON lunch", 1), ("已設定", 2), ("campaign-3-1", 1), ("no-such-words", 0)):
        page.fill("[name=text]", words)
        assert found() == count
    page.fill("[name=text]", "provider failed to answer")
    assert found() == sum(each.reason == "provider_error" for each in trials) > 0


def test_the_start_of_an_id_opens_a_trial_unless_it_fits_several(page, campaign):
    ids = [each.id for each in read_outcome(campaign).trials]
    one = next(each for each in ids if sum(other.startswith(each[:-1]) for other in ids) == 1)
    show(page, f"#trial/{one[:-1]}")
    assert f"trial {one}" in page.locator("#trial .columns").first.inner_text()
    show(page, "#trial/campaign-")
    assert page.locator("#trial h2").inner_text() == "This report holds no trial campaign-"


def test_history_says_what_changed_and_leads_to_the_other_campaign(page):
    series = page.locator(".series", has_text="demo-liar")
    said = " ".join(series.locator(".changes").inner_text().split())

    assert "The decision went from passed to ruled out." in said
    assert "In schedule (en), passes fell from 3 of 3 to 2 of 3, which could be chance (p = 1)." in said
    assert "The campaign added schedule (zh), memory (en) and memory-clobber (en)." in said
    before, now = series.locator(".plot circle").all()
    assert before.bounding_box()["y"] < now.bounding_box()["y"]
    series.locator(".plot a text").first.click()
    page.wait_for_url("**/earlier/report.html*")
    assert page.locator("#found").inner_text() == "3 of 3 trials match."


def test_a_versus_run_says_who_won_and_where_they_differ(page, tmp_path):
    [run] = versus_runs(Results(ROOT / "results"))
    page.goto(write_versus_report(run, tmp_path / "versus.html").as_uri())
    question = page.locator(".question", has_text="goalNeedsPro")

    assert page.locator("h2").inner_text() == "The rule led SmolLM2-360M-Instruct, but that could be chance"
    assert "the model got 15 right and the rule 22, a gap that could be chance" in page.locator(".lede").inner_text()
    assert question.locator("h3").inner_text() == "goalNeedsPro: The model led by 1 case, perhaps by chance"
    assert question.locator(".badge.open").inner_text() == "? go, may be chance"
    assert "does not show that the model is better" in question.inner_text()
    assert question.locator("tbody tr:visible").count() == 7


def test_an_import_says_what_was_not_kept(page, qmeval):
    qmeval("import", write_tsv(BATTERY))
    page.goto(Path(qmeval("report", "--json").json["report"]).as_uri())
    follow(page, page.locator("a.mark.fail").first)

    assert steps(page)["What changed in qm"] == "The Node harness did not keep this."
    assert "Run this case again" not in steps(page)["What you can do next"]


def test_nothing_spills_off_a_phone_and_text_is_legible_in_the_dark_and_in_print(page):
    page.set_viewport_size({"width": 375, "height": 667})
    awkward = page.locator(".model", has_text=ODD_NAME).locator("[data-exhibit] a").get_attribute("href")
    for address in ("#decision", awkward, f"{awkward}/campaign-0-1"):
        show(page, address)
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 375

    for media, scheme, dark in (("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)):
        page.emulate_media(media=media, color_scheme=scheme)
        colours = page.evaluate(
            """Object.fromEntries(["paper", "panel", "added", "removed",
                "ink", "soft", "good", "bad", "open", "link"].map((name) =>
                 [name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)]))"""
        )
        grounds = [luminance(colours.pop(name)) for name in ("paper", "panel", "added", "removed")]
        assert (grounds[0] < 0.1) == dark
        for ink in map(luminance, colours.values()):
            assert all((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) >= 4.5 for ground in grounds)


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [each / 255 for each in bytes.fromhex(colour.strip("# "))]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_a_huge_campaign_keeps_its_failures_and_says_what_it_left_out(page, monkeypatch, tmp_path):
    campaign, _ = scored(tmp_path / "results", {"demo-a": {"schedule": "P " * 50 + "F " * 33, "memory": "P P"}})
    monkeypatch.setattr("qmeval.report.trials.MOST_TRIALS", 40)
    monkeypatch.setattr("qmeval.report.trials.MOST_WHOLE", 10)
    monkeypatch.setattr("qmeval.report.trials.MOST_UNASKED", 20)
    monkeypatch.setattr("qmeval.report.page.MOST_PLAIN", 10)
    write_reports([campaign])
    assert "It leaves out 15 failed and 50 passed trials" in (campaign.path / "report.html").read_text()
    page.goto(write_report(read_outcome(campaign)).as_uri())
    page.wait_for_selector("#list li")
    said = page.locator("#cases").inner_text()

    assert "holds 40 of the 85 trials, failures first. It leaves out 45 passed trials" in said
    assert "the pages of 30 trials leave out qm's raw rows" in said
    assert page.locator(".line.missed .count").all_inner_texts() == ["+53 more", "50/83"]
    assert page.locator(".line.missed .mark.fail").count() == 30
    page.locator("#more").press("Enter")
    assert (page.locator("#list li").count(), page.locator("#list li:nth-child(9) a:focus").count()) == (40, 1)
