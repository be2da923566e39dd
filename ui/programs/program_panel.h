/// Where a user writes, opens and runs a whole algorithm of their own.
#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include "ui/programs/code_editor.h"
#include "ui/programs/program_file.h"
#include "ui/session/run_controller.h"

namespace queenlab {

class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(Document& document, RunController& run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeNewMenu(QMenu& menu);
    void open();
    void save(bool asksWhere);
    /// Asks first, if typing would be lost.
    bool mayReplace();
    void edit(const Program& program);
    Program inHand() const;
    /// Makes what is in hand the strategy, at the run's start.
    bool adopt();
    void noteTyping();
    void reload(const Program& before);
    void followDocument();
    void followStrategy();
    void showFrame();
    void showState();
    void complain(const QString& text, int line);

    Document* document_;
    RunController* run_;
    ProgramFile file_;
    CodeEditor* editor_;
    QLineEdit* find_;
    QLabel* state_;
    QLabel* problem_;
    QPlainTextEdit* console_;
    const StrategyInfo* followed_ = nullptr;
    std::optional<Ending> shownEnding_;
    bool isTheStrategy_ = false;  ///< Whether the run's program is the one in hand, to the letter.
    bool filling_ = false;
};

}  // namespace queenlab
