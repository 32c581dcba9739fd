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


class Lemmatiser:
    def __init__(self, tagset: Tagset) -> None:
        self._scripts: list[list[str]] = [json.loads(tag) for tag in tagset.tags]
        self._fitting: dict[tuple[str, str], dict[str, list[int]]] = {}
        """By case and ending, and then by beginning."""
        for number, (case, ending, _, beginning, _) in enumerate(self._scripts):
            self._fitting.setdefault((case, ending), {}).setdefault(beginning, []).append(number)
        self._longest = max((len(script[1]) for script in self._scripts), default=0)
        self.options = lru_cache(_FORMS_REMEMBERED)(self._options)

    def _options(self, form: str) -> list[int]:
        """The scripts that fit a form and leave something of it."""
        options: list[int] = []
        for case, recase in _CASES.items():
            source = recase(form)
            for cut in range(max(len(source) - self._longest, 0), len(source) + 1):
                for beginning, numbers in self._fitting.get((case, source[cut:]), {}).items():
                    if source.startswith(beginning, 0, cut):
                        has_stem = source[len(beginning) : cut].strip()
                        options += numbers if has_stem else (n for n in numbers if self(form, n))
        return sorted(options)

    def __call__(self, form: str, number: int) -> str:
        case, ending, new_ending, beginning, new_beginning = self._scripts[number]
        stem = _CASES[case](form).removesuffix(ending).removeprefix(beginning)
        return (new_beginning + stem + new_ending).strip()


class Expander:
    def __init__(self, tagset: Tagset) -> None:
        self._scripts: list[list[str]] = [json.loads(tag) for tag in tagset.tags]
        self._by_ending: dict[str, list[int]] = defaultdict(list)
        for number, (ending, *_) in enumerate(self._scripts):
            self._by_ending[ending.casefold()].append(number)
        self._longest = max(map(len, self._by_ending), default=0)
        self.expansions = lru_cache(_FORMS_REMEMBERED)(self._expansions)

    def _candidates(self, token: str) -> list[int]:
        folded = token.casefold()
        cuts = range(max(len(folded) - self._longest, 0), len(folded) + 1)
        return sorted(number for cut in cuts for number in self._by_ending.get(folded[cut:], ()))

    def _expansions(self, token: str) -> dict[int, tuple[str, ...]]:
        """The words that each script that fits finds in a token; none if it stays whole."""
        expansions: dict[int, tuple[str, ...]] = {}
        for number in self._candidates(token):
            ending, *forms = self._scripts[number]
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
