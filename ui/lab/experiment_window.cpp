#include "ui/lab/experiment_window.h"

#include <QMenu>
#include <QShortcut>

#include "core/io/files.h"
#include "core/io/tables.h"
#include "core/model/input_error.h"
#include "core/model/words.h"
#include "ui/look/picture_file.h"
#include "ui/look/save_dialog.h"
#include "ui/look/theme.h"
#include "ui/look/waiting.h"
#include "ui/programs/permission.h"

namespace queenlab {

ExperimentWindow::ExperimentWindow(Document& document, const RunController& run, QWidget* parent)
    : QWidget(parent, Qt::Window),
      document_(&document),
      form_(new DesignForm(document, run)),
      results_(new ResultsView(runner_)),
      plan_(paragraph({}, Tone::Muted)),
      problem_(paragraph({}, Tone::Warning)),
      run_(button(
          tr("Run"),
          tr("Do every run, on all cores; or cancel, and keep what is done. Ctrl+Enter does the same."))),
      save_(button(
          tr("Save…"),
          tr("Save the document with this experiment, to run again here or with queenlab-cli batch."))),
      export_(menuButton(tr("Export"), tr("The runs or the summary as CSV, or the chart as a picture."))),
      bar_(new QProgressBar),
      progress_(label({})) {
    setWindowTitle(tr("Experiment – QueenLab"));
    run_->setProperty("primary", true);
    problem_->setObjectName(QStringLiteral("designProblem"));
    progress_->setObjectName(QStringLiteral("progress"));
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    bar_->setMaximumWidth(fontMetrics().averageCharWidth() * 30);
    makeExportMenu(*export_->menu());

    auto* const side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 39);
    auto* const left = new QVBoxLayout(side);
    left->setContentsMargins(0, 0, 6, 0);
    left->addWidget(form_, 1);
    left->addWidget(plan_);
    left->addWidget(problem_);
    left->addLayout(row({run_, save_}));
    auto* const right = new QVBoxLayout;
    right->addWidget(results_, 1);
    QPushButton* const notes =
        button(tr("Notes"), tr("Show or hide the notes, which are saved with the experiment."));
    connect(notes, &QPushButton::clicked, this,
            [this] { results_->notes().setVisible(results_->notes().isHidden()); });
    right->addLayout(row({bar_, progress_, nullptr, notes, export_}));
    auto* const halves = new QHBoxLayout(this);
    halves->addWidget(side);
    halves->addLayout(right, 1);

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &ExperimentWindow::runOrCancel);
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    new QShortcut(QKeySequence::Save, this, save_, &QPushButton::click);
    connect(form_, &DesignForm::changed, this, &ExperimentWindow::keepInDocument);
    connect(&document, &Document::draftsChanged, this, &ExperimentWindow::check);
    connect(&document, &Document::notesChanged, this,
            [this] { results_->notes().follow(qt(document_->notes())); });
    connect(&results_->notes(), &NotesPanel::edited, this,
            [this] { document_->setNotes(results_->notes().notes().toStdString()); });
    connect(&runner_, &ExperimentRunner::failed, this, [this](const QString& why) {
        showProblem(this, tr("The experiment had to stop. The runs that are done are kept."),
                    sentence(why.toStdString()));
    });
    connect(run_, &QPushButton::clicked, this, &ExperimentWindow::runOrCancel);
    connect(results_, &ResultsView::replayWanted, this, &ExperimentWindow::replay);
    connect(&runner_, &ExperimentRunner::restarted, this, &ExperimentWindow::showProgress);
    connect(&runner_, &ExperimentRunner::progressed, this, &ExperimentWindow::showProgress);
    connect(save_, &QPushButton::clicked, this, [this] {
        keepInDocument();
        Q_EMIT saveWanted();
    });
}

ExperimentWindow::~ExperimentWindow() {
    delete results_;  // It points at the runner.
}

void ExperimentWindow::present(const Scene& scene, const Design& design, const DesignForm::Draft& draft) {
    runner_.clear();
    results_->notes().setNotes(qt(document_->notes()));
    results_->notes().setVisible(!document_->notes().empty());
    lastSound_ = design;
    form_->present(scene, design, draft);
    check();
}

void ExperimentWindow::keepInDocument() {
    const bool sound = check() != nullptr;
    document_->setExperiment(lastSound_, form_->scene(), sound ? DesignForm::Draft() : form_->draft());
}

void ExperimentWindow::showEvent(QShowEvent* /*event*/) {
    Q_EMIT shownOrHidden();
}

void ExperimentWindow::hideEvent(QHideEvent* /*event*/) {
    Q_EMIT shownOrHidden();
}

void ExperimentWindow::closeEvent(QCloseEvent* /*event*/) {
    runner_.cancel();
}

std::shared_ptr<const Experiment> ExperimentWindow::check() {
    std::shared_ptr<const Experiment> experiment;
    try {
        experiment = std::make_shared<const Experiment>(form_->experiment());
        plan_->setText(tr("%1 × %2 = %3")
                           .arg(qt(counted(std::ssize(experiment->cells()), "set-up")),
                                qt(counted(experiment->seedCount(), "seed")),
                                qt(counted(experiment->runCount(), "run"))));
        lastSound_ = experiment->design();
        const auto runsScript = [](const Method& method) {
            return method.strategy->sourceParameter() != nullptr;
        };
        if (document_->hasScriptDrafts() && std::ranges::any_of(lastSound_.methods, runsScript))
            plan_->setText(
                tr("%1. The script has changes that are not applied, and these runs do not have them.")
                    .arg(plan_->text()));
    } catch (const InputError& error) {
        problem_->setText(sentence(error.what()) + u'.');
    }
    plan_->setVisible(experiment != nullptr);
    problem_->setVisible(!experiment);
    return experiment;
}

void ExperimentWindow::runOrCancel() {
    if (runner_.isRunning()) return runner_.cancel();
    setFocus();  // A number that is still being typed is taken.
    const std::shared_ptr<const Experiment> experiment = check();
    if (!experiment || !permitPrograms(this, experiment->design().methods)) return;
    if (experiment->runCount() <= ExperimentRunner::mostRuns) return runner_.start(experiment);
    problem_->setText(tr("The window's limit is %1 runs. Save this, and give it to queenlab-cli batch.")
                          .arg(number(ExperimentRunner::mostRuns)));
    problem_->show();
}

void ExperimentWindow::showProgress() {
    const std::shared_ptr<const Experiment>& experiment = runner_.experiment();
    const std::int64_t done = std::ssize(runner_.trials());
    run_->setText(runner_.isRunning() ? tr("Cancel") : tr("Run"));
    export_->setEnabled(done > 0);
    bar_->setVisible(runner_.isRunning());
    if (!experiment) return progress_->clear();
    const double share = static_cast<double>(done) / static_cast<double>(experiment->runCount());
    const QString count = tr("%1 of %2").arg(number(done), qt(counted(experiment->runCount(), "run")));
    bar_->setValue(qRound(share * bar_->maximum()));
    if (runner_.isRunning())
        return progress_->setText(
            tr("%1, %2").arg(count, qt(wordsForTimeLeft(runner_.elapsed().count(), share))));
    progress_->setText(share < 1 ? tr("Cancelled after %1").arg(count)
                                 : tr("Done: %1").arg(qt(counted(done, "run"))));
}

void ExperimentWindow::replay(std::int64_t run) {
    const Experiment& experiment = *runner_.experiment();
    Setup setup = experiment.setupOf(run);
    if (setup.limits.time > Duration::zero()) {
        // Watching takes longer, so a time limit becomes the step at which it struck.
        const Trial& trial = *std::ranges::find(runner_.trials(), run, &Trial::run);
        setup.limits = {.steps = trial.outcome == Outcome::Limit ? std::max<Step>(1, trial[Measure::Steps])
                                                                 : setup.limits.steps};
    }
    keepInDocument();  // The board is about to be given another scene.
    Q_EMIT replayWanted(experiment.sceneAt(experiment.cells()[experiment.cellOf(run)].size), setup);
}

void ExperimentWindow::makeExportMenu(QMenu& menu) {
    const QStringList csv = csvFilters();
    menu.addAction(tr("The runs as CSV…"), this, [=, this] {
        askAndSave(this, tr("Export the runs"), csv, [this](const QString& path) { exportRuns(path); });
    });
    menu.addAction(tr("The summary as CSV…"), this, [=, this] {
        askAndSave(this, tr("Export the summary"), csv, [this](const QString& path) {
            std::string text = csvLine(summaryHeadings());
            for (const CellDigest& digest : runner_.digests()) text += digest.csv;
            writeFile(path.toStdString(), text);
        });
    });
    menu.addAction(tr("The chart as a picture…"), this, [this] {
        askAndSave(this, tr("Export the chart"), pictureFilters(), [this](const QString& path) {
            const Figure figure = results_->figure();
            const QSize size(800, std::max(480, 130 + (22 * static_cast<int>(figure.boxes.size()))));
            savePicture(path, size, [&](QPainter& painter) {
                painter.setFont(pixelFont(14));
                paintFigure(painter, QRect({}, size), figure);
            });
        });
    });
}

void ExperimentWindow::exportRuns(const QString& path) {
    waitFor(this, tr("Exporting the runs…"),
            [&path, experiment = runner_.experiment(), trials = runner_.trials()]() mutable {
                std::ranges::sort(trials, {}, &Trial::run);
                std::string text = csvLine(runHeadings());
                for (const Trial& trial : trials) text += csvLine(runRow(*experiment, trial));
                writeFile(path.toStdString(), text);
            });
}

}  // namespace queenlab
