"""The last backup, on a teacher's own laptop."""

from zipfile import ZipFile

from playwright.sync_api import expect

from e2e.test_accessibility import violations


def test_a_teacher_downloads_a_backup_by_keyboard(new_player, own_server):
    client, teacher = own_server.client(), new_player(at=own_server)
    client.ask("new_class", name="5A", pupils="Ana")
    name, value = client.cookie.split("=", 1)
    teacher.page.context.add_cookies([{"name": name, "value": value, "url": own_server.url}])
    teacher.page.goto(f"{own_server.url}/teach")
    with teacher.page.expect_download() as download:
        teacher.button("Download a backup").press("Enter")
    assert "twentyfour.sqlite3" in ZipFile(download.value.path()).namelist()
    expect(teacher.page.locator(".backup-line")).to_contain_text("Last backup: ")
    assert not violations(teacher.page)
