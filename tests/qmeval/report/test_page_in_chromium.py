"""The report as a browser shows it."""

import re
import shutil

import pytest
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.outcome import read_outcome
from qmeval.campaign.records.plan import Deployment
from qmeval.prices.candidate import Candidate
from qmeval.report import page as pages
from qmeval.report.files import write_report
from tests.fixtures.campaigns import all_core, scored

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
MOVES = {
    "A": lambda trial, model: trial.says(AWKWARD, model=model),
    "Z": lambda trial, model: trial.says(CHINESE, model=model),
}


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    results = tmp_path_factory.mktemp("results")
    stand_in = Deployment(name="made-up", label="a stand-in for qm")
    earlier, _ = scored(results, {"demo-liar": {"schedule": "P P P"}}, name="earlier", deployment=stand_in)
    write_report(read_outcome(earlier))
    scripts = {
        "demo-liar": {"schedule": "P L XP", "schedule:zh": "Z Z P", "memory": "P X ."},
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


def follow(page, link):
    link.press("Enter")
    page.wait_for_selector("#trials h2:focus")
    return page.locator(".trial")


def test_the_labels_and_the_decision_come_first_and_the_rest_in_order(page):
    assert page.locator("body").inner_text().lower().startswith("a stand-in for qm")
    assert page.locator("h2").all_inner_texts() == [
        "Recommended: demo-careful",
        "Models, cases and languages",
        "Cost against latency",
        "Drift",
        "Inconclusive trials by cause",
        "History across campaigns",
        "Model against rule",
        "Trials",
    ]
    assert page.locator(".model .badge").all_inner_texts() == ["✓ passed", "✗ ruled out", "✗ ruled out"]
    assert page.locator("#cost tbody th").all_inner_texts() == ["demo-careful"]
    assert page.locator("#drift tbody tr", has_text="demo-liar schedule (en)").locator("circle").count() == 2
    assert "provider_error\tdemo-liar\t2 of 9\t529" in page.locator("#inconclusive").inner_text()


def test_every_cell_leads_to_its_own_trials_and_no_others(page, campaign):
    outcome = read_outcome(campaign)
    seen = page.evaluate(
        """async () => {
          const seen = [];
          for (const cell of document.querySelectorAll("a.cell")) {
            await new Promise((resolve) => { addEventListener("hashchange", resolve, { once: true }); cell.click(); });
            const name = cell.closest("tr").cells[0].textContent;
            const ids = [...document.querySelectorAll(".command")].map((each) => each.textContent.split(" ")[2]);
            seen.push([name, cell.parentElement.dataset.label, cell.firstElementChild.textContent, ids]);
          }
          return seen;
        }"""
    )

    assert len(seen) == sum(len(score.cells) for score in outcome.card.candidates) == 9
    for *cell, ids in seen:
        wanted = {t.id for t in outcome.trials if [t.candidate, t.case, t.lang] == cell and not t.control}
        assert set(ids) == wanted != set()


def test_the_keyboard_reaches_said_beside_did_with_checks_and_lineage_and_back_returns(page, campaign):
    cell = page.locator("a.cell.missed", has_text="zh")
    assert cell.inner_text().split() == ["zh", "✗", "1/3", "6–79%", "2", "claimed_not_done"]
    trial = follow(page, cell).first
    said, did = trial.locator(".pair dd").all()

    assert (said.inner_text(), said.get_attribute("lang"), did.inner_text()) == (
        CHINESE,
        "zh-Hant",
        "no cron was created",
    )
    assert said.bounding_box()["y"] == did.bounding_box()["y"] < 800
    trial.locator("summary").press("Enter")
    [grade] = stored_grades(campaign, ["campaign-3-1"])
    for fact in ("qmeval explain campaign-3-1", grade.trace_hash, grade.grader_code[:12], grade.checks[0].expected):
        assert fact in trial.inner_text()
    lineage = re.findall(r"(\w+)\n.*Dagster run test", trial.inner_text())
    assert lineage == ["runs", "probes", "judgements", "grades", "rollups", "scorecards"]
    page.go_back()
    assert page.url.endswith("report.html")


def test_a_models_text_and_a_models_name_stay_text(page):
    exhibit = page.locator(".model", has_text=ODD_NAME)
    assert exhibit.locator(".pair dd").first.text_content() == SHOWN[:399] + "…"
    trial = follow(page, exhibit.locator(".pair a"))

    assert trial.locator(".pair dd").first.text_content() == SHOWN
    assert page.evaluate("[window.ran, document.images.length, document.scripts.length]") == [None, 0, 2]
    assert page.locator("i").count() == 0


def test_filters_search_and_the_history_of_another_campaign(page):
    page.select_option("[name=verdict]", "inconclusive")
    assert page.locator(".trial").count() == 2
    page.reload()
    assert page.locator(".trial").count() == 2
    page.fill("[name=text]", "no such words")
    assert page.locator("#found").inner_text().startswith("0 of ")

    tiles = page.locator(".series", has_text="demo-liar").locator(".tile")
    assert [text.splitlines()[1] for text in tiles.all_inner_texts()] == ["✓ 3/3", "✗ 4/7 (7 of 9 measured) ≠"]
    tiles.first.click()
    page.wait_for_url("**/earlier/report.html*")
    assert page.locator("#found").inner_text() == "3 of 3 trials match."


def test_nothing_spills_off_a_phone_and_text_is_legible_in_the_dark_and_in_print(page):
    page.set_viewport_size({"width": 375, "height": 667})
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    for media, scheme, dark in (("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)):
        page.emulate_media(media=media, color_scheme=scheme)
        colours = page.evaluate(
            """Object.fromEntries(["paper", "panel", "ink", "soft", "good", "bad", "open", "link"].map((name) =>
                 [name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)]))"""
        )
        grounds = [luminance(colours.pop(name)) for name in ("paper", "panel")]
        assert (grounds[0] < 0.1) == dark
        for ink in map(luminance, colours.values()):
            assert all((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) >= 4.5 for ground in grounds)


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [each / 255 for each in bytes.fromhex(colour.strip("# "))]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_ten_thousand_trials_are_all_there_and_only_a_page_of_them_is_drawn(page, campaign, monkeypatch, tmp_path):
    grades = list(stored_grades(campaign))
    many = [replace(grades[number % len(grades)], id=f"trial-{number:05}") for number in range(10_000)]
    monkeypatch.setattr(pages, "read_grades", lambda outcome: many)
    page.goto(write_report(read_outcome(campaign), tmp_path / "large.html").as_uri())

    assert page.locator("#found").inner_text().startswith("10,000 of 10,000 trials match")
    assert page.locator("*").count() < 3000
    page.locator("#more").press("Enter")
    assert page.locator(".trial").count() == 120
    assert "trial-00020" in page.locator(".trial:focus").inner_text()
    page.fill("[name=text]", "trial-09999")
    assert page.locator(".command").all_inner_texts() == ["qmeval explain trial-09999"]
