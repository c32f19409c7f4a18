"""What a large campaign's report costs to write, and how soon Chromium shows it."""

import shutil
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.bench import Bench
from benchmarks.copies import describe, multiply
from benchmarks.figure import Figure
from benchmarks.process import require
from qmeval.campaign.records.results import Results
from qmeval.report.files import FILE
from qmeval.report.trials import MOST_TRIALS

_ROUNDS = 5
_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def report(bench: Bench) -> Iterator[Figure]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium is not None, "There is no chromium on PATH.")
    trials, campaign = bench.scaled(10_000, at_least=100), Results(bench.work / "report").campaign("copies")
    multiply(bench.sample, campaign, trials)
    used = bench.qmeval("report", "--results", campaign.results_path)
    path, of = campaign.path / FILE, f"report of {trials:,} trials"
    yield Figure(f"{of}: CPU to write", used.cpu_s, "s", None, f"{describe(bench.sample)}; {used}")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=_FLAGS) as browser:
        rounds = [_open_and_search(browser, path.as_uri(), trials) for _ in range(_ROUNDS)]
    opening_s, opening_cpu_s, search_s = map(median, zip(*rounds, strict=True))
    basis = f"{path.stat().st_size / 1e6:.1f} MB; the median of {_ROUNDS}, each in a new tab, until it is painted"
    yield Figure(f"{of}: time to open", opening_s, "s", 2, basis)
    yield Figure(f"{of}: CPU to open", opening_cpu_s, "s", None, "That of the tab's own process.")
    yield Figure(f"{of}: time of the first search", search_s, "s", None, "It makes the index that later ones use.")
    shutil.rmtree(campaign.results_path)


def _open_and_search(browser: Browser, address: str, trials: int) -> tuple[float, float, float]:
    with browser.new_page() as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_selector("#list li")
        page.evaluate(_PAINTED)
        opened = time.perf_counter()
        used = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        require(page.locator("#grid .mark").count() > 0, "The report drew no grid.")
        require(f"of {min(trials, MOST_TRIALS):,} trials" in page.inner_text("#found"), "The report lacks trials.")
        typed = time.perf_counter()
        page.fill("[name=text]", "reminder")
        page.evaluate(_PAINTED)
        return opened - start, used["ProcessTime"], time.perf_counter() - typed
