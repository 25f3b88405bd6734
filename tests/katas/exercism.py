import json

from tests.support.needs import outside_data


def exercism_cases(exercise):
    """An exercise's cases, less those that another replaces."""
    cases = json.loads(outside_data(f"exercism/{exercise}.json").read_text("utf-8"))["cases"]
    replaced = {case.get("reimplements") for case in cases}
    return [case for case in cases if case["uuid"] not in replaced]
