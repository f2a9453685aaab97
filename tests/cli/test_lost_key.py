from click.testing import CliRunner

from webapp.cli import main
from webapp.store import owners


def classes(folder, *arguments):
    return CliRunner().invoke(main, ["classes", "--data", str(folder), *arguments])


def test_a_key_is_replaced_while_people_play_and_when_nobody_does(own_server, tmp_path):
    data, teacher, player = tmp_path / "data", own_server.client(), own_server.client()
    class_id = teacher.ask("new_class", name="5A", pupils="Ana\nBen")["class"]["id"]
    teacher.ask("edit_profile", name="Ms Okafor")
    keys = [teacher.ask("profile")["key"]]
    player.practise()
    assert classes(data).stdout.splitlines()[1].split() == [class_id, "5A", "2", "Ms", "Okafor", "(owner)"]

    def works():
        asker = own_server.client()
        return [asker.ask("key_owner", key=key)["type"] != "error" for key in keys]

    keys.append(classes(data, "--new-key", class_id).stdout.strip())
    assert teacher.close_code()
    assert own_server.client(teacher.cookie).ask("classes")["classes"] == []
    assert (works(), player.solve()["solved"]) == ([False, True], 1)
    own_server.kill()
    keys.append(classes(data, "--new-key", class_id).stdout.strip())
    own_server.start()
    assert works() == [False, False, True]


def test_a_wrong_id_or_folder_is_named(house, tmp_path):
    assert "There are no classes" in classes(tmp_path).stdout
    for done, cause in (
        (classes(tmp_path, "--new-key", "5A"), "No class has the id 5A"),
        (classes(tmp_path / "nowhere"), "no Twenty-Four data"),
    ):
        assert (done.exit_code, cause in done.stderr) == (1, True)
    assert not (tmp_path / "nowhere").exists()


def test_a_server_that_does_not_answer_leaves_no_request_and_shows_no_key(house, tmp_path, monkeypatch):
    monkeypatch.setattr(owners, "PATIENCE_SECONDS", 0)
    class_id = house.tab().ask("new_class", name="5A", pupils="Ana")["class"]["id"]
    done = classes(tmp_path, "--new-key", class_id)
    assert (done.exit_code, done.stdout, list(tmp_path.glob(f"{owners.REQUEST}*"))) == (1, "", [])


def test_a_teacher_whose_only_class_is_deleted_gets_a_key(own_server, tmp_path):
    data, teacher = tmp_path / "data", own_server.client()
    made = teacher.ask("new_class", name="5A", pupils="Ana\nBen")["class"]
    teacher.ask("edit_profile", name="Ms Okafor")
    teacher.ask("delete_pupil", pupil=made["pupils"][0]["id"], **{"class": made["id"]})
    teacher.ask("delete_class", **{"class": made["id"]})
    rows = [line.split() for line in classes(data).stdout.splitlines()[1:]]
    assert rows == [[made["id"], "5A", "deleted", "Ms", "Okafor", "(owner)"]]
    old_key = teacher.ask("profile")["key"]
    key = classes(data, "--new-key", made["id"]).stdout.strip()
    assert key != old_key
    assert own_server.client().ask("key_owner", key=key)["name"] == "Ms Okafor"
