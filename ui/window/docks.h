/// The panels around the board, and the ways to arrange them.
#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

#include "ui/board/board_view.h"
#include "ui/session/archive_keeper.h"
#include "ui/session/inquiry.h"

namespace queenlab {

class Docks : public QObject {
    Q_OBJECT

public:
    /// The board must be the window's central widget.
    Docks(QMainWindow& window, Document& document, RunController& run, BoardEditor& editor, BoardView& board,
          ArchiveKeeper& archive, Inquiry& inquiry);

    /// The exact questions, for a menu.
    const QList<QAction*>& questions() const { return questions_; }

    QDockWidget& notes() const { return *notes_; }
    /// They widen the column of pieces, above which they stand.
    void showNotes(bool shown);
    /// By the names that documents use, such as "answers".
    QString openTab() const { return tabOnTop()->objectName(); }
    void showTab(const QString& name);

    void addActionsTo(QMenu& menu);

    /// As they were when last saved, or else the default.
    void restoreLayout();
    void saveLayout();

Q_SIGNALS:
    void replayWanted(const queenlab::StoredDocument& run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget* makeDock(const QString& title, const char* name, QWidget* content);
    QDockWidget* tabOnTop() const;
    void goToNextTab();
    void resetLayout();
    void showTitleBars(bool shown);
    void setEnlarged(bool enlarged);

    QMainWindow* window_;
    QAction* enlarge_;
    QDockWidget* pieces_;
    QDockWidget* chart_;
    QDockWidget* notes_;
    QList<QDockWidget*> tabs_;  ///< Inside comes first.
    QList<QAction*> questions_;
    QByteArray beforeEnlarging_;
};

}  // namespace queenlab
