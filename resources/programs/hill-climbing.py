"""Steepest-ascent hill climbing, with random restarts."""
import queenlab as lab

restarts = lab.parameter("restarts", 100)


def best_neighbour(ranks: list[int]) -> list[int]:
    # GAP: Of the positions with one queen on another rank, return the one with the lowest lab.score.
    neighbours = [ranks[:file] + [rank] + ranks[file + 1:]
                  for file in range(lab.n) for rank in lab.ranks(file) if rank != ranks[file]]
    return min(neighbours, key=lab.score, default=ranks)
    # END GAP


def climb(ranks: list[int]) -> None:
    # GAP: Go to the best neighbour, and lab.show it, for as long as that is better.
    while True:
        other = best_neighbour(ranks)
        gain = lab.score(ranks) - lab.score(other)
        if gain <= 0:
            return
        ranks = other
        lab.show(ranks, f"The best neighbour is better by {gain}.")
    # END GAP


climb(lab.start())
for _ in range(restarts):
    fresh = lab.scatter()
    lab.show(fresh, "No neighbour is better, so I start again.")
    climb(fresh)
