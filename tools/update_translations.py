"""Bring every catalogue in line with the source, and list what is left to translate.

python tools/update_translations.py [NEW_LANGUAGE ...]
"""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "webapp" / "translations"

Found = tuple[str | None, str | tuple[str, ...]]  # a context, and the English

_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "translatable": None,
    **{f"lazy_{name}": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
}
_CALL = re.compile(r"(?<![\w$])(?<!function )(_|ngettext)\(")
_LITERAL = re.compile(r"""\s*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')\s*[,)]""")
_GAP = re.compile(r"%\(\w+\)[a-z]|\{\w+\}|%")


def in_script(source: str) -> Iterator[Found]:
    """Not Babel's extractor, which misses calls in nested template literals. Here each call counts."""
    for call in _CALL.finditer(source):
        texts, at = [], call.end()
        for _ in range(1 if call[1] == "_" else 2):
            literal = _LITERAL.match(source, at)
            if not literal:
                raise ValueError(f"Only plain strings can be translated: {source[call.start() : at + 40]}")
            quoted = literal[1] if literal[2] is None else re.sub(r'\\?"', r'\\"', literal[2])
            texts.append(json.loads('"' + quoted.replace("\\'", "'") + '"'))
            at = literal.end()
        yield None, tuple(texts) if texts[1:] else texts[0]


def sources() -> list[Path]:
    patterns = ("webapp/**/[!.]*.py", "templates/**/[!.]*.html", "static/js/**/[!.]*.js")
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def found_in(path: Path) -> list[Found]:
    if path.suffix == ".js":
        return list(in_script(path.read_text(encoding="utf-8")))
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    found = extract_from_file(method, path, _KEYWORDS, options={"silent": "false"})
    return [(context, english) for _line, english, _comments, context in found]


def extract() -> Catalog:
    template = Catalog()
    for path in sources():
        for context, english in found_in(path):
            template.add(english, context=context, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return template


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's messages with the old translations. A fuzzy one is a guess, and is dropped."""
    new = Catalog(locale=old.locale)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, template):
        known = old.get(forms(message.id)[0], message.context) or Message("")
        is_kept = not known.fuzzy and forms(known.id) == forms(message.id)
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        new.add(
            message.id,
            known.string if is_kept else blank,
            locations=message.locations,
            context=message.context,
            user_comments=known.user_comments,
        )
    return new


def written(catalogue: Catalog, heading: str) -> str:
    """With a header that names nobody and no date, so that a second run changes nothing."""
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, sort_output=True, include_lineno=False)
    fields = {
        "Language": catalogue.locale,
        "Plural-Forms": catalogue.plural_forms,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    return f'{heading}\nmsgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().rstrip()}\n'


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in filter(lambda message: message.id, catalogue):
        english, translations = forms(message.id), forms(message.string)
        name = f"{message.context}|{english[0]}" if message.context else english[0]
        if message.fuzzy or not all(translations):
            yield f"missing: {name}"
        elif any(set(_GAP.findall(each)) != set(_GAP.findall(english[-1])) for each in translations):
            yield f"placeholders differ: {name}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("new", nargs="*", metavar="NEW_LANGUAGE", help="a code such as fr or pt_BR")
    paths = set(FOLDER.glob("[!.]*.po"))
    for code in parser.parse_args().new:
        try:
            Locale.parse(code := code.replace("-", "_"))
        except (ValueError, UnknownLocaleError):
            parser.error(f"{code} is not a language code")
        paths.add(FOLDER / f"{code}.po")
    template, is_complete = extract(), True
    for path in sorted(paths):
        old = read(path) if path.exists() else Catalog(locale=path.stem)
        heading = f"# Twenty-Four in {Locale.parse(path.stem).english_name}."
        new = updated(old, template)
        text = written(new, old.header_comment if path.exists() else heading)
        path.write_text(text, encoding="utf-8", newline="\n")
        left = list(faults(new))
        print(f"{path.name}: {len(new)} messages, {len(left)} to mend", *left, sep="\n  ")
        is_complete &= not left
    return 0 if is_complete else 1


if __name__ == "__main__":
    sys.exit(main())
