from concurrent.futures import Future
from types import SimpleNamespace


def by_hand(workers, monkeypatch):
    """Holds the workers' jobs. The function returned does them in this thread, and counts them."""
    held = []

    def submit(_run, job):
        held.append((Future(), job))
        return held[-1][0]

    def work():
        count = len(held)
        while held:
            future, job = held.pop(0)
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
        return count

    monkeypatch.setattr(workers, "_threads", SimpleNamespace(submit=submit))
    return work
