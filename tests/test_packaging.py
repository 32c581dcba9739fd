import subprocess
import sys
import zipfile

from conftest import ROOT
from hatchling.builders.wheel import WheelBuilder


def test_a_wheel_carries_the_model_cards_and_recipes(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    packages = [path.name for path in (tmp_path / "site").iterdir() if path.suffix != ".dist-info"]
    assert packages == ["deepstruct"]
    assert (tmp_path / "site/deepstruct/bundled/model.safetensors").stat().st_size <= 25_000_000

    program = (
        "from deepstruct.training import corpus, library, recipe; "
        "source = recipe.load_recipe('pretrain', 'sample').train[0]; "
        "print(library.ROOT.name, len(corpus.Corpus(source.data).read('train')))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path / "site")
    assert output.split() == [b"library", b"40"]
