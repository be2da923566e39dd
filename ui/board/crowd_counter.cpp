#include "ui/board/crowd_counter.h"

namespace queenlab {

CrowdCounter::CrowdCounter(std::function<void()> counted)
    : counted_(std::move(counted)), jobs_([this](const QString& /*why*/) { busy_ = false; }) {}

const CrowdCounter::Count* CrowdCounter::countOf(const Scene& scene) {
    const bool suits = latest_ && latest_->board.scene().samePieces(scene);
    if (!busy_ && !(suits && latest_->board.scene() == scene)) {
        busy_ = true;
        jobs_.start([this, scene](Job& /*job*/) {
            auto count = std::make_shared<Count>(Count{Board(scene), {}});
            for (const PieceId piece : PieceIds{count->board.conflicts() > 0 ? scene.pieceCount() : 0}) {
                if (count->board.conflictsOf(piece) > 0) count->conflicted.push_back(piece);
            }
            return [this, count] {
                latest_ = count;
                busy_ = false;
                counted_();
            };
        });
    }
    return suits ? latest_.get() : nullptr;
}

}  // namespace queenlab
