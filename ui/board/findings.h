/// What an exact answer has to show on the board.
#pragma once

#include <QString>
#include <cstdint>
#include <vector>

#include "core/model/square.h"

namespace queenlab {

struct Findings {
    std::vector<Square> culprits{};
    std::vector<std::uint64_t> uses{};  ///< By BoardSize::indexOf, or empty.
    QString label{};
};

}  // namespace queenlab
