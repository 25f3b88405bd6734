"""The parts of `bench_server`. Each yields the lines of its report."""
