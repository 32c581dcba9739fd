"""Edit scripts, which turn a form into its lemma or its words, so that a tag can stand for either.

A script is a JSON list, and is offered only for the forms that it fits.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from os.path import commonprefix

from deepstruct.core.grammar import Tagset

_CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "keep": str,
    "capitalise": str.capitalize,
    "upper": str.upper,
}
_LONGEST_AFFIX = 64
_SHORTEST_STEM = 3
_FORMS_REMEMBERED = 2**16


def _script(*parts: str) -> str:
    return json.dumps(parts, ensure_ascii=False)


KEEP_FORM = _script("keep", "", "", "", "")
KEEP_WHOLE = _script("")


@lru_cache(_FORMS_REMEMBERED)
def lemma_script(form: str, lemma: str) -> str:
    """[ending, its replacement, beginning, its replacement], after the case that leaves least."""
    scripts = []
    for case, recase in _CASES.items():
        source = recase(form)
        at, to, size = 0, 0, len(commonprefix([source, lemma]))
        if size < _SHORTEST_STEM and len(form) <= _LONGEST_AFFIX:
            inner = SequenceMatcher(None, source, lemma).find_longest_match()
            if inner.size > _SHORTEST_STEM:
                at, to, size = inner
        scripts.append((case, source[at + size :], lemma[to + size :], source[:at], lemma[:to]))
    return _script(*min(scripts, key=lambda script: sum(map(len, script[1:]))))


def expansion_script(token: str, forms: Sequence[str]) -> str:
    """[the token's ending, what the first word has instead, the other words], in lower case."""
    if len(forms) < 2:
        return KEEP_WHOLE
    token, first, *others = (form.lower() for form in (token, *forms))
    stem = len(commonprefix([token, first]))
    if "".join([first, *others]) != token and stem < _SHORTEST_STEM:
        stem = 0  # such as du, whose words a longer token that ends in u does not have
    return _script(token[stem:], first[stem:], *others)


class _Scripts:
    """A tagset of scripts, indexed by the ending and the first letter that each one needs."""

    def __init__(self, tagset: Tagset, needs: Callable[[list[str]], tuple[str, str]]) -> None:
        self._scripts: list[list[str]] = [json.loads(tag) for tag in tagset.tags]
        self._by_ending: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, (ending, initial) in enumerate(map(needs, self._scripts)):
            self._by_ending[ending.casefold()][initial].append(number)
        self._longest = max(map(len, self._by_ending), default=0)

    def _candidates(self, form: str) -> list[tuple[int, list[str]]]:
        folded = form.casefold()
        endings = (
            folded[at:] for at in range(max(len(folded) - self._longest, 0), len(folded) + 1)
        )
        initials = {"", *(recase(form)[:1] for recase in _CASES.values())}
        numbers = [
            number
            for by_initial in filter(None, map(self._by_ending.get, endings))
            for initial in initials
            for number in by_initial.get(initial, ())
        ]
        return [(number, self._scripts[number]) for number in sorted(numbers)]


class Lemmatiser(_Scripts):
    def __init__(self, tagset: Tagset) -> None:
        super().__init__(tagset, lambda script: (script[1], script[3][:1]))
        self.lemmas = lru_cache(_FORMS_REMEMBERED)(self._lemmas)

    def _lemmas(self, form: str) -> dict[int, str]:
        """What each script that fits makes of a form."""
        lemmas = {}
        for number, (case, ending, new_ending, beginning, new_beginning) in self._candidates(form):
            source = _CASES[case](form)
            if source.endswith(ending) and (stem := source.removesuffix(ending)).startswith(
                beginning
            ):
                if lemma := (new_beginning + stem.removeprefix(beginning) + new_ending).strip():
                    lemmas[number] = lemma
        return lemmas


class Expander(_Scripts):
    def __init__(self, tagset: Tagset) -> None:
        super().__init__(tagset, lambda script: (script[0], ""))
        self.expansions = lru_cache(_FORMS_REMEMBERED)(self._expansions)

    def _expansions(self, token: str) -> dict[int, tuple[str, ...]]:
        """The words that each script that fits finds in a token; none if it stays whole."""
        expansions: dict[int, tuple[str, ...]] = {}
        for number, (ending, *forms) in self._candidates(token):
            stem = len(token) - len(ending)
            if not forms:
                expansions[number] = ()
            elif token[stem:].lower() == ending and (stem or forms[0]) and not token.split()[1:]:
                expansions[number] = _cased_like(token, [token[:stem] + forms[0], *forms[1:]])
        return expansions


def _cased_like(token: str, forms: list[str]) -> tuple[str, ...]:
    if "".join(forms).lower() == token.lower() and sum(map(len, forms)) == len(token):
        letters = iter(token)
        return tuple("".join(next(letters) for _ in form) for form in forms)
    if token.isupper() and len(token) > 1:
        return tuple(form.upper() for form in forms)
    return (forms[0][0].upper() + forms[0][1:] if token[0].isupper() else forms[0], *forms[1:])


lemmatiser = lru_cache(8)(Lemmatiser)
expander = lru_cache(8)(Expander)
