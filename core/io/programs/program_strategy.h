/// Makes a strategy of a user's program.
#pragma once

#include "core/engine/strategy.h"

namespace queenlab {

/// By the name's ending.
Program::Language languageOf(std::string_view name);

/// Throws InputError, which names the file.
Program readProgram(const std::string& path, Program::Origin origin = Program::Origin::User);

/// The same program always gives the same strategy, which lasts as long as the process. Throws InputError.
const StrategyInfo& strategyOf(const Program& program);

/// A new version of a program, with whichever of the earlier one's settings it still takes.
Method carriedOver(const Method& earlier, const StrategyInfo& version);

/// Python and executables that came in a document fail at their first step, until the user allows them.
void allowProgramsOfDocuments(bool allowed);
bool needsPermission(const StrategyInfo& strategy);

}  // namespace queenlab
