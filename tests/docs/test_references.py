"""What the manual points to exists, it leaves out no command, and the help leaves out no flag."""

import re

import pytest

from tests.fixtures.manual import PAGES, ROOT, anchors, code_spans, commands, flags, links, page_name

COMMANDS_PAGE = ROOT / "docs" / "commands.md"


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_and_anchors_resolve(page):
    for link in (each for each in links(page) if "://" not in each):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_commands_and_source_files_named_in_the_text_exist(page):
    for span in code_spans(page):
        if named := re.match(r"qmeval ([a-z]+)", span):
            assert flags_in(span) <= flags(named[1]), span
        if re.fullmatch(r"(qmeval|resources|assets|pipeline|tests|benchmarks)/[\w./]*", span):
            assert (ROOT / span).exists(), span


def test_the_readme_leads_to_every_page():
    assert {page_name(page) for page in PAGES[1:]} <= set(links(PAGES[0]))


@pytest.mark.parametrize("command", commands())
def test_each_command_is_on_the_commands_page_and_its_help_explains_each_flag(command):
    assert command in code_spans(COMMANDS_PAGE)
    assert [each.opts for each in commands()[command].params if (each.help or "[").startswith("[")] == []
