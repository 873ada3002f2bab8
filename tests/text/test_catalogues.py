"""Every catalogue is whole and level with the source. `python -m scripts.sentences` levels them."""

import gettext
import re
from collections import Counter
from datetime import date
from functools import cache

import pytest
from babel.messages import pofile

from minogram.text import Day, Fixed, Listed, Number, _, catalogues, n_
from scripts import sentences

CODES = catalogues.codes()[1:]


@cache
def source():
    return sentences.collected()


def places(catalogue):
    return {(path, e.context, e.id) for e in catalogue for path, _ in e.locations}


def names(text):
    assert not re.search("[{}]", re.sub(r"\{\w+\}", "", text)), f"A stray brace in {text}"
    return set(re.findall(r"\{(\w+)\}", text))


def faults(catalogue):
    """A form may leave the count out only if it stands for just one number."""
    numbers = Counter(map(gettext.c2py(catalogue.plural_expr), range(1000)))
    for entry in list(catalogue)[1:]:
        english, forms = [entry.id], [entry.string]
        if entry.pluralizable:
            english, forms = entry.id, entry.string
            if len(forms) != catalogue.num_plurals:
                yield "plural forms", entry.id
        wanted = set().union(*map(names, english))
        for at, form in enumerate(forms):
            is_singular = entry.pluralizable and numbers[at] <= 2
            needed = names(english[0]) - {"count"} if is_singular else wanted
            allowed = wanted | {"count"} if entry.pluralizable else wanted
            if not form or entry.fuzzy:
                yield "missing", entry.id
            elif not needed <= names(form) <= allowed:
                yield "placeholders", entry.id


def test_template_holds_every_marked_sentence():
    with sentences.TEMPLATE.open("rb") as file:
        assert places(pofile.read_po(file)) ^ places(source()) == set()


@pytest.mark.parametrize("code", CODES)
def test_catalogue_is_whole_and_has_nothing_stale(code):
    catalogue = catalogues.catalogue(code)
    assert places(catalogue) ^ places(source()) == set()
    assert len(catalogue) == len(source())
    assert list(faults(catalogue)) == []


def test_each_kind_of_fault_is_found():
    catalogue = pofile.Catalog("ru")
    catalogue.add("Empty", "")
    catalogue.add("At {cell}", "В {клетка}")
    catalogue.add(("A mine", "{count} mines"), ("{count} мина", "{count} мины"))
    catalogue.add(("A life", "{count} lives"), ("Жизнь", "{count} жизни", "{count} жизней"))
    found = [kind for kind, _ in faults(catalogue)]
    assert found == ["missing", "placeholders", "plural forms", "placeholders"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("pt-PT", "pt-BR"),
        ("de-AT,de;q=0.9", "de"),
        ("zh-CN", "zh-Hans"),
        ("ko, fr;q=0.5, en;q=0.4", "fr"),
        ("es;q=0.1, ja;q=0.8", "ja"),
        ("ru;q=0", "en"),
        ("ko, *;q=x;;,", "en"),
    ],
)
def test_header_finds_the_nearest_language(header, code):
    assert catalogues.accepted(header).code == code


def test_one_file_adds_a_language_and_the_rest_falls_back(tmp_path, monkeypatch):
    catalogue = pofile.Catalog("he")
    catalogue.add("{clue}: {all}, {day}, {size}", "{clue} / {all} / {day} / {size}")
    catalogue.add("Slip {here}", "{there}")
    sentences.write(tmp_path / "he.po", catalogue)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    assert catalogues.codes.__wrapped__() == ("en", "he")
    say = catalogues.language("he").say
    values = {"clue": Fixed("2 4 1"), "all": Listed([1, 2]), "size": Number(1234.5, 1)}
    said = say(_("{clue}: {all}, {day}, {size}", day=Day(date(2026, 1, 31)), **values))
    assert said == "\u20662 4 1\u2069 / 1 ו2 / 31 בינו׳ 2026 / 1,234.5"
    assert say(_("Slip {here}", here=1)) == "Slip 1"
    assert say(n_("A mine", "{count} mines", 2000)) == "2,000 mines"


def test_a_region_finds_the_catalogue_in_its_own_script(monkeypatch):
    monkeypatch.setattr(catalogues, "codes", lambda: ("en", "zh-Hans", "zh-Hant"))
    found = map(catalogues.nearest, ["zh-TW", "zh_HK.UTF-8", "zh-CN", "zh", "zh-Hans-HK"])
    assert list(found) == ["zh-Hant", "zh-Hant", "zh-Hans", "zh-Hans", "zh-Hans"]
