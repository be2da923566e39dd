/// Prints measurements beside their targets.
#pragma once

#include <string_view>

namespace queenlab::bench {

void heading(std::string_view title);

/// A missed target is printed as MISSED. It does not fail the program: timings are no test.
void atMost(std::string_view what, double measured, double target, std::string_view unit);
void atLeast(std::string_view what, double measured, double target, std::string_view unit);
void figure(std::string_view what, double measured, std::string_view unit);

void window();
void strategies();
void scripts();
void figures();

}  // namespace queenlab::bench
