import csv
import json
import os
import re
import subprocess
import sys
import zipfile
from html import unescape
from urllib.error import HTTPError

import pytest
from babel.messages.catalog import Catalog

from tests.harness import Server
from tools import update_translations as tool
from webapp.game.people.names import LONGEST_NAME
from webapp.languages import LANGUAGES, catalogue_of

TRANSLATED = [language for language in LANGUAGES if language != "en"]


@pytest.fixture(scope="module")
def template():
    return tool.extract()


def page(server, path, language, **headers):
    return server.get(path, **{"Accept-Language": language}, **headers).read().decode("utf-8-sig")


def speaker(server, language):
    return server.client(header={"Accept-Language": language})


def name_parts(language):
    return [message.string for message in catalogue_of(language) if message.context == "name"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_and_none_is_stale(template, language):
    path = tool.FOLDER / f"{language}.po"
    catalogue = tool.read(path)
    current = tool.updated(catalogue, template)
    assert list(tool.faults(current)) == []
    is_current = path.read_text(encoding="utf-8") == tool.written(current, catalogue.header_comment)
    assert is_current, "run python tools/update_translations.py"


@pytest.mark.parametrize(
    ("english", "translation", "flags"),
    [
        ("Hint", "", []),
        ("Hint", "Pista", ["fuzzy"]),
        ("Hand {n}", "Mano {m}", []),
        ("Room %(code)s", "Sala %(code)", []),
        ("Room %(code)s", "Sala %(code)s al 100%", []),
        (("{n} way", "{n} ways"), ("{n} forma", ""), []),
    ],
)
def test_a_bad_translation_is_noticed(english, translation, flags):
    catalogue = Catalog(locale="es")
    catalogue.add(english, translation, flags=flags)
    assert len(list(tool.faults(catalogue))) == 1


def test_calls_in_nested_template_literals_are_found():
    source = """html`<p>${a ? html`<b title=${_('Say "hi"')}>${ngettext(
        "{n} way", "{n} ways", n)}</b>` : `${_("It's {x}", { x: _("Hint") })}`}</p>`"""
    found = [english for _context, english in tool.in_script(source)]
    assert found == ['Say "hi"', ("{n} way", "{n} ways"), "It's {x}", "Hint"]


@pytest.mark.parametrize("source", ["_(label)", "_(`Hand ${n}`)", '_("One " + "two")'])
def test_a_message_that_cannot_be_extracted_is_an_error(source):
    with pytest.raises(ValueError, match="plain strings"):
        list(tool.in_script(source))


def test_every_call_in_the_source_is_extracted():
    call = re.compile(r"(?<!function )(?<!def )\b(?:_|\w*gettext|translatable)\(")
    for path in tool.sources():
        assert len(tool.found_in(path)) == len(call.findall(path.read_text(encoding="utf-8"))), path


@pytest.mark.parametrize("language", TRANSLATED)
def test_lists_of_number_words_keep_their_length(language):
    lists = [message for message in catalogue_of(language) if re.fullmatch(r"(\w+,)+\w+", str(message.id))]
    assert lists
    assert all(message.string.count(",") == message.id.count(",") for message in lists)


@pytest.mark.parametrize("language", TRANSLATED)
def test_generated_names_are_distinct_and_short(language):
    parts = name_parts(language)
    assert len(set(parts)) == len(parts)
    assert sum(sorted(map(len, parts))[-2:]) < LONGEST_NAME


@pytest.mark.parametrize(
    ("browser", "picked", "expected"),
    [
        ("", "", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "", "es"),
        ("zh-CN", "", "zh-Hans"),
        ("xx,en;q=0.5,zh;q=0.8", "", "zh-Hans"),
        ("xx,es;q=0", "", "en"),
        ("es", "zh_Hans", "zh-Hans"),
        ("es", "en", "en"),
        ("es", "../nonsense", "es"),
    ],
)
def test_the_browser_decides_until_a_language_is_picked(server, browser, picked, expected):
    assert f'<html lang="{expected}"' in page(server, "/", browser, Cookie=f"language={picked}")


@pytest.mark.parametrize(
    ("language", "words"),
    [("es", ["Logra 24", "Fecha", "Soluciones", "Fácil"]), ("zh", ["算 24 点", "日期", "参考答案", "简单"])],
)
def test_the_worksheet_is_translated(server, language, words):
    text = page(server, "/worksheet?level=easy", language)
    assert [word for word in words if f">{word}<" not in text] == []


def test_one_room_speaks_to_each_person_in_their_own_language(server):
    host = server.client()
    room = host.ask("host", hands="2 4 6 12")["room"]
    pupils = {language: speaker(server, language) for language in ("es", "zh_Hans")}
    names = [pupil.ask("join", code=room["code"])["room"]["me"]["name"] for pupil in pupils.values()]
    assert set(names[0].split(" ")) <= set(name_parts("es"))
    assert set(names[1].split("的")) <= set(name_parts("zh_Hans"))
    host.ask("next")
    assert [pupil.ask("answer", text="2+4+12-6")["message"] for pupil in pupils.values()] == [
        "Eso da 12, no 24.",
        "结果是 12，不是 24。",
    ]
    for pupil in pupils.values():
        pupil.solve()
    host.until_state(lambda state: state["room"]["phase"] == "reveal")
    path = f"/report/{room['host']['id']}"
    assert "Las manos más difíciles" in page(server, path, "es", Cookie=host.cookie)
    header, *rows = csv.reader(page(server, f"{path}.csv", "zh", Cookie=host.cookie).splitlines())
    assert header[:5] == ["姓名", "答对题数", "得分", "提示", "第 1 轮（2 4 6 12）：答案"]
    assert {row[0] for row in rows} == set(names)


def test_the_page_holds_its_own_scripts_messages_and_names_the_rest(server):
    text = page(server, "/", "es")
    assert "Pista" in text
    assert "Abrir una sala" not in text
    path = re.search(r'data-messages="([^"]+)"', text)[1]
    assert json.loads(page(server, path, "zh"))["Open a room"] == "Abrir una sala"
    for wrong in (path.replace("es.json", "xx.json"), "/messages/old/es.json"):
        with pytest.raises(HTTPError, match="404"):
            server.get(wrong)


def test_the_history_is_translated(server):
    player = server.client()
    player.practise(3, 3, 8, 8)
    player.solve()
    (row,) = csv.DictReader(page(server, "/history.csv", "es", Cookie=player.cookie).splitlines())
    assert (row["Juego"], row["Nivel"], row["Respuesta"]) == ("Práctica", "Experto", "8÷(3−8÷3)")


def test_the_wheel_holds_the_catalogues(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=tool.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    spanish = tmp_path / "site/webapp/translations/es.po"
    spanish.write_bytes(spanish.read_bytes().replace(b'"Pista"', b'"Del paquete"'))
    with Server(tmp_path, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site")}) as server:
        catalogue = re.search(r"data-catalogue='([^']*)'", page(server, "/", "es"))[1]
        assert json.loads(unescape(catalogue))["Hint"] == "Del paquete"
        assert speaker(server, "zh").ask("hint")["message"] == "请先开始游戏。"
