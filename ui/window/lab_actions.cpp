#include "ui/window/lab_actions.h"

#include "core/io/files.h"
#include "ui/lab/experiment_window.h"
#include "ui/lab/race_window.h"
#include "ui/window/lesson_actions.h"

namespace queenlab {

LabActions::LabActions(Document& document, RunController& run, FileActions& files, QWidget* window,
                       QMenu& menu)
    : QObject(window), document_(&document), run_(&run), files_(&files), window_(window) {
    menu.addAction(tr("&Race…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, &LabActions::race);
    menu.addAction(tr("&Experiment…"), Qt::CTRL | Qt::Key_E, this, &LabActions::experiment);
    listBuiltIn(*menu.addMenu(tr("The &paper's experiment")), QStringLiteral(":/resources/experiments"),
                [this](const QString& path) {
                    Warnings none;
                    present(openScene(path.toStdString(), std::nullopt, none));
                });
    connect(&document, &Document::replaced, this, [this](const StoredDocument& stored) {
        // Later, so that it comes up in front of a main window that is only now being shown.
        experimentIsNew_ = stored.experiment.has_value();
        if (stored.experiment && stored.view.panel.empty())
            QTimer::singleShot(0, this, [this, stored] { present(stored); });
    });
}

void LabActions::closeWindows() {
    delete std::exchange(race_, nullptr);
    delete std::exchange(experiment_, nullptr);
}

void LabActions::race() {
    // Each window has no parent, so that the main one can come in front of it.
    if (!race_) race_ = new RaceWindow(*run_, nullptr);
    const std::optional<Ending>& ending = run_->frame().ending;
    race_->start(ending && ending->outcome == Outcome::Solved ? run_->startingScene() : document_->scene(),
                 run_->setup().seed);
    bringForward(*race_);
}

void LabActions::experiment() {
    if (experimentIsNew_)
        return present({.scene = run_->startingScene(),
                        .notes = document_->notes(),
                        .experiment = document_->experiment()});
    if (experiment_) return bringForward(*experiment_);
    const Method& method = run_->setup().method;
    Design design{.methods = {Method::of(*method.strategy)}, .seeds = {{1, 1000}}, .randomStarts = true};
    for (const Assignment& setting : Cell::of(method).settings) design.sweeps.push_back({setting});
    present({.scene = document_->scene(), .experiment = design});
}

void LabActions::present(const StoredDocument& stored) {
    if (!experiment_) {
        experiment_ = new ExperimentWindow(*document_, *run_, nullptr);
        connect(experiment_, &ExperimentWindow::replayWanted, this, [this](const StoredDocument& run) {
            bringForward(*window_);
            files_->replay(run);
        });
    }
    experimentIsNew_ = false;
    experiment_->present(stored);
    bringForward(*experiment_);
}

void LabActions::bringForward(QWidget& other) const {
    if (!other.isVisible()) {
        other.setWindowIcon(window_->windowIcon());
        other.resize(window_->size());
        other.setWindowState(window_->windowState());
        other.show();
    }
    other.raise();
    other.activateWindow();
}

}  // namespace queenlab
