#include "ui/window/lesson_actions.h"

#include <QDir>
#include <QSettings>

#include "core/io/files.h"

namespace queenlab {

void listBuiltIn(QMenu& menu, const QString& folder, const std::function<void(const QString& path)>& open) {
    QObject::connect(
        &menu, &QMenu::aboutToShow, &menu,
        [&menu, folder, open] {
            QAction* const first = menu.actions().value(0);
            for (const QFileInfo& file : QDir(folder).entryInfoList()) {
                Warnings none;
                const QString notes = qt(openScene(file.filePath().toStdString(), std::nullopt, none).notes);
                auto* const action = new QAction(notes.section(u'\n', 0, 0).remove(u'#').trimmed(), &menu);
                QObject::connect(action, &QAction::triggered, [open, path = file.filePath()] { open(path); });
                menu.insertAction(first, action);
            }
        },
        Qt::SingleShotConnection);
}

LessonActions::LessonActions(Document& document, FileActions& files, Workspace& workspace, QMenu& menu)
    : QObject(&workspace), document_(&document), workspace_(&workspace), notes_(&workspace.notes()) {
    const auto open = [&files](const QString& path) { files.open(path); };
    listBuiltIn(menu, QStringLiteral(":/resources/lessons"), open);
    menu.addSeparator();
    menu.addAction(tr("&Edit the notes"), this, [this] {
        workspace_->showNotes(true);
        notes_->startEditing();
    });
    menu.addAction(tr("Save as a &hand-out…"), this,
                   [this, &files] { files.saveAs(workspace_->window(), tr("Save as a hand-out")); });

    QPushButton* const lessons = menuButton(tr("Lessons"), tr("Open a ready-made lesson."));
    QPushButton* const hide =
        button(tr("Hide"), tr("Give the notes' room to the board. N brings them back."));
    listBuiltIn(*lessons->menu(), QStringLiteral(":/resources/lessons"), open);
    notes_->addButton(lessons);
    notes_->addButton(hide);
    QAction* const toggle = makeAction(workspace.window(), tr("Show or hide the &notes"), {}, {Qt::Key_N});
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, this, [this] { workspace_->showNotes(!workspace_->showsNotes()); });
    connect(hide, &QPushButton::clicked, this, [this] { workspace_->showNotes(false); });
    connect(notes_, &NotesPanel::edited, this,
            [this] { document_->setNotes(notes_->notes().toStdString()); });
    connect(&document, &Document::notesChanged, this, [this] { notes_->follow(qt(document_->notes())); });
    connect(&document, &Document::replaced, this, [this](const StoredDocument& stored) {
        notes_->setNotes(qt(stored.notes));
        workspace_->showNotes(!stored.notes.empty());
    });
}

void LessonActions::welcome() {
    constexpr auto welcomedKey = "welcomed";
    if (QSettings().value(welcomedKey).toBool() || !document_->notes().empty()) return;
    QSettings().setValue(welcomedKey, true);
    notes_->setNotes(
        tr("### Welcome to QueenLab\n\nNo queen may attack another. Press **Run** to watch these eight sort "
           "it out, and drag one while they do.\n\n**Lessons** has fourteen that are ready to teach.\n\n"
           "**F11** presents, and **F1** "
           "is the manual."));
    workspace_->showNotes(true);
}

}  // namespace queenlab
