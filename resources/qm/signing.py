"""The two proofs that qm asks for: a signature on every request and, in production, an identity on some."""

import hashlib
import hmac

import jwt


def sign(secret: str, timestamp: int, method: str, path: str, body: bytes = b"") -> str:
    """The `x-signature` header. `path` is as sent: percent-encoded, with its query."""
    message = f"v0:{timestamp}:{method}\n{path}\n".encode() + body
    return "v0=" + hmac.new(secret.encode(), message, hashlib.sha256).hexdigest()


def portal_identity(secret: str, principal: str, expires_ms: int) -> str:
    """The `x-portal-identity` header. Unlike a JWT's, its expiry is in milliseconds."""
    return jwt.encode({"p": principal, "exp": expires_ms}, secret, algorithm="HS256", headers={"typ": None})
