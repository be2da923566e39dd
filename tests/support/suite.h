/// Lets many QtTest classes share one program.
#pragma once

#include <QTest>
#include <map>
#include <memory>
#include <string>

namespace queenlab::test {

inline constexpr bool sanitized = QUEENLAB_SANITIZED != 0;

using MakeSuite = std::unique_ptr<QObject> (*)();

/// By the name of the suite's file, such as "board_test".
std::map<std::string, MakeSuite>& suites();
bool addSuite(const char* file, MakeSuite make) noexcept;

}  // namespace queenlab::test

#define QUEENLAB_SUITE(Class)                                              \
    [[maybe_unused]] const bool added##Class = ::queenlab::test::addSuite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// For a test of a figure that takes hundreds of long runs. Shorter tests take the sanitizers through the
/// same code.
#define QUEENLAB_SLOW_FIGURE() \
    if (::queenlab::test::sanitized) QSKIP("The plain build checks this figure.")

/// Checks that `statement` is refused, with a message that holds `words`.
#define QUEENLAB_REFUSED(statement, words)                                      \
    do {                                                                        \
        const QString said = ::queenlab::test::refusalOf([&] { statement; });   \
        QVERIFY2(said.contains(words), qPrintable("the message was: " + said)); \
    } while (false)
