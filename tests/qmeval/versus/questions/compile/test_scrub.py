import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.versus.questions.compile.scrub import scrub, scrub_url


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
        ("030/1234567, 0912/345/678 or 202 - 555 - 0143", "[phone], [phone] or [phone]"),
        ("(0912345678) or 06.12.34.56.78 or 12.34 56 78 90", "([phone]) or [phone] or [phone]"),
        ("$12 202 555 0143 on 2027-05-15 0912345678", "$12 [phone] on 2027-05-15 [phone]"),
        ("Price in € 0912345678, or 202.555.0143 €", "Price in € [phone], or [phone] €"),
        ("4242 - 4242 - 4242 - 4242, 4242_4242_4242_4242, $4242424242424242", "[card], [card], $[card]"),
        ("4242\u200b4242\u200b4242\u200b4242", "[card]"),
        ("Visa •••• 4242 or 4242 42** **** 4242", "Visa [card] or [card]"),
        ('"first last"@example.com, a&#64;example.com, a%2540example.com, a＠例え．jp', ", ".join(["[email]"] * 4)),
        ('{"password": "two words", "token":"abc"}', '{"password": [token], "token":[token]}'),
        ("client_secret=abc db_password=abc session=abc", "client_secret=[token] db_password=[token] session=[token]"),
        ("Authorization: Basic dXNlcjpwYXNz", "Authorization: Basic [token]"),
        ("glpat-notarealtoken or github_pat_notarealtoken", "[token] or [token]"),
        ("/reset/aBcDeFgHiJkLmNoPqRsT", "/reset/[token]"),
        ("key bm90IGEg/cmVhbCBrZXks/IG9ubHkgYW4g/ZXhhbXBsZQ==", "key [token]"),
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
        "Due 25.12.2026, 12/25/2026 or (2026-01-01 - 2026-02-01)",
        "NT$1200000 or 1.200.000,00 €",
        "/blog/2026/12/25/reports/weekly/sales/north/region",
        "Session: expired. R&D &notes",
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
    assert scrub("To EC1A1BB, /s/obrien-law", ["EC1A 1BB", "O'Brien law"]) == "To [typed], /s/[typed]"
    assert scrub("No Jos\u00e9 or a&amp;b", ["Jose\u0301", "a&b"]) == "No [typed] or [typed]"
    assert scrub("Hello, First: the last page", ["First Last"]) == "Hello, [typed]: the last page"
    assert scrub("Product", ["pro"]) == "Product"


def test_a_fragment_that_is_a_route_is_kept():
    assert scrub_url("/#/cart?item=7") == "/cart"


AROUND = st.text("ab1 .@/?#%&;:\"'[(-é寄\u200b", max_size=30)


@given(AROUND, st.sampled_from(["some.one@example.org", "202 555 0143", "4242-4242-4242-4242"]), AROUND)
def test_personal_data_survives_in_no_surroundings(before, personal, after):
    assert personal not in scrub(f"{before} {personal} {after}")
