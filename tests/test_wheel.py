"""An editable install finds files that a wheel can lack."""

from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.fixtures.manual import ROOT

PACKAGES = ("qmeval", "standin", "resources", "assets", "pipeline")


def test_the_wheel_holds_every_file_of_the_packages_and_dagster_s_settings(tmp_path):
    paths = (path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    wanted = {path.as_posix() for path in paths if "__pycache__" not in path.parts and not path.name.startswith(".")}

    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])

    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == wanted | {"pipeline/dagster.yaml", "pipeline/workspace.yaml"}
