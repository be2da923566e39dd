#include "ui/window/run_bar.h"

#include <QRegularExpressionValidator>
#include <QToolButton>
#include <array>

#include "ui/look/art.h"
#include "ui/look/controls.h"

namespace queenlab {

RunBar::RunBar(RunController& run, QWidget* window, QMenu& menu)
    : QToolBar(tr("Run controls")),
      run_(&run),
      settings_(new QToolBar(tr("Limits and seed"))),
      picker_(new StrategyPicker),
      speed_(new SpeedSlider),
      timeLimit_(new NumberBox(0, 1e9, 3)),
      stepLimit_(new NumberBox(0, 1e15, 0)),
      seed_(new QLineEdit) {
    setObjectName(QStringLiteral("runBar"));
    settings_->setObjectName(QStringLiteral("settingsBar"));
    for (QToolBar* bar : std::initializer_list<QToolBar*>{this, settings_}) {
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->toggleViewAction()->setVisible(false);
    }

    addWidget(picker_);
    connect(picker_, &StrategyPicker::chosen, this,
            [this](const StrategyInfo& strategy) { run_->setMethod(run_->methodFor(strategy)); });
    addSeparator();
    addTransport(window, menu);
    addSeparator();
    addSpeed(window, menu);
    addLimits();
    settings_->addSeparator();
    addSeed(window, menu);

    connect(&run, &RunController::setupChanged, this, &RunBar::showSetup);
    connect(&run, &RunController::speedChanged, this, [this] { speed_->present(run_->speed()); });
    connect(&run, &RunController::playingChanged, this, &RunBar::showState);
    connect(&run, &RunController::frameChanged, this, &RunBar::showState);
    showSetup();
    speed_->present(run.speed());
    showState();
}

void RunBar::addButton(QToolBar& bar, QAction* action, const QString& iconName) {
    action->setIcon(icon(iconName));
    bar.addAction(action);
    bar.widgetForAction(action)->setAccessibleName(action->iconText());
    bar.widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
}

void RunBar::addTransport(QWidget* window, QMenu& menu) {
    QAction* const reset =
        makeAction(window, tr("R&eset"), tr("Reset: back to the start of the run"), {Qt::CTRL | Qt::Key_R});
    back_ = makeAction(window, tr("Step &back"), tr("Step back"), {Qt::Key_Comma, Qt::Key_PageUp});
    play_ = makeAction(window, tr("&Run"), tr("Run or pause"), {Qt::Key_Space});
    step_ = makeAction(window, tr("&Step"), tr("Step: one pass of the strategy's main loop"),
                       {Qt::Key_Period, Qt::Key_PageDown});
    line_ = makeAction(window, tr("&Fine step"), tr("Fine step: one line of the pseudocode"), {Qt::Key_F});
    QAction* const keep =
        makeAction(window, tr("&Keep solving"),
                   tr("Keep solving: run again whenever a solved board is disturbed"), {Qt::Key_K});
    keep->setCheckable(true);

    connect(reset, &QAction::triggered, run_, &RunController::reset);
    connect(back_, &QAction::triggered, run_, &RunController::stepBack);
    connect(play_, &QAction::triggered, run_, [this] { run_->isPlaying() ? run_->pause() : run_->play(); });
    connect(step_, &QAction::triggered, run_, &RunController::stepForward);
    connect(line_, &QAction::triggered, run_, &RunController::stepLine);
    connect(keep, &QAction::toggled, run_, &RunController::setKeepSolving);

    addButton(*this, reset, QStringLiteral("reset"));
    addButton(*this, back_, QStringLiteral("back"));
    addButton(*this, play_, QStringLiteral("run"));
    addButton(*this, step_, QStringLiteral("step"));
    addButton(*this, line_, QStringLiteral("line"));
    addButton(*this, keep, QStringLiteral("repeat"));
    play_->setIconVisibleInMenu(false);
    keep->setIconVisibleInMenu(false);
    menu.addActions({play_, step_, line_, back_, reset});
    menu.addSeparator();
    menu.addAction(keep);

    auto* const button = qobject_cast<QToolButton*>(widgetForAction(play_));
    button->setProperty("primary", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFixedWidth(QFontMetrics(scaledFont(font(), 1, true)).horizontalAdvance(tr("Run again")) + 54);
    qobject_cast<QToolButton*>(widgetForAction(keep))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void RunBar::addSpeed(QWidget* window, QMenu& menu) {
    connect(speed_, &SpeedSlider::chosen, run_, &RunController::setSpeed);
    addWidget(speed_);

    QAction* const faster = makeAction(window, tr("F&aster"), {}, {Qt::Key_BracketRight});
    QAction* const slower = makeAction(window, tr("Sl&ower"), {}, {Qt::Key_BracketLeft});
    connect(faster, &QAction::triggered, speed_, [this] { speed_->shift(1); });
    connect(slower, &QAction::triggered, speed_, [this] { speed_->shift(-1); });
    menu.addActions({faster, slower});
}

void RunBar::addLimits() {
    describe(timeLimit_, tr("Time limit"),
             tr("Stop after this many seconds of running, and show the best position. 0 is no limit."));
    describe(stepLimit_, tr("Step limit"),
             tr("Stop after this many steps, and show the best position. 0 is no limit."));
    timeLimit_->setSuffix(tr(" s"));
    timeLimit_->setStepType(QAbstractSpinBox::DefaultStepType);
    stepLimit_->setSingleStep(100);
    for (const auto& [box, name] :
         {std::pair{timeLimit_, tr("Time limit")}, std::pair{stepLimit_, tr("Step limit")}}) {
        box->setSpecialValueText(tr("none"));
        box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000000")) + 24);
        box->findChild<QLineEdit*>()->setAccessibleName(name);
        connect(box->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, &RunBar::typingDone);
        QLabel* const caption = label(name, Tone::Muted);
        caption->setIndent(box == stepLimit_ ? 6 : 0);
        settings_->addWidget(caption);
        settings_->addWidget(box);
    }
    connect(timeLimit_, &NumberBox::valueChanged, run_,
            [this](double seconds) { run_->setLimits({Duration(seconds), run_->setup().limits.steps}); });
    connect(stepLimit_, &NumberBox::valueChanged, run_,
            [this](double steps) { run_->setLimits({run_->setup().limits.time, static_cast<Step>(steps)}); });
}

void RunBar::addSeed(QWidget* window, QMenu& menu) {
    describe(seed_, tr("Seed"),
             tr("The same scene, strategy and seed give the same run on any computer. Changing it resets the "
                "run."));
    seed_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), this));
    seed_->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000000")) + 14);
    connect(seed_, &QLineEdit::editingFinished, this, [this] {
        bool valid = false;
        const qint64 seed = seed_->text().toLongLong(&valid);
        if (valid) run_->setSeed(static_cast<std::uint64_t>(seed));
        showSetup();
    });
    connect(seed_, &QLineEdit::returnPressed, this, &RunBar::typingDone);
    settings_->addWidget(label(tr("Seed"), Tone::Muted));
    settings_->addWidget(seed_);

    QAction* const draw =
        makeAction(window, tr("&New seed"), tr("Draw a new seed, and reset the run"), {Qt::CTRL | Qt::Key_D});
    connect(draw, &QAction::triggered, run_, [this] { run_->setSeed(drawSeed()); });
    addButton(*settings_, draw, QStringLiteral("dice"));
    menu.addAction(draw);
}

void RunBar::showSetup() {
    const Setup setup = run_->setup();
    const QSignalBlocker quietTime(timeLimit_);
    const QSignalBlocker quietSteps(stepLimit_);

    picker_->present(*setup.method.strategy);
    timeLimit_->setValue(setup.limits.time.count());
    stepLimit_->setValue(static_cast<double>(setup.limits.steps));
    seed_->setText(QString::number(setup.seed));
}

void RunBar::showState() {
    const Frame& frame = run_->frame();
    const bool answered = frame.ending && isFinal(frame.ending->outcome);
    QString text = answered && frame.begun ? tr("&Run again") : tr("&Run");
    if (run_->isPlaying()) text = tr("&Pause");
    if (text != play_->text() || !frame.begun) {
        play_->setText(text);
        play_->setIcon(
            icon(run_->isPlaying() ? QStringLiteral("pause") : QStringLiteral("run"), &Theme::onColour));
    }
    back_->setEnabled(frame.step > 0 || (frame.begun && !frame.inPast));
    step_->setEnabled(!answered);
    line_->setEnabled(!answered);
}

}  // namespace queenlab
