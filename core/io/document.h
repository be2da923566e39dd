/// The `.queenlab` format: a scene, and how to run it, as JSON.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/run.h"
#include "core/lab/experiment.h"

namespace queenlab {

inline constexpr int documentVersion = 1;
inline constexpr std::string_view documentSuffix = ".queenlab";

/// What a document says about running its scene. It need not say anything.
struct RunSettings {
    std::optional<Method> method{};
    std::optional<std::uint64_t> seed{};
    std::optional<Duration> timeLimit{};
    std::optional<Step> stepLimit{};
    /// The user's Lua, while the method is one that runs none.
    std::optional<std::string> idleScript{};

    /// Leaves out limits of zero, so that whoever opens the document keeps their own default.
    static RunSettings of(const Setup& setup);

    /// The strategy's defaults, with the idle script if it runs one.
    Method methodFor(const StrategyInfo& strategy) const;
    /// What is not said here is the default strategy, a fresh seed, and `defaults`.
    Setup completed(const Scene& scene, Limits defaults) const;

    bool operator==(const RunSettings&) const = default;
};

/// What the window shows first. It passes over a name that it does not know.
struct OpeningView {
    std::string overlay{};
    std::string panel{};

    bool operator==(const OpeningView&) const = default;
};

struct StoredDocument {
    Scene scene;
    RunSettings run{};
    std::string notes{};
    std::shared_ptr<const Record> history{};
    std::optional<Design> experiment{};
    OpeningView view{};

    /// A document that opens where the run was left.
    static StoredDocument ofRun(Record record, Limits limits);
    /// Whether the history leads to this scene, by this method and seed.
    bool historyFits() const;
};

/// Remarks on input that was accepted all the same.
using Warnings = std::vector<std::string>;

/// Throws InputError. The scene that it returns is valid.
StoredDocument readDocument(std::string_view json, Warnings& warnings);

/// One piece a line, so that documents can be edited by hand and compared.
std::string writeDocument(const StoredDocument& document);

/// Small enough to read out in class.
std::uint64_t drawSeed();

}  // namespace queenlab
