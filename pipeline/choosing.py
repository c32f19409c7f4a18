"""Sorts the ids and files that a command was given into those for campaigns, versus runs and scans."""

from collections.abc import Sequence
from pathlib import Path

from qmeval.campaign.records.results import Campaign, Results, originals
from qmeval.errors import InputError
from qmeval.files.document import Document, kind_of
from qmeval.files.yaml_file import read_yaml
from qmeval.scans.scan import Scan, find_scan, names_a_scan, scan_folders
from qmeval.versus.questions.loading import question_files
from qmeval.versus.run import VersusRun, find_versus_run, names_a_versus_run, versus_folders


def choose(
    results: Results, names: Sequence[str], *, every: bool
) -> tuple[list[Campaign], list[VersusRun], list[Scan]]:
    """With no name: `every` one of each kind, or else the latest of each. Raises where there is none at all."""
    if names:
        scanned = [name for name in names if names_a_scan(results.path, name)]
        versus = [name for name in names if name not in scanned and names_a_versus_run(results, name)]
        return (
            [results.find(name) for name in names if name not in (*versus, *scanned)],
            list(dict.fromkeys(find_versus_run(results, name) for name in versus)),
            list(dict.fromkeys(find_scan(results.path, name) for name in scanned)),
        )
    campaigns, runs, scans = results.folders(), versus_folders(results), scan_folders(results.path)
    if not (campaigns or runs or scans):
        results.find()
    if every:
        return campaigns, runs, scans
    return originals(campaigns)[-1:], originals(runs)[-1:], originals(scans)[-1:]


def split_suites(suites: Sequence[str]) -> tuple[list[str], list[Document]]:
    """The `--suite` paths that are for campaigns, and the question files among them all."""
    for_campaigns, questions = [], list[Document]()
    for suite in suites:
        try:
            documents = [read_yaml(path) for path in question_files([Path(suite)])]
        except InputError:
            documents = []  # Reading it as a suite of cases says what is wrong.
        found = [document for document in documents if kind_of(document) == "questions"]
        questions += found
        if not found or any(kind_of(document) == "case" for document in documents):
            for_campaigns.append(suite)
    return for_campaigns, questions
