"""The expected values were made or accepted by qm's own code."""

from resources.qm.api import portal_identity, sign

SECRET = "example-core-signing-secret-0123456789"


def test_a_body_is_signed_as_utf8():
    signature = sign(SECRET, 1800000000, "POST", "/v1/turns?async=1", '{"text":"提醒我"}'.encode())
    assert signature == "v0=b7c0d66716b3cbbc475ee441e5b037606249d524a522aa6892b88c3727dd5493"


def test_a_path_is_signed_as_sent():
    signature = sign(SECRET, 1800000000, "GET", "/v1/admin/scopes/channel%3Aeval")
    assert signature == "v0=91a8892a10d4b25100eb1ae7ea66ea9c6603c57e8f6aa6a3c7525caeeb514743"


def test_the_portal_identity():
    assert portal_identity("example-portal-identity-secret-01234567", "admin@example.com", 1800000060000) == (
        "eyJhbGciOiJIUzI1NiJ9.eyJwIjoiYWRtaW5AZXhhbXBsZS5jb20iLCJleHAiOjE4MDAwMDAwNjAwMDB9"
        ".AhS-9UXy6S5JA8Ot7mMSbKUGE0jJ3B0fb6tQSzIrwwo"
    )
