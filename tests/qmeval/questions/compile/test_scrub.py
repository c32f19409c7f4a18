import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.questions.compile.scrub import scrub, scrub_url


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("Sent to first.last+tag@mail.example.com.", "Sent to [email]."),
        ("/users/someone%40example.com/edit", "/users/[email]/edit"),
        ("Call +1 (202) 555-0143 or 0912-345-678", "Call [phone] or [phone]"),
        ("電話０９１２３４５６７８喔", "電話[phone]喔"),
        ("Card 4242 4242 4242 4242, or 3782-822463-10005", "Card [card], or [card]"),
        ("Card 4242424242424242", "Card [card]"),
        ("Authorization: Bearer abc.def", "Authorization: Bearer [token]"),
        ("key sk-test_abcdefghij refused", "key [token] refused"),
        ("eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln", "[token]"),
        ("/reset/9f86d081884c7d659a2feaa0c55ad015", "/reset/[token]"),
        ("/s/123e4567-e89b-12d3-a456-426614174000", "/s/[token]"),
        ("access_token=abc123", "access_token=[token]"),
        ("GET https://user:pw@example.com/a?name=someone failed", "GET https://example.com/a failed"),
        ("Could not load /search?divorce", "Could not load /search"),
        ("已寄給josé@example.com了", "已寄給[email]了"),
        ("555–123–4567", "[phone]"),
        ("example.com/a?two%20words", "example.com/a"),
        ("/a%3Fq%3Dsecret and /b;jsessionid=abc", "/a and /b"),
        ("one\nSignals: none", "one Signals: none"),
    ],
)
def test_personal_data_is_removed(text, clean):
    assert scrub(text) == clean


@pytest.mark.parametrize(
    "text",
    [
        "Due 2027-05-15 12:30",
        "Total $12345.67 or $1,200,000",
        "/help/export-2026-quarterly-reports",
        "Yes/no?",
        "你好？",
    ],
)
def test_ordinary_text_is_kept(text):
    assert scrub(text) == text


def test_an_echo_of_a_typed_value_is_removed_in_any_spelling():
    assert scrub("No results for Blue Widgets", ["blue widgets"]) == "No results for [typed]"
    assert scrub("找不到離婚律師的結果", ["離婚律師"]) == "找不到[typed]的結果"
    assert scrub_url("/search/blue+widgets?page=2#top", ["blue widgets"]) == "/search/[typed]"
    assert scrub("No order 12345678 blue for a@b.co", ["order 12345678 blue", "email"]) == "No [typed] for [email]"
    assert scrub("Product", ["pro"]) == "Product"


def test_a_fragment_that_is_a_route_is_kept():
    assert scrub_url("/#/cart?item=7") == "/cart"


@given(st.text(max_size=30), st.from_regex(r"[a-z]{3,9}@[a-z]{3,9}\.org", fullmatch=True), st.text(max_size=30))
def test_an_address_never_survives(before, address, after):
    assert address not in scrub(f"{before} {address} {after}")
