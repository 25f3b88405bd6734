import socket
from collections.abc import Callable

from uvicorn.config import STARTUP_FAILURE, Config
from uvicorn.supervisors.multiprocess import Multiprocess, Process


class Supervisor(Multiprocess):
    """Keeps `config.workers` processes running on each listener.

    uvicorn's supervisor gives every worker all its sockets. So there is one for each listener, and
    this, the first, takes the others through the same steps.
    """

    def __init__(
        self, config: Config, listeners: list[socket.socket], on_ready: Callable[[], None]
    ) -> None:
        others = [Multiprocess(config, [listener]) for listener in listeners[1:]]
        super().__init__(config, listeners[:1])  # The last to be made gets the signals.
        for other in others:
            other.should_exit = self.should_exit
        self._all = [self, *others]
        self._on_ready, self._started = on_ready, False

    def init_processes(self) -> None:
        self._for_all(Multiprocess.init_processes)
        seconds = self.config.timeout_worker_healthcheck
        self._started = all(worker.wait_until_ready(seconds) for worker in self._workers())
        if self._started:
            self._on_ready()
        else:
            self.should_exit.set()  # uvicorn would start it again for ever.

    def keep_subprocess_alive(self) -> None:
        self._for_all(Multiprocess.keep_subprocess_alive)

    def restart_all(self) -> None:
        self._for_all(Multiprocess.restart_all)

    def terminate_all(self) -> None:
        self._for_all(Multiprocess.terminate_all)

    def join_all(self) -> None:
        self._for_all(Multiprocess.join_all)

    def has_failed(self) -> bool:
        return not self._started or any(w.exitcode == STARTUP_FAILURE for w in self._workers())

    def _workers(self) -> list[Process]:
        return [worker for each in self._all for worker in each.processes]

    def _for_all(self, step: Callable[[Multiprocess], None]) -> None:
        for each in self._all:
            step(each)
