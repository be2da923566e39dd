#include "ui/setup/parameters_panel.h"

namespace queenlab {

ParametersPanel::ParametersPanel(RunController& run) : run_(&run) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&run, &RunController::setupChanged, this, &ParametersPanel::showSetup);
    showSetup();
}

void ParametersPanel::showSetup() {
    const Method& method = run_->setup().method;
    if (form_ && &form_->strategy() == method.strategy) return form_->present(method);
    form_ = new ParameterForm(method);
    connect(form_, &ParameterForm::chosen, run_, &RunController::setMethod);
    setWidget(form_);
}

}  // namespace queenlab
