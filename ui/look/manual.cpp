#include "ui/look/manual.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "ui/look/controls.h"
#include "ui/look/notes_view.h"

namespace queenlab {
namespace {

/// It follows only links to other pages that are built in.
class ManualBrowser : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    ManualBrowser() {
        describe(this, tr("Manual"), tr("The manual. It needs no network."));
        setOpenLinks(false);
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::tidy);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link).adjusted(QUrl::RemoveFragment);
            if (target.path().endsWith(u".md") && QFile::exists(u':' + target.path())) setSource(target);
        });
    }

    static QDialog* window(QWidget* parent, const QString& page) {
        auto* const dialog = new QDialog(parent->window());
        auto* const text = new ManualBrowser;
        QPushButton* const back = button(tr("Back"), tr("The page before."));
        QPushButton* const contents =
            button(tr("Contents"), tr("The first page, which ends with a list of the others."));
        auto* const column = new QVBoxLayout(dialog);
        column->addLayout(row({back, contents, nullptr}));
        column->addWidget(text);
        connect(back, &QPushButton::clicked, text, &QTextBrowser::backward);
        connect(text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(contents, &QPushButton::clicked, text,
                [text] { text->setSource(QUrl(QStringLiteral("qrc:/README.md"))); });
        text->setSource(QUrl(QStringLiteral("qrc:/") + page));
        text->setFocus();
        dialog->setWindowTitle(tr("QueenLab manual"));
        return dialog;
    }

    /// Qt sets headings hard against the text above, and never folds a line of code.
    void tidy() {
        tidyTables(*document());
        for (QTextBlock block = document()->begin().next(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0 && !format.nonBreakableLines()) continue;
            if (format.headingLevel() > 0) format.setTopMargin(fontMetrics().height());
            format.setNonBreakableLines(false);
            QTextCursor(block).setBlockFormat(format);
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        return image.scaledToWidth(std::min(image.width(), fontMetrics().averageCharWidth() * 90),
                                   Qt::SmoothTransformation);
    }
};

}  // namespace

void showManual(QWidget* parent, const QString& page) {
    QDialog* const dialog = ManualBrowser::window(parent, page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(std::min(dialog->fontMetrics().averageCharWidth() * 110, parent->window()->width()),
                   parent->window()->height() * 5 / 6);
    dialog->show();
}

}  // namespace queenlab
