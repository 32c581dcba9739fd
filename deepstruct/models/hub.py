"""Sharing a checkpoint on the Hugging Face hub."""

from collections.abc import Sequence
from pathlib import Path

import huggingface_hub as hub

from deepstruct.core import InputError
from deepstruct.models.checkpoint import checkpoint_files, read_manifest

_CARD = """\
---
library_name: deepstruct
base_model: {backbone}
---

A deepstruct model for the tasks {tasks}.

```python
from deepstruct import Extractor

extractor = Extractor.from_pretrained("{name}")
```
"""


def push(
    checkpoint: Path, name: str, tasks: Sequence[str], private: bool, token: str | None
) -> str:
    """Only what loading needs goes up: no recipe, log or training state. Returns the address."""
    api, card = hub.HfApi(token=token), checkpoint / "README.md"
    files: dict[str, Path | bytes] = {
        path.relative_to(checkpoint).as_posix(): path for path in checkpoint_files(checkpoint)
    }
    try:
        address = api.create_repo(name, private=private, exist_ok=True)
        if card.exists():
            files[card.name] = card
        elif not api.file_exists(address.repo_id, card.name):
            backbone = read_manifest(checkpoint).model.backbone
            base = backbone.name if backbone.revision else "null"  # or else it is a local path
            files[card.name] = _CARD.format(
                backbone=base, tasks=", ".join(tasks), name=address.repo_id
            ).encode()
        additions = [hub.CommitOperationAdd(key, content) for key, content in files.items()]
        api.create_commit(address.repo_id, additions, commit_message="Upload the model")
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"the hub did not take '{name}': {cause}") from None
    return str(address)
