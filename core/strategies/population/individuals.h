/// A first generation that the user has typed, in the textbook's notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/scene.h"

namespace queenlab::genetic {

/// The rank of each file's queen, from 0.
using Ranks = std::vector<int>;

/// Reads "24748552 32752411", or "2-4-10-…" where a rank has two digits. Spaces, commas and semicolons all
/// separate individuals. Throws InputError.
std::vector<Ranks> readIndividuals(std::string_view text);

/// Why they are not positions of this scene; empty if they are.
std::string misfitOf(const std::vector<Ranks>& individuals, const Scene& scene);

std::vector<Square> squaresOf(const Ranks& ranks);

}  // namespace queenlab::genetic
