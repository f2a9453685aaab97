import subprocess

from tests.harness import TWENTYFOUR
from webapp.store.backup import back_up, restore
from webapp.store.database import Database, Unusable


def run(*arguments):
    done = subprocess.run([*TWENTYFOUR, *map(str, arguments)], capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def test_a_backup_taken_during_play_is_restored_and_nothing_is_overwritten_unasked(own_server, tmp_path):
    file, data, teacher = tmp_path / "term.zip", tmp_path / "data", own_server.client()
    teacher.ask("new_class", name="5A", pupils="Ana")
    assert run("backup", file, "--data", data)[0] == 0
    teacher.ask("new_class", name="5B", pupils="Ben")
    saved = file.read_bytes()
    for command, cause in (
        (["backup", file], "exists already"),
        (["restore", file], "has data already"),
        (["restore", file, "--replace"], "Another Twenty-Four is using"),
    ):
        status, said = run(*command, "--data", data)
        assert (status, cause in said, file.read_bytes()) == (1, True, saved)
    own_server.kill()
    (tmp_path / "broken.zip").write_bytes(saved[:-100])
    assert "is not a backup" in run("restore", tmp_path / "broken.zip", "--replace", "--data", data)[1]
    assert run("restore", file, "--replace", "--data", data)[0] == 0
    classes = own_server.start().client(teacher.cookie).ask("classes")["classes"]
    assert [each["name"] for each in classes] == ["5A"]
    assert len(list(data.glob("before-restore-*/twentyfour.sqlite3"))) == 1


def test_a_folder_with_no_data_is_named_and_left_empty(tmp_path):
    status, said = run("backup", tmp_path / "term.zip", "--data", tmp_path / "nowhere")
    assert (status, "no Twenty-Four data" in said, list(tmp_path.iterdir())) == (1, True, [])


def test_a_backup_that_is_damaged_anywhere_is_refused_or_restored_whole(tmp_path):
    Database(tmp_path / "data").close()
    back_up(tmp_path / "data", tmp_path / "term.zip")
    whole, refused = (tmp_path / "term.zip").read_bytes(), 0
    for at in [*range(0, 120, 3), *range(len(whole) - 200, len(whole))]:
        (tmp_path / "damaged.zip").write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            restore(tmp_path / "damaged.zip", tmp_path / f"copy {at}")
        except Unusable:
            refused += 1
    assert refused > 50
