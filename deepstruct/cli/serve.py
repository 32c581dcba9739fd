from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_model, load_extractor
from deepstruct.core import InputError
from deepstruct.core.errors import require

_LOOPBACK = "localhost", "127.0.0.1", "::1"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine alone")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--max-bytes", type=int, help="of a request (default: a million)")
    parser.add_argument("--max-queue", type=int, help="requests that may wait (default: 128)")
    add_model(parser, decoder=False)


def run(options: Namespace) -> None:
    limits = {k: v for k in ("max_bytes", "max_queue") if (v := vars(options)[k]) is not None}
    if min(limits.values(), default=1) < 1 or not 0 <= options.port < 2**16:
        raise InputError("limits are 1 or more, and a port is from 0 to 65535")
    for module in ("fastapi", "uvicorn"):
        require(module, "serve")
    import uvicorn

    from deepstruct.web.app import create_app

    if options.host not in _LOOPBACK:
        limits["hosts"] = ["*"]
    app = create_app(load_extractor(options), **limits)
    uvicorn.run(app, host=options.host, port=options.port, access_log=False)
