import os
import shutil
import subprocess

import pytest

from tools.package import zip_folder


@pytest.mark.skipif(os.name == "nt" or not shutil.which("unzip"), reason="needs links and unzip")
def test_the_zip_unpacks_with_its_links_and_modes(tmp_path):
    framework = tmp_path / "built/twentyfour/Python.framework"
    (framework / "Versions/3.11/empty").mkdir(parents=True)
    (framework / "Versions/3.11/Python").write_text("library")
    (framework / "Versions/3.11/Python").chmod(0o755)
    (framework / "Versions/Current").symlink_to("3.11")
    (framework / "Python").symlink_to("Versions/Current/Python")
    zip_folder(framework.parent, tmp_path / "dist/app.zip")

    subprocess.run(["unzip", "-q", "dist/app.zip"], cwd=tmp_path, check=True)
    unpacked = tmp_path / "twentyfour/Python.framework"
    assert str((unpacked / "Versions/Current").readlink()) == "3.11"
    assert str((unpacked / "Python").readlink()) == "Versions/Current/Python"
    assert (unpacked / "Python").read_text() == "library"
    assert os.access(unpacked / "Python", os.X_OK)
    assert (unpacked / "Versions/3.11/empty").is_dir()
