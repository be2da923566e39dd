#include "ui/session/document.h"

#include <utility>

#include "core/io/files.h"
#include "core/model/input_error.h"

namespace queenlab {

/// It keeps whole scenes, because the run may have moved every piece by the time that it is undone.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, Scene after, const QString& text, Onset onset)
        : document_(&document), before_(document.scene()), after_(std::move(after)), onset_(onset) {
        setText(text);
    }

    void undo() override { go(before_, Document::tr("undo %1").arg(text())); }
    void redo() override { go(after_, text()); }

private:
    void go(const Scene& scene, const QString& cause) {
        document_->show(scene);
        Q_EMIT document_->edited(cause, onset_);
    }

    Document* document_;
    Scene before_;
    Scene after_;
    Onset onset_;
};

Document::Document(Scene scene) : scene_(std::move(scene)) {
    constexpr int undoDepth = 200;
    undoStack_.setUndoLimit(undoDepth);
}

void Document::replace(const StoredDocument& stored, const QString& path) {
    select(noPiece);
    undoStack_.clear();
    notes_ = stored.notes;
    experiment_ = stored.experiment;
    path_ = path;
    show(stored.scene);
    Q_EMIT pathChanged();
    Q_EMIT replaced(stored);
}

bool Document::apply(const Edit& edit, Onset onset) {
    try {
        Scene after = queenlab::edited(scene_, edit);
        if (after == scene_ && onset == Onset::Continue) return true;
        undoStack_.push(
            new Change(*this, std::move(after), QString::fromStdString(describe(edit, scene_)), onset));
        return true;
    } catch (const InputError& error) {
        Q_EMIT refused(QString::fromUtf8(error.what()));
        return false;
    }
}

void Document::follow(const Scene& scene) {
    if (scene != scene_) show(scene);
}

void Document::show(const Scene& scene) {
    if (!scene.samePieces(scene_)) select(noPiece);
    scene_ = scene;
    Q_EMIT sceneChanged();
}

void Document::setNotes(std::string notes) {
    notes_ = std::move(notes);
    markModified();
}

void Document::saveCopy(const QString& path, StoredDocument stored) const {
    if (!notes_.empty()) stored.view = view_;
    stored.notes = notes_;
    stored.experiment = experiment_;
    if (experiment_) within("its experiment", [&] { return Experiment(stored.scene, *experiment_); });
    writeFile(path.toStdString(), writeDocument(stored));
}

void Document::saveAs(const QString& path, StoredDocument stored) {
    saveCopy(path, std::move(stored));
    undoStack_.setClean();
    path_ = path;
    Q_EMIT pathChanged();
}

void Document::select(PieceId piece) {
    select(piece == noPiece ? std::vector<PieceId>() : std::vector{piece});
}

void Document::select(std::vector<PieceId> pieces) {
    if (std::exchange(selected_, std::move(pieces)) != selected_) Q_EMIT selectionChanged();
}

void Document::toggleSelected(PieceId piece) {
    if (std::erase(selected_, piece) == 0) selected_.push_back(piece);
    Q_EMIT selectionChanged();
}

void Document::steerSelected(const std::function<void(Constraint&)>& change) {
    ConstrainPieces edit;
    for (const PieceId piece : selected_) {
        if (!scene_.isPinned(piece)) change(edit.constraints[piece] = scene_.constraintOf(piece));
    }
    apply(edit);
}

}  // namespace queenlab
