/// A document's notes, as Markdown that can load nothing and open nothing.
#pragma once

#include <QTextEdit>

namespace queenlab {

/// Markdown's tables come with heavy borders and no room in their cells.
void tidyTables(QTextDocument& document);

class NotesView : public QTextEdit {
    Q_OBJECT

public:
    NotesView();

    void setNotes(const QString& markdown);
    /// Always a blank picture, so that Qt never goes on to look for the file itself.
    QVariant loadResource(int type, const QUrl& name) override;
};

}  // namespace queenlab
