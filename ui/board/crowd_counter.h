/// Counts the conflicts of a scene so large that doing it while painting would stall the window.
#pragma once

#include "core/rules/board.h"
#include "ui/session/job.h"

namespace queenlab {

class CrowdCounter {
public:
    static constexpr std::size_t fewestPieces = 100'000;

    struct Count {
        Board board;
        std::vector<PieceId> conflicted;
    };

    /// `counted` is called whenever there is a newer count.
    explicit CrowdCounter(std::function<void()> counted);

    /// The latest count of these pieces, which may be of an earlier position; null until there is one.
    const Count* countOf(const Scene& scene);
    void forget() { latest_.reset(); }

private:
    std::function<void()> counted_;
    std::shared_ptr<const Count> latest_;
    bool busy_ = false;
    JobQueue jobs_;
};

}  // namespace queenlab
