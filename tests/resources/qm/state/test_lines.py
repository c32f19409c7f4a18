from difflib import SequenceMatcher

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resources.qm.state.lines import Version, _matches, lines_of, without_ours

EDITS = st.lists(st.tuples(st.booleans(), st.sampled_from(["add", "insert", "remove", "wipe"]), st.integers(0, 9)))


@given(st.integers(0, 4), EDITS)
def test_peoples_edits_stay_and_ours_go(count, edits):
    current = [f"- real {number}" for number in range(count)]
    base, expected, versions = "\n".join(current), set(current), []
    for number, (ours, action, position) in enumerate(edits):
        line, earlier = f"- {'our' if ours else 'their'} {number}", set(current)
        if action in ("add", "insert"):
            current.insert(position if action == "insert" else len(current), line)
        else:
            current = [line] if action == "wipe" else current[:position] + current[position + 1 :]
        if not ours:
            expected = expected - (earlier - set(current)) | (set(current) - earlier)
        versions.append(Version("\n".join(current), ours))

    assert sorted(lines_of([base, *without_ours(base, versions)][-1])) == sorted(expected)


@given(*[st.lists(st.sampled_from(["", "- a", "- b", "- c"]), max_size=30)] * 2)
def test_lines_are_paired_as_difflib_pairs_them(lines, others):
    blocks = SequenceMatcher(None, lines, others, autojunk=False).get_matching_blocks()
    assert _matches(lines, others) == {start + n: other + n for start, other, size in blocks for n in range(size)}


def test_our_line_goes_from_among_thousands_that_are_alike():
    base = "- a\n" + "\n- the same again\n" * 30_000
    versions = [Version(f"{base}- ours\n", ours=True), Version(f"{base}- ours\n- theirs\n", ours=False)]
    assert without_ours(base, versions)[-1] == f"{base}- theirs\n"


def test_a_text_that_only_we_touched_comes_back_to_the_byte():
    base = "# Memory\n\n- a\n\n\n- a  \n"
    assert without_ours(base, [Version("- ours\n", ours=True)]) == [base]


def test_a_notebook_that_we_began_keeps_its_heading_for_the_next_writer():
    versions = [Version("# Memory\n\n- ours\n", ours=True), Version("# Memory\n\n- ours\n- theirs\n", ours=False)]
    assert without_ours("", versions) == ["", "# Memory\n\n- theirs\n"]


def test_our_line_goes_from_an_edit_that_is_partly_somebody_elses():
    version = Version("- a\n- ours\n- theirs", ours=False, our_lines=frozenset({"- ours"}))
    assert without_ours("- a", [version]) == ["- a\n- theirs"]


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "left"),
    [
        ("A:|page|B:", "A:|page|B:|ours", "A:|page|B:|page|ours", "A:|page|B:|page"),
        ("A:|page|B:|page", "A:|page|B:|page|ours", "A:|B:|page|ours", "A:|B:|page"),
        ("a", "a|ours", "a|ours||b", "a||b"),
        ("a|b|c", "a|b|c|ours", "ours|c|a|b", "c|a|b"),
        ("a||b", "ours", "a||b|c", "a||b|c"),
        ("a|b|c", "a|b|c|a", "b|c|a", "a|b|c"),
        ("- (2026-01-05) a|b", "ours", "ours|- (2026-02-01) A", "- (2026-01-05) a|b"),
        ("- (2026-01-05) a|- (2026-01-05) b", "- a|- b|ours", "- b|ours", "- (2026-01-05) b"),
        ("a|b", "b|a|ours", "- b|- a|- ours", "a|- b"),
    ],
    ids=[
        "repeated",
        "one copy deleted",
        "a paragraph",
        "reordered",
        "restored",
        "our copy deleted",
        "lost and told again",
        "undated and deleted",
        "reformatted",
    ],
)
def test_a_persons_edit_keeps_its_order_and_its_repeats(base, ours, theirs, left):
    base, ours, theirs, left = (text.replace("|", "\n") for text in (base, ours, theirs, left))
    assert without_ours(base, [Version(ours, ours=True), Version(theirs, ours=False)])[-1] == left


@pytest.mark.parametrize(
    ("theirs", "left"),
    [("Pay Heron|ours", "Pay Heron"), ("Pay Heron|Phone D. by noon", "Pay Heron|Dana prefers morning calls")],
)
def test_a_fact_that_was_consolidated_past_all_likeness_stays_deleted_with_its_rewording(theirs, left):
    base = "Pay Heron\nDana prefers morning calls"
    versions = [
        Version(f"{base}\nours", ours=True),
        Version("Pay Heron\nPhone D. by noon\nours", ours=True, rewords=True),
        Version(theirs.replace("|", "\n"), ours=False),
    ]
    assert without_ours(base, versions)[-1] == left.replace("|", "\n")
