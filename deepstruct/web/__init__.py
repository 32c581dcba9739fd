"""The HTTP interface, which needs the extra `serve`."""
