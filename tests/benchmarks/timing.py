import gc
import statistics
import time


def median_ms(work, runs=1):
    times = []
    for _ in range(runs):
        gc.collect(2 if runs > 1 else 0)
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000
