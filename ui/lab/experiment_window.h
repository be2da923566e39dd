/// The window for designing, running, saving and exporting an experiment.
#pragma once

#include <QProgressBar>

#include "ui/lab/design_form.h"
#include "ui/lab/results_view.h"

namespace queenlab {

class ExperimentWindow : public QWidget {
    Q_OBJECT

public:
    ExperimentWindow(const Document& document, const RunController& run, QWidget* parent);
    ~ExperimentWindow() override;
    Q_DISABLE_COPY_MOVE(ExperimentWindow)

    /// The document must have an experiment. Nothing runs until Run is pressed.
    void present(const StoredDocument& stored);
    const ExperimentRunner& runner() const { return runner_; }

Q_SIGNALS:
    void replayWanted(const queenlab::StoredDocument& run);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void makeExportMenu(QMenu& menu);
    /// Null if the form has a mistake, which is then shown.
    std::shared_ptr<const Experiment> check();
    void runOrCancel();
    void showProgress();
    void replay(std::int64_t run);

    void exportRuns(const QString& path);

    ExperimentRunner runner_;
    DesignForm* form_;
    ResultsView* results_;
    QLabel* plan_;
    QLabel* problem_;
    QPushButton* run_;
    QPushButton* save_;
    QPushButton* export_;
    QProgressBar* bar_;
    QLabel* progress_;

    Errands exporter_;
};

}  // namespace queenlab
