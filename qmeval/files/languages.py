"""Language tags as people type them."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

_TAG = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,8})*")
_TRADITIONAL_CHINESE = re.compile(r"zh(-hant)?(-(tw|hk|mo))?")


def normalise_language(tag: str) -> str:
    """Lower case with hyphens. `zh` is Traditional Chinese, so `zh-TW` and `zh_Hant` are `zh`, and `zh-CN` is not."""
    plain = unicodedata.normalize("NFKC", tag).strip().lower().replace("_", "-").removesuffix(".utf-8")
    if not _TAG.fullmatch(plain):
        raise ValueError(f"`{tag[:40]}` is not a language tag. Write one like en, zh or pt-BR.")
    return "zh" if _TRADITIONAL_CHINESE.fullmatch(plain) else plain


def base_language(tag: str) -> str:
    return tag.partition("-")[0]


Language = Annotated[str, AfterValidator(normalise_language)]
