#include "core/io/document.h"

namespace queenlab {
namespace {

/// A scene's own keys say nothing of origins.
Scene withoutOrigins(Scene scene) {
    for (auto [piece, constraint] : std::map(scene.constraints())) {
        constraint.origin = offBoard;
        scene.setConstraint(piece, constraint);
    }
    return scene;
}

}  // namespace

StoredDocument StoredDocument::ofRun(Record record, Limits limits) {
    StoredDocument document{record.sceneShown(),
                            RunSettings::of({record.legs.back().method, record.seed, limits})};
    document.history = std::make_shared<const Record>(std::move(record));
    return document;
}

StoredDocument StoredDocument::at(Scene position) const {
    StoredDocument moved = *this;
    if (experiment && !experiment->randomStarts && position != scene)
        moved.experimentScene = sceneOfExperiment();
    moved.scene = std::move(position);
    moved.history.reset();
    return moved;
}

bool StoredDocument::historyFits() const {
    const auto isShown = [this](Scene shown) {
        // Scripts do not go back in time: an earlier step is saved with the latest ones.
        if (history->shown < history->legs.back().step) shown.setScripts(scene.scripts());
        return withoutOrigins(shown) == withoutOrigins(scene);
    };
    // Release 0.1.0 saved the best position at more endings than now show it.
    const bool mayBeBest = history->ending && history->shown == history->steps;
    return run.seed == history->seed && run.method == history->legs.back().method &&
           (isShown(history->sceneShown()) || (mayBeBest && isShown(history->best.scene)));
}

}  // namespace queenlab
