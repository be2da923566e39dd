/// The `.queenlab` format: a scene, and how to run it, as JSON.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lab/experiment.h"
#include "core/playback/run.h"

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
    std::string idleScriptName{};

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

/// Typing that has not been applied, or cannot be yet. It is saved, and has no effect.
struct Drafts {
    std::optional<Source> script{};
    /// That script replaces all of the one in use, and owes it nothing.
    bool fromBlank = false;
    OwnScripts own{};
    /// The experiment's `parameters`, `sizes` and `seeds`, while one of them has a mistake.
    std::map<std::string, std::string> experiment{};

    bool operator==(const Drafts&) const = default;
};

struct StoredDocument {
    Scene scene;
    RunSettings run{};
    std::string notes{};
    std::shared_ptr<const Record> history{};
    std::optional<Design> experiment{};
    OpeningView view{};
    Drafts drafts{};
    /// Only if the experiment is not on the document's own scene.
    std::optional<Scene> experimentScene{};

    /// It was read from a list of ranks that may as well count from 0. This is not saved.
    bool baseWasGuessed = false;

    /// The same document at another position. A saved run no longer leads there, so it is left out.
    StoredDocument at(Scene position) const;
    const Scene& sceneOfExperiment() const { return experimentScene ? *experimentScene : scene; }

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
