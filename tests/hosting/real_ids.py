"""Schemathesis hooks. A made-up id would only ever find a 404, so it becomes a sample's."""

import json
import os
import re
from itertools import cycle, islice

import schemathesis

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
PATHS = json.loads(os.environ["SAMPLE_PATHS"])
SAMPLES = cycle(PATHS.values())


@schemathesis.hook
def before_call(context, case, kwargs):
    made_up = str((case.path_parameters or {}).get("id"))
    if not UUID.fullmatch(made_up):
        return
    collection = case.path.removeprefix("/api/v1/").partition("{id}")[0]
    fitting = (path for path in islice(SAMPLES, len(PATHS)) if path.startswith(collection))
    # Only a finished game's stream ends.
    path = PATHS["finished game"] if case.path.endswith("/events/") else next(fitting)
    case.path_parameters["id"] = path.split("/")[-2]
    if case.path_parameters.get("round") == 0:  # Its favourite number, and there is no such round.
        case.path_parameters["round"] = 1
