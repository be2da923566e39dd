#include "ui/look/notes_view.h"

#include <QTextTable>

#include "ui/look/controls.h"

namespace queenlab {

NotesView::NotesView() {
    describe(this, tr("Notes"), tr("The notes that came with this document."));
    setReadOnly(true);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(7);
}

void NotesView::setNotes(const QString& markdown) {
    document()->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                          QTextDocument::MarkdownNoHTML);
    tidyTables(*document());
    moveCursor(QTextCursor::Start);  // Or long notes would open at their end.
}

void tidyTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* const table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(5);
        table->setFormat(format);
    }
}

QVariant NotesView::loadResource(int /*type*/, const QUrl& /*name*/) {
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

}  // namespace queenlab
