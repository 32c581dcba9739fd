"""A scope's units as a model reads them."""

from collections.abc import Sequence

from deepstruct.core.grammar import Scope

_CLOSING = frozenset(",.;:!?)]}%”’")
_OPENING = frozenset("([{$£€“‘")
_CLITICS = frozenset(("s", "t", "m", "d", "re", "ve", "ll"))
_CLITIC_WORDS = frozenset(("n't", "n’t", *(mark + rest for mark in "'’" for rest in _CLITICS)))
_MAY_ATTACH = _CLOSING | _CLITIC_WORDS | {'"', "'", "n"}


def forms_of(scope: Scope) -> list[str]:
    return [word.text for word in scope.words] or [scope.text[a:b] for a, b in scope.units]


def spaces_before(scope: Scope, forms: Sequence[str]) -> list[bool]:
    """For each unit, whether a space goes before it: as written, but with the usual spacing around
    punctuation, so that raw and tokenised text read alike."""
    units = scope.units
    spaces = [False] + [units[at - 1][1] != units[at][0] for at in range(1, len(units))]
    if scope.exact_spacing:
        return spaces
    quotes = [index for index, form in enumerate(forms) if form == '"']
    paired = quotes if len(quotes) % 2 == 0 else []
    opening, closing = set(paired[::2]), set(paired[1::2])
    for index in range(1, len(forms)):
        before, form = forms[index - 1], forms[index]
        if not spaces[index]:
            cramped = (before in ",;" and form.isalpha()) or (before.isalpha() and form in "([")
            spaces[index] = cramped
        if before in _OPENING or index - 1 in opening:
            spaces[index] = False
        elif form in _MAY_ATTACH:
            after = forms[index + 1 : index + 3]
            spaces[index] &= not (
                form in _CLOSING
                or form in _CLITIC_WORDS
                or index in closing
                or (form == "'" and bool(after) and after[0] in _CLITICS)
                or (form == "n" and after in (["'", "t"], ["’", "t"]))
            )
    return spaces
