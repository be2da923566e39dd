"""A genetic algorithm, with tournaments, one-point crossover and mutation."""
import random

import queenlab as lab

size = lab.parameter("population", 40)
generations = lab.parameter("generations", 2000)
mutation = lab.parameter("mutation", 0.8)


def select(fittest_first: list[list[int]]) -> list[int]:
    # GAP: Draw two members at random, and return the fitter.
    return fittest_first[min(random.randrange(size), random.randrange(size))]
    # END GAP


def breed(mother: list[int], father: list[int]) -> list[int]:
    # GAP: Join the two at a random cut. With the chance `mutation`, give one file a random one of its lab.ranks.
    cut = random.randrange(lab.n)
    child = mother[:cut] + father[cut:]
    if random.random() < mutation:
        file = random.randrange(lab.n)
        child[file] = random.choice(lab.ranks(file))
    return child
    # END GAP


members = [lab.start()] + [lab.scatter() for _ in range(size - 1)]
for generation in range(1, generations + 1):
    members.sort(key=lab.score)
    lab.population(members)
    lab.show(members[0], f"The fittest of generation {generation}.")
    members = [breed(select(members), select(members)) for _ in range(size)]
