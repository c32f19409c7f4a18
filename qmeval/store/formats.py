"""How stored data is encoded, versioned and written, so that a crash never leaves half a file."""

import hashlib
import io
import os
import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from qmeval.errors import DamagedEvidenceError, NewerFormatError, StorageError

FORMAT = 2

T = TypeVar("T")

_OPENS_WITH_FORMAT = re.compile(rb'\{\s*"format":\s*(\d{1,9})[,}\s]')
_SMALL_FILE = 1 << 16


class _Versioned(msgspec.Struct):
    format: int


def _dump_model(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    raise NotImplementedError(f"cannot store a {type(value).__name__}")


def _load_model(kind: Any, value: Any) -> Any:
    return kind.model_validate(value)


encode = msgspec.json.Encoder(enc_hook=_dump_model).encode
encode_lines = msgspec.json.Encoder(enc_hook=_dump_model).encode_lines
_encode_sorted = msgspec.json.Encoder(enc_hook=_dump_model, order="sorted").encode


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_load_model)


def decode(data: bytes | bytearray | str, kind: type[T]) -> T:
    value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    return value


def decode_lines(data: bytes | bytearray, kind: type[T]) -> list[T]:
    return _decoder(kind).decode_lines(data)  # type: ignore[arg-type]


def digest(value: object) -> str:
    """SHA-256 of a value's JSON, whatever the order of its keys."""
    return hashlib.sha256(_encode_sorted(value)).hexdigest()


def read_bytes(path: Path | str) -> bytes:
    """For the small files that a regrade checks again and again, where a buffer costs more than the reading."""
    with io.FileIO(path) as file:
        return file.read()


def file_digest(path: Path | str) -> str:
    with io.FileIO(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_if_there(path: Path | str) -> str:
    """Empty for what is no file. Every stage checks the evidence, so a large file is read only when it has changed."""
    try:
        status = os.stat(path)  # noqa: PTH116 - To make a Path costs more than this call.
        if not stat.S_ISREG(status.st_mode):
            return ""
        if status.st_size < _SMALL_FILE:
            return hashlib.sha256(read_bytes(path)).hexdigest()
        return _digest_once(str(path), status.st_ino, status.st_size, status.st_ctime_ns)
    except (FileNotFoundError, NotADirectoryError):
        return ""


@lru_cache(maxsize=1024)
def _digest_once(path: str, inode: int, size: int, changed_ns: int) -> str:
    # The change time is in the key because, unlike mtime, no program can set it back.
    return file_digest(path)


def stated(path: Path) -> int:
    """The format that stored JSON starts with, or 0, with no need to parse it all. Refuses a newer one."""
    try:
        with io.FileIO(path) as file:
            opening = _OPENS_WITH_FORMAT.match(file.read(64))
    except FileNotFoundError:
        return 0
    refuse_newer(found := int(opening[1]) if opening else 0, path)
    return found


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def refuse_newer(found: int, where: Path) -> None:
    if found > FORMAT:
        raise NewerFormatError(
            f"{where} has format {found}, and this qmeval reads up to format {FORMAT}. Upgrade qmeval to open it."
        )


def decode_versioned(data: bytes | bytearray, kind: type[T], where: Path) -> T:
    """The version is read first, since a newer file may not fit today's type at all."""
    try:
        opening = _OPENS_WITH_FORMAT.match(data)
        refuse_newer(int(opening[1]) if opening else decode(data, _Versioned).format, where)
        return decode(data, kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedEvidenceError(f"{where} is damaged ({error}). Restore it from a copy.") from error


def decode_versioned_lines(data: bytes | bytearray, kind: type[T], where: Path) -> list[T]:
    try:
        records: list[Any] = decode_lines(data, kind)
    except (msgspec.DecodeError, UnicodeDecodeError):
        # One by one, since the fault may be a newer format.
        return [decode_versioned(line, kind, where) for line in data.splitlines()]
    refuse_newer(max((each.format for each in records), default=0), where)
    return records


def read_json(path: Path, kind: type[T]) -> T:
    return decode_versioned(read_bytes(path), kind, path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names a full disk or a read-only folder as such."""
    try:
        yield
    except OSError as error:
        raise StorageError(
            f"Cannot write {path}: {error.strerror or error}. Free some space or mend the permissions, then try again."
        ) from error


def sync(path: Path) -> None:
    """Flushes a file, or a folder's list of names, to disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_bytes(path: Path, data: bytes, *, read_only: bool = False, durable: bool = True) -> None:
    """Replaces a file in one step. Unless it is `durable`, a power cut may bring the earlier one back, whole."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".draft-{secrets.token_hex(8)}")
        try:
            draft.write_bytes(data)
            if read_only:
                make_read_only(draft)
            sync(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if durable:
            sync(path.parent)


def indented(value: object) -> bytes:
    return msgspec.json.format(encode(value), indent=1) + b"\n"


def write_json(path: Path, value: object, *, read_only: bool = False) -> None:
    write_bytes(path, indented(value), read_only=read_only)


def make_read_only(path: Path) -> None:
    path.chmod(path.stat().st_mode & ~0o222)
