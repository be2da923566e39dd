/// The Lessons menu, the notes beside the board, and the welcome at the first start.
#pragma once

#include <QMenu>

#include "ui/look/notes_panel.h"
#include "ui/window/file_actions.h"
#include "ui/window/workspace.h"

namespace queenlab {

/// Fills a menu, when it is first shown, with the documents of a built-in folder, by the headings of their
/// notes.
void listBuiltIn(QMenu& menu, const QString& folder, const std::function<void(const QString& path)>& open);

class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(Document& document, FileActions& files, Workspace& workspace, QMenu& menu);

    /// Unless it has been shown before, or the document has notes of its own.
    void welcome();

private:
    Document* document_;
    Workspace* workspace_;
    NotesPanel* notes_;
};

}  // namespace queenlab
