"""Finding cards and recipes by name, in a clone and in an installed wheel alike."""

from pathlib import Path

from deepstruct.core.errors import look_up

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the clone's YAML folders inside the package; see pyproject.toml.
ROOT = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parent


def listing(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ROOT / folder).glob("*.yaml"))}


def is_yaml(name: str) -> bool:
    return Path(name).suffix.lower() in (".yaml", ".yml")


def find(kind: str, folder: str, name: str) -> Path:
    """`name` itself if it is a YAML file's path, or else the one of that name in `folder`."""
    return Path(name) if is_yaml(name) else look_up(kind, name, listing(folder))
