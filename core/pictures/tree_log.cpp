#include "core/pictures/tree_log.h"

#include <utility>

namespace queenlab {

TreeLog::TreeLog(Audience audience, int rootEstimate) : recording_(audience == Audience::Present) {
    if (!recording_) return;
    events_.identity_ = std::make_shared<const int>();
    record({TreeEvent::Kind::Add, noNode, noPiece, offBoard, rootEstimate});
}

void TreeLog::record(const TreeEvent& event) {
    events_.tail_.push_back(event);
    if (events_.tail_.size() < TreeSnapshot::chunkSize) return;
    events_.full_.push_back(std::make_shared<const std::vector<TreeEvent>>(std::exchange(events_.tail_, {})));
    events_.tail_.reserve(TreeSnapshot::chunkSize);
}

}  // namespace queenlab
