#include "ui/window/lesson_actions.h"

#include <QDir>
#include <QSettings>

#include "core/io/files.h"
#include "core/io/json.h"
#include "ui/look/save_dialog.h"

namespace queenlab {

void listBuiltIn(QMenu& menu, const QString& folder, const std::function<void(const QString& path)>& open) {
    QObject::connect(
        &menu, &QMenu::aboutToShow, &menu,
        [&menu, folder, open] {
            QAction* const first = menu.actions().value(0);
            for (const QFileInfo& file : QDir(folder).entryInfoList()) {
                const QString notes =
                    json::parseObject(readFile(file.filePath().toStdString())).value(u"notes").toString();
                auto* const action = new QAction(notes.section(u'\n', 0, 0).remove(u'#').trimmed(), &menu);
                QObject::connect(action, &QAction::triggered, [open, path = file.filePath()] { open(path); });
                menu.insertAction(first, action);
            }
        },
        Qt::SingleShotConnection);
}

LessonActions::LessonActions(Document& document, RunController& run, FileActions& files, Docks& docks,
                             QMenu& menu)
    : QObject(&docks.notes()),
      document_(&document),
      run_(&run),
      docks_(&docks),
      notes_(docks.notes().findChild<NotesPanel*>()) {
    const auto open = [&files](const QString& path) { files.open(path); };
    listBuiltIn(menu, QStringLiteral(":/resources/lessons"), open);
    menu.addSeparator();
    menu.addAction(tr("&Edit the notes"), this, [this] {
        docks_->showNotes(true);
        notes_->startEditing();
    });
    menu.addAction(tr("Save as a &hand-out…"), this, &LessonActions::saveHandOut);

    QPushButton* const lessons = menuButton(tr("Lessons"), tr("Open a ready-made lesson."));
    QPushButton* const hide =
        button(tr("Hide"), tr("Give the notes' room to the board. N brings them back."));
    listBuiltIn(*lessons->menu(), QStringLiteral(":/resources/lessons"), open);
    notes_->addButton(lessons);
    notes_->addButton(hide);
    QAction* const toggle =
        makeAction(docks.notes().parentWidget(), tr("Show or hide the &notes"), {}, {Qt::Key_N});
    menu.addAction(toggle);
    connect(toggle, &QAction::triggered, this, [this] { docks_->showNotes(docks_->notes().isHidden()); });
    connect(hide, &QPushButton::clicked, this, [this] { docks_->showNotes(false); });
    connect(notes_, &NotesPanel::edited, this,
            [this] { document_->setNotes(notes_->notes().toStdString()); });
    connect(&document, &Document::replaced, this, [this](const StoredDocument& stored) {
        notes_->setNotes(qt(stored.notes));
        docks_->showNotes(!stored.notes.empty());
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
    docks_->showNotes(true);
}

void LessonActions::saveHandOut() {
    askAndSave(docks_->notes().parentWidget(), tr("Save as a hand-out"), documentFilters(),
               [this](const QString& path) {
                   Q_EMIT document_->aboutToSave();
                   document_->saveCopy(path, run_->stored());
               });
}

}  // namespace queenlab
