"""Translation, for Python, templates and scripts alike. A language is one .po file in translations/."""

import io
import locale
import plistlib
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask, has_request_context, request
from flask_babel import Babel, Domain, get_locale

from webapp.folders import PACKAGE, own_files

FOLDER = PACKAGE / "translations"
COOKIE = "language"
LANGUAGES = ["en", *(path.stem for path in own_files(FOLDER, "*.po"))]


@cache
def catalogue_of(language: str) -> Catalog:
    if language == "en":
        return Catalog(locale=language)
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language)


@cache
def _translations(language: str) -> NullTranslations:
    """Compiled in memory, so that a clone and a wheel work alike with no build step."""
    compiled = io.BytesIO()
    write_mo(compiled, catalogue_of(language))
    return Translations(io.BytesIO(compiled.getvalue()))


def first_known(wishes: Iterable[str]) -> str:
    by_tongue = {language.split("_")[0]: language for language in LANGUAGES}
    tongues = (wish.lower().replace("-", "_").split("_")[0] for wish in wishes)
    return next((by_tongue[tongue] for tongue in tongues if tongue in by_tongue), "en")


def translations_for(wish: str) -> NullTranslations:
    """For words outside any page. `wish` is a tag such as es_MX."""
    return _translations(first_known([wish]))


def _system_language() -> str:
    if sys.platform == "darwin":  # a program that is double-clicked there may have no LANG
        with suppress(OSError, ValueError, LookupError):
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(settings.read_bytes())["AppleLanguages"][0])
    with suppress(ValueError):  # a name that Python does not know
        # Not getlocale, which on Windows gives "Spanish_Spain" for es_ES.
        return locale.getdefaultlocale()[0] or "en"
    return "en"


def system_gettext(english: str) -> str:
    """For the app's window."""
    translate = translations_for(_system_language()).gettext
    return translate(english)


def chosen() -> str:
    """The player's choice, or else the first of the browser's languages that there is."""
    if not has_request_context():
        return "en"
    accepted = (tag for tag, quality in request.accept_languages if quality)
    return first_known([request.cookies.get(COOKIE, ""), *accepted])


class _PoDomain(Domain):  # type: ignore[misc]
    def get_translations(self) -> NullTranslations:
        return _translations(str(get_locale() or "en"))


@cache
def script_catalogue(language: str, *sources: str) -> dict[str, Any]:
    """What ui/text.js looks up for these source files, or for all scripts if none is named."""
    return {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for message in catalogue_of(language)
        if message.string and all(message.string) and not message.fuzzy
        if any(path.endswith(sources or ".js") for path, _line in message.locations)
    }


def init_app(app: Flask) -> None:
    Babel(app, locale_selector=chosen).domain_instance = _PoDomain()
    app.json.ensure_ascii = False  # type: ignore[attr-defined]
    names = {
        language: (Locale.parse(language).language_name or language).capitalize() for language in LANGUAGES
    }
    app.context_processor(lambda: {"language": chosen().replace("_", "-"), "languages": names})
    for language in LANGUAGES:
        _translations(language)  # now, and not while clocks are running
