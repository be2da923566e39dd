"""Min-conflicts, piece by piece, so it takes any scene."""
import random

import queenlab as lab

steps = lab.parameter("steps", 10000)
noise = lab.parameter("noise", 0.02)


def conflicted(pieces: list[int]) -> list[int]:
    # GAP: Return those that have lab.conflicts.
    return [piece for piece in pieces if lab.conflicts(piece) > 0]
    # END GAP


def best_square(piece: int, squares: list[str]) -> str:
    # GAP: Return the square with the lowest lab.delta, and break a tie at random.
    return min(squares, key=lambda square: (lab.delta(piece, square), random.random()))
    # END GAP


pieces = lab.pieces()
for _ in range(steps):
    piece = random.choice(conflicted(pieces) or pieces)
    squares = lab.squares(piece)
    if squares:
        square = random.choice(squares) if random.random() < noise else best_square(piece, squares)
        why = f"The {lab.kind(piece)} on {lab.square(piece)} goes to {square}."
        lab.move(piece, square)
        lab.step(why)
