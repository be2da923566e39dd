/// The scene that the user sees, with its file, its undo stack and its selected piece.
#pragma once

#include <QObject>
#include <QUndoStack>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/io/document.h"
#include "core/model/edit.h"

namespace queenlab {

/// What an edit means for the run.
enum class Onset : std::uint8_t {
    Continue,  ///< It goes on, from the edited position.
    Afresh,    ///< A new one starts.
};

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene);

    const Scene& scene() const { return scene_; }

    /// Drops the open document, and its undo history, for another. An empty path means that it has no file.
    void replace(const StoredDocument& stored, const QString& path);

    /// If the edit cannot be made, nothing changes, `refused` says why, and this returns false.
    bool apply(const Edit& edit, Onset onset = Onset::Continue);

    /// The run has moved the pieces. That is no edit, so it cannot be undone and needs no saving.
    void follow(const Scene& scene);

    /// Throws InputError, and then the file is as it was.
    void saveAs(const QString& path, StoredDocument stored);
    /// The document keeps its own file, and stays as unsaved as it was.
    void saveCopy(const QString& path, StoredDocument stored) const;
    const std::string& notes() const { return notes_; }
    void setNotes(std::string notes);
    const std::optional<Design>& experiment() const { return experiment_; }
    /// The window keeps this up to date.
    OpeningView& view() { return view_; }
    /// For a change that needs saving but is not on the undo stack.
    void markModified() { undoStack_.resetClean(); }

    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// The piece that was selected last, or noPiece.
    PieceId selection() const { return selected_.empty() ? noPiece : selected_.back(); }
    const std::vector<PieceId>& selected() const { return selected_; }
    void select(PieceId piece);
    void select(std::vector<PieceId> pieces);
    void toggleSelected(PieceId piece);
    /// Applies `change` to the constraint of each selected piece that is free, as one edit.
    void steerSelected(const std::function<void(Constraint&)>& change);

Q_SIGNALS:
    /// For any reason at all.
    void sceneChanged();
    void edited(const QString& cause, queenlab::Onset onset);
    void replaced(const queenlab::StoredDocument& stored);
    /// Whoever holds typing that is not in the document yet should put it there now.
    void aboutToSave();
    void refused(const QString& why);
    void selectionChanged();
    void pathChanged();

private:
    class Change;

    void show(const Scene& scene);

    Scene scene_;
    std::string notes_;
    std::optional<Design> experiment_;
    OpeningView view_;
    QString path_;
    QUndoStack undoStack_;
    std::vector<PieceId> selected_;
};

}  // namespace queenlab
