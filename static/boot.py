"""Make the bundle of sources importable. This runs first wherever MicroPython starts."""


def _unpack() -> None:
    import json
    import os

    with open("sources.bundle", "rb") as bundle:
        bundle.readline()
        index = json.loads(bundle.readline())
        body = memoryview(bundle.read())
    for path, (start, end) in index.items():
        folder = ""
        for part in path.split("/")[:-1]:
            folder += part + "/"
            if not os.path.exists(folder):
                os.mkdir(folder[:-1])
        with open(path, "wb") as file:
            file.write(body[start:end])


_unpack()
