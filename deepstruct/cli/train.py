from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_formats, add_task
from deepstruct.core import InputError
from deepstruct.training import library

_DEFAULT_RECIPES = {"pretrain": "sample"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="[RECIPE] key=value",
        help="a name or a file, then changes to it",
    )
    parser.add_argument("--train", metavar="DATA", help="an annotated file or folder, or a card")
    parser.add_argument("--dev", metavar="DATA", help="on which the best checkpoint is chosen")
    parser.add_argument("--model", help="the model to start from (default: bundled)")
    parser.add_argument("--output", metavar="FOLDER", help="default: a new folder under runs/")
    add_task(parser, "the task of --train and --dev")
    add_formats(parser, output=False)


def run(options: Namespace) -> None:
    from deepstruct.training.recipe import load_recipe

    stage, overrides = options.command, list(options.words)
    name = overrides.pop(0) if overrides and "=" not in overrides[0] else None
    if not (name or options.train or any(word.startswith("train=") for word in overrides)):
        if (name := _DEFAULT_RECIPES.get(stage)) is None:
            known = ", ".join(library.listing(stage))
            raise InputError(f"give --train FILE, or a recipe: a YAML file or one of {known}")
    sources = {
        key: {"data": data, "task": options.task, "format": options.input_format}
        for key, data in (("train", options.train), ("dev", options.dev))
        if data
    }
    recipe = load_recipe(
        stage, name, overrides, model=options.model, output=options.output, **sources
    )

    from deepstruct.training import own_data
    from deepstruct.training.cards import is_data_file

    is_own = not name and options.train and len(recipe.train) == 1 and is_data_file(options.train)
    if is_own:
        recipe = own_data.completed(recipe)

    from deepstruct.training.engine import connect
    from deepstruct.training.loop import train

    outcome = train(recipe, score_first=bool(is_own))
    if is_own and outcome.dev and connect().is_main_process:
        print(own_data.comparison(outcome.dev_before, outcome.dev))
    connect().destroy_process_group()
