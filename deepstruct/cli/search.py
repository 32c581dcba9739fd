import json
from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_extracted, documents_of
from deepstruct.formats import jsonl
from deepstruct.graphs import Query


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("query", help='such as "(?who; employer; Acme*) (?who; spouse; ?other)"')
    add_extracted(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each match")


def run(options: Namespace) -> None:
    from deepstruct.viewing.terminal import harmless

    query = Query(options.query)
    for number, document in enumerate(documents_of(options), 1):
        name = number if document.id is None else document.id
        for triples, bindings in query.find(document, options.threshold):
            if options.json:
                parts = {key: jsonl.write_part(part) for key, part in bindings.items()}
                match = {"bindings": parts, "triples": [*map(jsonl.write_triple, triples)]}
                print(json.dumps({"id": name} | match, ensure_ascii=False))
            else:
                start = min((span.start for each in triples for span in each.spans()), default=0)
                line = f"{name}:{start}: {' '.join(map(str, triples))}"
                print(harmless(" ".join(line.split())))
