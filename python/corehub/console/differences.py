"""Showing how two texts differ. The texts stay text."""

import re
from difflib import SequenceMatcher

from markupsafe import Markup

_LONGEST = 2_000  # comparing takes time with the square of the length


def marked_against(text: str, other: str | None) -> Markup:
    """The text, with the letters marked that the other lacks; all of them if the two have little in common."""
    ours, theirs = ([letter.lower() for letter in one[:_LONGEST]] for one in (text, other or text))
    matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
    if matcher.ratio() < 0.6:
        return Markup("<mark>{}</mark>").format(text)
    parts = [
        text[start:end] if change == "equal" else Markup("<mark>{}</mark>").format(text[start:end])
        for change, start, end, _, _ in matcher.get_opcodes()
        if end > start
    ]
    return Markup().join([*parts, text[_LONGEST:]])


def changed_from(new: str | None, old: str | None) -> Markup:
    """Both texts in one, word by word: what went is struck out, and what came is underlined."""
    before, after = (re.findall(r"\w+|\W", text or "") for text in (old, new))
    is_long = max(len(before), len(after)) > _LONGEST
    parts: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(str.isspace, before, after, is_long).get_opcodes():
        went, came = "".join(before[start:end]), "".join(after[new_start:new_end])
        if change == "equal":
            parts.append(went)
        else:
            parts += [
                Markup("<{0}>{1}</{0}>").format(tag, text) for tag, text in (("del", went), ("ins", came)) if text
            ]
    return Markup().join(parts)
