/// When a position is solved, and when it is as good as its pins allow.
#pragma once

#include "core/rules/board.h"

namespace queenlab {

/// A misplaced piece counts as not yet placed.
Score standingOf(const Board& board);

/// Every piece stands where it may, and none attacks another. An empty board solves nothing.
bool isSolution(const Board& board);

/// What a solution of this scene is, in a few words.
std::string wordsForPeace(const Scene& scene);

/// The scene with every free piece taken off the board.
Scene pinsOnly(Scene scene);

/// What a search is after. Pins that attack each other rule out a solution, and then it is to leave no other
/// conflict.
class Goal {
public:
    explicit Goal(const Board& board);

    std::int64_t pinConflicts() const { return pinConflicts_; }
    bool allows(std::int64_t conflicts) const { return conflicts <= pinConflicts_; }
    bool isMetBy(Score score) const { return score.unplaced == 0 && allows(score.conflicts); }

private:
    std::int64_t pinConflicts_;
};

}  // namespace queenlab
