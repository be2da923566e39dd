#include "ui/look/manual.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "ui/look/controls.h"

namespace queenlab {

void showManual(QWidget* parent, const QString& page) {
    const QString title = QCoreApplication::translate("Manual", "QueenLab manual");
    auto* const dialog = new QDialog(parent->window());
    auto* const text = new QTextBrowser;
    describe(text, title, title);
    text->document()->setDocumentMargin(16);
    text->setSource(QUrl(QStringLiteral("qrc:/docs/") + page), QTextDocument::MarkdownResource);
    auto* const column = new QVBoxLayout(dialog);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(text);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(text->fontMetrics().averageCharWidth() * 105, parent->window()->height() * 5 / 6);
    dialog->show();
}

}  // namespace queenlab
