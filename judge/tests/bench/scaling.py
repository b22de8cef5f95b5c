"""Simulates a large class on many cores, from what the sources of a small one cost."""

import heapq
import random
from typing import List, Sequence

STUDENTS = 10_000


def node_seconds(costs: Sequence[float], cores: int) -> float:
    """A source stays on one core here; the judge also spreads the last ones over free cores."""
    ends = [0.0] * cores
    for cost in costs:
        heapq.heapreplace(ends, ends[0] + cost)
    return max(ends)


def simulate(costs: Sequence[float]) -> List[str]:
    """A source's shard and its place in the order come from its digest, so both are random."""
    draw = random.Random(1)
    students = draw.choices(costs, k=STUDENTS)
    work = sum(students)
    lines = []
    for nodes, cores in (1, 2), (1, 64), (8, 8), (8, 64):
        shards: List[List[float]] = [[] for _ in range(nodes)]
        for cost in students:
            draw.choice(shards).append(cost)
        times = [node_seconds(shard, cores) for shard in shards]
        lines.append(f"{STUDENTS} students, simulated on {nodes} x {cores} cores: "
                     f"{max(times):.0f} s, cores {work / max(times) / nodes / cores:.0%} busy, "
                     f"slowest shard {max(times) * nodes / sum(times):.2f}x the mean")
    return lines
