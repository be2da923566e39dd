/// The scripts that classes and single pieces have of their own, and what has been typed for them and not
/// applied.
#pragma once

#include <map>
#include <optional>
#include <variant>

#include "core/model/scene.h"

namespace queenlab {

/// Everyone, a class by its name, or a piece by its key. Unlike ids, those outlast the removal of another.
using ScriptOwner = std::variant<std::monostate, std::string, PieceKey>;

/// A scene only carries scripts to the engine. Scenes come back from the past with the scripts that they had
/// then, so each is given the book's before it is shown or saved.
class ScriptBook {
public:
    using Texts = std::map<ScriptOwner, std::string>;

    /// For the classes and pieces that the scene has, its scripts replace the book's.
    void takeFrom(const Scene& scene);
    Scene givenTo(Scene scene) const;

    Texts& drafts() { return drafts_; }
    const Texts& drafts() const { return drafts_; }

    /// Those whose owners the scene has, by its ids; and back.
    static OwnScripts numbered(const Texts& texts, const Scene& scene);
    static Texts keyed(const OwnScripts& scripts, const Scene& scene);

private:
    Texts applied_;
    Texts drafts_;
};

}  // namespace queenlab
