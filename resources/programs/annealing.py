"""Simulated annealing: it takes a worse move too, but less often as it cools."""
import math
import random

import queenlab as lab

temperature = lab.parameter("temperature", 1.0)
cooling = lab.parameter("cooling", 0.9995)
coldest = lab.parameter("coldest", 0.02)


def random_neighbour(ranks: list[int]) -> list[int]:
    # GAP: Return a copy in which one random file has a random one of its lab.ranks.
    other = list(ranks)
    file = random.randrange(lab.n)
    other[file] = random.choice(lab.ranks(file))
    return other
    # END GAP


def accepts(rise: int, temperature: float) -> bool:
    # GAP: Always if the conflicts do not rise; otherwise with the chance exp(-rise / temperature).
    return rise <= 0 or random.random() < math.exp(-rise / temperature)
    # END GAP


ranks = lab.start()
conflicts = lab.score(ranks)
while temperature > coldest:
    other = random_neighbour(ranks)
    rise = lab.score(other) - conflicts
    if accepts(rise, temperature) and other != ranks:
        ranks, conflicts = other, conflicts + rise
        lab.plot("temperature", temperature)
        lab.show(ranks, "It is worse, but I take it." if rise > 0 else "It is no worse, so I take it.")
    temperature *= cooling
