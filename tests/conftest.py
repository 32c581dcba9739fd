import os
import string
from functools import cache
from pathlib import Path

import pytest
import torch
import transformers
from hypothesis import HealthCheck, settings
from launched import STREAMING
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tokenizers import (
    Tokenizer,
    decoders,
    models,
    normalizers,
    pre_tokenizers,
    processors,
    trainers,
)

from deepstruct import (
    Document,
    Extractor,
    InputError,
    parse_linearized,
    read_documents,
    write_documents,
)
from deepstruct.cli import main
from deepstruct.converters import CONVERTERS
from deepstruct.models import PointerModel, TextModel, decoder, save_model
from deepstruct.models.backbone import Backbone
from deepstruct.models.decoder import DecoderSize
from deepstruct.training.mixture import Mixture
from deepstruct.training.recipe import Recipe

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "tasks" / "sample" / "train.triples"
DATA = ROOT / "tests" / "data"
TREES = DATA / "trees.conllu"
EXAMPLES = {
    **dict.fromkeys(["ner", "jer"], SAMPLE),
    **dict.fromkeys(["dep", "eud"], TREES),
    "oie": DATA / "tuples.tsv",
    "mwe": DATA / "expressions.cupt",
    "sdp": DATA / "graphs.semeval2016",
}
EXAMPLES |= {path.stem: path for path in sorted(DATA.glob("*.triples"))}

os.environ.setdefault("CUDA_VISIBLE_DEVICES", "")  # all but test_gpu.py are tests of the CPU
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
torch.set_num_threads(1)  # the models are tiny, and threads only wait for each other

_SIZES = dict(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
ARCHITECTURES = {
    "t5": lambda: transformers.T5Config(d_model=32, d_kv=16, d_ff=64, num_layers=1, num_heads=2),
    "bert": lambda: transformers.BertConfig(**_SIZES, max_position_embeddings=96),
    "roberta": lambda: transformers.RobertaConfig(**_SIZES, max_position_embeddings=98),
    "modernbert": lambda: transformers.ModernBertConfig(
        **_SIZES, pad_token_id=0, bos_token_id=2, eos_token_id=3, cls_token_id=2, sep_token_id=3
    ),
    "bart": lambda: transformers.BartConfig(
        d_model=32, encoder_layers=1, decoder_layers=1, encoder_ffn_dim=64, decoder_ffn_dim=64
    ),
}


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEEPSTRUCT_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder


def _tokenizer(architecture):
    """Of the kind that the architecture comes with, trained on the sample corpus."""
    special = ["<pad>", "<unk>", "<s>", "</s>"]
    if architecture == "bert":
        tokenizer = Tokenizer(models.WordPiece(unk_token="<unk>"))
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        trainer = trainers.WordPieceTrainer(vocab_size=500, special_tokens=special)
    else:
        tokenizer = Tokenizer(models.BPE(unk_token="<unk>"))
        spaces = pre_tokenizers.Metaspace if architecture == "t5" else pre_tokenizers.ByteLevel
        tokenizer.pre_tokenizer = spaces()
        tokenizer.decoder = decoders.Metaspace() if architecture == "t5" else decoders.ByteLevel()
        t5_letters = {*string.printable.strip()} - {*"<\\^`{}~"}
        letters = sorted(t5_letters if architecture == "t5" else spaces.alphabet())
        trainer = trainers.BpeTrainer(
            vocab_size=500, special_tokens=special, initial_alphabet=letters
        )
    tokenizer.train_from_iterator([each.text for each in read_documents(SAMPLE)], trainer)
    tokenizer.post_processor = processors.TemplateProcessing(
        "$A </s>" if architecture == "t5" else "<s> $A </s>", None, [("<s>", 2), ("</s>", 3)]
    )
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        unk_token="<unk>",
        bos_token="<s>",
        eos_token="</s>",
    )


@pytest.fixture(scope="session")
def make_backbone(tmp_path_factory):
    def make(architecture):
        folder = tmp_path_factory.mktemp(architecture)
        config = ARCHITECTURES[architecture]()
        config.vocab_size = 500
        torch.manual_seed(0)
        transformers.AutoModel.from_config(config).save_pretrained(folder)
        _tokenizer(architecture).save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def backbone(make_backbone):
    return make_backbone("t5")


_IDS = dict(vocab_size=500, pad_token_id=0, bos_token_id=2, eos_token_id=3)
LANGUAGE_MODELS = {
    "t5": lambda: transformers.T5Config(
        d_model=64, d_kv=16, d_ff=128, num_layers=2, num_heads=4, decoder_start_token_id=0, **_IDS
    ),
    "bart": lambda: transformers.BartConfig(
        d_model=32,
        encoder_layers=1,
        decoder_layers=1,
        encoder_ffn_dim=64,
        decoder_ffn_dim=64,
        decoder_start_token_id=3,
        max_position_embeddings=4096,
        init_std=0.2,
        **_IDS,
    ),
    "llama": lambda: transformers.LlamaConfig(
        **_SIZES, max_position_embeddings=8192, initializer_range=0.2, **_IDS
    ),
    "gpt2": lambda: transformers.GPT2Config(
        n_embd=32, n_layer=1, n_head=2, n_positions=4096, initializer_range=0.2, **_IDS
    ),
}


@pytest.fixture(scope="session")
def language_model(tmp_path_factory):
    """The folder of a tiny one. As Flan's is, T5's head is apart from its embeddings."""

    @cache
    def make(architecture):
        folder, config = tmp_path_factory.mktemp(architecture), LANGUAGE_MODELS[architecture]()
        seq2seq, causal = transformers.AutoModelForSeq2SeqLM, transformers.AutoModelForCausalLM
        torch.manual_seed(0)
        model = (seq2seq if config.is_encoder_decoder else causal).from_config(config)
        if architecture == "t5":
            model.lm_head.weight = torch.nn.Parameter(0.3 * torch.randn(500, 64))
            config.tie_word_embeddings = config.scale_decoder_outputs = False
        model.save_pretrained(folder)
        _tokenizer(architecture).save_pretrained(folder)
        return folder

    return make


def untrained_writer(folder):
    model = TextModel.from_backbone(Backbone(name=str(folder)))
    for converter in CONVERTERS.values():
        model.add_roles(converter.grammar.roles)
    model.set_tagsets(tagsets())
    return model.eval()


@cache
def tagsets(*sources):
    """Those that a model learns from these files and tasks; by default, from every example."""
    sources = sources or [(path, task) for task, path in EXAMPLES.items()]
    return Mixture(Recipe(train=[{"data": str(p), "task": task} for p, task in sources])).tagsets


def untrained(backbone, seed=0):
    torch.manual_seed(seed)
    size = DecoderSize(width=32, layers=2, heads=2)
    model = PointerModel.from_backbone(Backbone(name=str(backbone)), size)
    for converter in CONVERTERS.values():
        model.add_roles(converter.grammar.roles)
    model.set_tagsets(tagsets())
    # Left alone, a fresh model may stop at once, and an empty result would pass any check.
    with torch.no_grad():
        model.tagger.tags.normal_(std=0.1)
        model.decoder.nearness.weight.normal_(std=0.05)[:: decoder.DISTANCES, 0] = -0.1
    return model.eval()


@pytest.fixture(scope="session")
def random_extractor(backbone):
    return Extractor(untrained(backbone))


@pytest.fixture(scope="session")
def random_checkpoint(random_extractor, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoint")
    save_model(random_extractor.model, folder)
    return folder


@pytest.fixture
def tiny(backbone, tmp_path):
    def recipe(**changes):
        settings = {"train": "sample", "steps": 4, "evaluations": 1, "output": tmp_path / "run"}
        return Recipe(backbone=str(backbone), decoder={"width": 32}, **settings | changes)

    return recipe


def logged(folder, tag):
    """A run's figures for TensorBoard, by step; of a step that was taken twice, the later."""
    events = EventAccumulator(str(folder / "logs"), purge_orphaned_data=False).Reload().Scalars(tag)
    return [
        *{event.step: event.value for event in sorted(events, key=lambda e: e.wall_time)}.values()
    ]


def annotated(text, triples, **fields):
    return Document(text, parse_linearized(text, triples), **fields)


def people(path, *texts):
    """A file in which each text's first word is a person."""
    typed = "(@0:{}; instance of; [person])"
    documents = (Document(t, parse_linearized(t, typed.format(t.index(" ")))) for t in texts)
    write_documents(documents, path)
    return str(path)


@pytest.fixture
def streaming(monkeypatch):
    for name, value in STREAMING.items():
        monkeypatch.setattr(name, value)


@pytest.fixture(scope="session")
def bundled():
    try:
        return Extractor.from_pretrained(device="cpu")
    except InputError as error:
        if "the hub did not give it" not in str(error) or os.environ.get("CI"):
            raise
        pytest.skip("the bundled model's backbone cannot be downloaded")


@pytest.fixture
def real_data(monkeypatch):
    folder = Path(os.environ.get("DEEPSTRUCT_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        pytest.skip("no real data: set DEEPSTRUCT_DATA")
    monkeypatch.setenv("DEEPSTRUCT_DATA", str(folder))
    return folder


@pytest.fixture
def command(capsys):
    """Runs `deepstruct ...` in this process; gives its exit status, output and error output."""

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
