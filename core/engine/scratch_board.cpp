#include "core/engine/scratch_board.h"

#include "core/engine/choices.h"

namespace queenlab {

Task<> ScratchBoard::prepare() {
    for (const PieceId piece : run_->freePieces()) {
        domains_.push_back(run_->formulation().domainOf(piece));
        if (run_->spend(run_->formulation().costOfDomain(piece))) co_yield checkpoint;
    }
}

void ScratchBoard::load(const std::vector<Square>& position) {
    board_.setPosition(position);
}

Task<> ScratchBoard::loadMended(const std::vector<Square>& position) {
    const std::vector<PieceId>& free = run_->freePieces();
    for (const PieceId piece : free) {
        if (board_.squareOf(piece) != position[indexOf(piece)]) board_.move(piece, offBoard);
    }
    for (std::size_t i = 0; i < free.size(); ++i) {
        const Square wanted = position[indexOf(free[i])];
        if (board_.scene().isPlaced(free[i]) || !domains_[i].contains(wanted) || !board_.isEmpty(wanted))
            continue;
        board_.move(free[i], wanted);
        if (run_->spend(8 * board_.scoringCost())) co_yield checkpoint;
    }
    if (board_.score().unplaced > 0) co_await placeTheRest();
}

Task<> ScratchBoard::loadRandom() {
    for (const PieceId piece : run_->freePieces()) board_.move(piece, offBoard);
    co_await placeTheRest();
}

Task<> ScratchBoard::placeTheRest() {
    const std::vector<PieceId>& free = run_->freePieces();
    for (std::size_t i = 0; i < free.size(); ++i) {
        if (board_.scene().isPlaced(free[i])) continue;
        const Destination anywhere = co_await randomSquare(*run_, board_, free[i], domains_[i]);
        board_.move(free[i], anywhere.square);
        if (run_->spend(8 * board_.scoringCost())) co_yield checkpoint;
    }
}

}  // namespace queenlab
