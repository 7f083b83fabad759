"""Finds entries by a name as people type it, or by words."""

import difflib
import re

from mql5py.reference.entries import Entry, entries

_PREFIXES = (
    "",
    "loss",
    "af",
    "regression",
    "classification",
    "math",
    "average",
    "axis",
    "errmatrix",
)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _bare(query: str) -> str:
    """Without `vector::`, `extras.` and the like, and without an argument list."""
    return re.split(r"::|\.", query.partition("(")[0].strip())[-1]


def named(query: str) -> list[Entry]:
    """The entries that `query` can mean, the likeliest first."""
    name, by_key = _bare(query), {_key(entry.name): entry for entry in entries().values()}
    if name in entries():
        return [entries()[name]]
    keys = [prefix + _key(name) for prefix in _PREFIXES] if _key(name) else []
    return [by_key[key] for key in keys if key in by_key]


def search(query: str) -> list[Entry]:
    """The entries that hold every word, those with it in their name or summary first."""
    patterns = [
        re.compile(rf"(?<![^\W_]){word}(e?s)?(?![^\W_])", re.I)
        for word in re.findall(r"[^\W_]+", query)
    ]

    def hits(*texts: str) -> int:
        return sum(any(map(pattern.search, texts)) for pattern in patterns)

    found = [
        entry
        for entry in entries().values()
        if hits(
            entry.name, entry.text, entry.edges, entry.errata, *entry.peers, *entry.peers.values()
        )
        == len(patterns)
        > 0
    ]
    return sorted(found, key=lambda entry: -hits(entry.name, entry.summary))


def suggestions(query: str) -> list[str]:
    spellings = {
        _key(name).removeprefix(prefix): name
        for prefix in reversed(_PREFIXES)
        for name in entries()
    }
    close = difflib.get_close_matches(_key(_bare(query)), spellings, 6)
    return list(dict.fromkeys(spellings[key] for key in close))
