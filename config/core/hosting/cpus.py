import math
import os
from pathlib import Path

# "QUOTA PERIOD", or "max PERIOD" where there is no limit.
CGROUP_LIMIT = Path("/sys/fs/cgroup/cpu.max")


def usable_cpus() -> int:
    """How many this process may keep busy. `os.cpu_count` tells of the whole machine."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        quota, period = map(int, CGROUP_LIMIT.read_text("ascii").split())
    except (OSError, ValueError):
        return allowed or 1
    return min(allowed or 1, math.ceil(quota / period))
