"""Runs several recipes in one launch, which takes longer to start than they take to train.

A word such as `save_file:3` kills this process with SIGKILL after that call of the function.
"""

import os
import signal
import sys
from itertools import count
from unittest.mock import patch

STREAMING = {
    "deepstruct.training.feeds.MOST_SENTENCES_HELD": 10,
    "deepstruct.training.lanes._SENTENCES_SORTED_TOGETHER": (12, 4),
    "deepstruct.training.lanes._BYTES_SHUFFLED_TOGETHER": (6000, 1500),
    "deepstruct.training.run_folder._SHARD_BYTES": 200_000,
}
"""Limits that are small enough for a few dozen sentences to pass them all."""


def die_after(function, calls):
    numbers = count(1)

    def call(*arguments):
        result = function(*arguments)
        if next(numbers) == calls:
            os.kill(os.getpid(), signal.SIGKILL)
        return result

    return call


if __name__ == "__main__":
    from deepstruct.training import run_folder
    from deepstruct.training.engine import connect
    from deepstruct.training.loop import train
    from deepstruct.training.recipe import load_recipe

    for name, value in STREAMING.items():
        patch(name, value).start()
    for word in sys.argv[1:]:
        if word.endswith(".yaml"):
            train(load_recipe("pretrain", word))
        else:
            name, calls = word.split(":")
            setattr(run_folder, name, die_after(getattr(run_folder, name), int(calls)))
    connect().destroy_process_group()
