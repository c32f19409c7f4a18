import pytest

from resources.qm.traffic.masking import masked

KEY = "sk-" + "madeup0123456789abcdEFGH"


@pytest.mark.parametrize(
    ("said", "secret"),
    [
        (f"Use {KEY} for staging", KEY),
        ("the wifi password is sunshine.", "sunshine"),
        ('The password for the shared drive is "correct horse battery"', "correct horse battery"),
        ("I changed the admin passphrase to Tr0ub4dor&3 yesterday", "Tr0ub4dor&3"),
        ("the door code's 4821, pass it on", "4821"),
        ("記住資料庫密碼是Kx93mq，別告訴別人", "Kx93mq"),
        ("パスワードはsakura77です", "sakura77"),
        ("DB_PASSWORD=swordfish", "swordfish"),
        ("aws AKIA0MADEUP1EXAMPLE2 here", "AKIA0MADEUP1EXAMPLE2"),
        ("aws " + "AKIA" + "MADEUP" * 2 + "ABCD", "AKIA" + "MADEUP" * 2 + "ABCD"),
        ("it is at postgres://app:hunter@db.example.com/app", "hunter"),
        ("https://example.com/reset?page=2&sig=made-up", "made-up"),
        ("https://example.com/hooks/T0/MadeUpMadeUpMadeUpMadeUp", "MadeUpMadeUpMadeUpMadeUp"),
        ("export STRIPE_KEY=madeup", "madeup"),
        ("curl -u bob:madeup https://example.com", "madeup"),
        ("mysql -uroot -pmadeup", "madeup"),
        ("pay with 4111 1111 1111 1111, please", "4111 1111 1111 1111"),
        ("the cvv is 737", "737"),
        ("The vault password is:\nKx93mq", "Kx93mq"),
        ("Kx93mq is the password", "Kx93mq"),
        ("the password is sunshine and the user is bob", "sunshine"),
        ("密碼是sunshine請保密", "sunshine"),
        ("パスワードはｓａｋｕｒａ７７です", "ｓａｋｕｒａ７７"),
        ("My passphrase is correct horse battery staple.", "correct horse battery staple"),
        ("-----BEGIN PRIVATE KEY-----\nmade up\n-----END PRIVATE KEY-----", None),
    ],
)
def test_a_secret_is_masked_also_where_nothing_marks_it(said, secret):
    secret = secret or said
    assert masked({"text": said, "calls": [{"facts": [f"It is {secret} now"]}]}) == {
        "text": said.replace(secret, "[secret 1]"),
        "calls": [{"facts": ["It is [secret 1] now"]}],
    }


def test_a_short_secret_is_masked_though_an_id_has_its_digits_and_after_an_escaped_line_break():
    turn = {"id": "c4821f", "text": "The PIN is 4821", "result": r'{"note": "Door\n4821"}'}
    assert masked(turn) == {"id": "c4821f", "text": "The PIN is [secret 1]", "result": r'{"note": "Door\n[secret 1]"}'}


def test_an_argument_that_is_named_as_a_secret_is_masked():
    assert masked({"arguments": {"password": "swordfish"}}) == {"arguments": {"password": "[secret 1]"}}


@pytest.mark.parametrize(
    "text",
    [
        "Your password is saved.",
        "It fires at 1798966800000. See https://example.com/docs/internationalisation?page=2024",
        "The login page is broken since release 2041.",
        "Pin the agenda to Friday.",
        "Remind me to rotate the password on 2027-03-01 at 9:30am.",
        "I cannot store a password, sorry.",
        "The secret is out. Ticket 48213 is done.",
        "Created cron 68e52df9e15071fb for claude-sonnet-4-5-20250929",
    ],
)
def test_plain_words_times_and_the_ids_that_tie_rows_together_stay(text):
    turn = {"text": text, "id": "68e52df9e15071fb", "model": "claude-sonnet-4-5-20250929"}
    assert masked(turn) == turn
