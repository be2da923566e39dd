/// The board and the panels around it, between splitters.
#pragma once

#include <QSplitter>
#include <QTabWidget>

#include "ui/board/board_view.h"
#include "ui/look/notes_panel.h"
#include "ui/session/archive_keeper.h"
#include "ui/session/inquiry.h"

namespace queenlab {

/// The splitters are kept as shares of the window and not as pixels, so no layout can be wrong for another
/// screen.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(QWidget* window, Document& document, RunController& run, BoardEditor& editor, BoardView* board,
              ArchiveKeeper& archive, Inquiry& inquiry);

    /// The exact questions, for a menu.
    const QList<QAction*>& questions() const { return questions_; }

    NotesPanel& notes() const { return *notes_; }
    bool showsNotes() const { return !notes_->isHidden(); }
    /// They widen the column of pieces, above which they stand.
    void showNotes(bool shown);

    /// By the names that documents use, such as "answers".
    QString openTab() const { return tabs_->currentWidget()->objectName(); }
    void showTab(const QString& name);

    void addActionsTo(QMenu& menu);
    void saveLayout() const;

Q_SIGNALS:
    void replayWanted(const queenlab::StoredDocument& run);
    void tabChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shares {
        double notesWidth = 0.22;
        double notesHeight = 0.5;
        double tabsWidth = 0.41;
        double chartHeight = 0.22;
    };

    void addTab(const QString& title, const char* name, QWidget* panel);
    void arrange();
    void noteShares();
    void resetLayout();
    void goToNextTab();

    BoardView* board_;
    NotesPanel* notes_;
    QWidget* pieces_;
    QWidget* chart_;
    QTabWidget* tabs_;
    QSplitter* left_;
    QSplitter* middle_;
    QSplitter* columns_;
    QAction* enlarge_;
    QList<QAction*> questions_;
    Shares shares_;
};

}  // namespace queenlab
