#include "ui/session/run_controller.h"

#include <QCoreApplication>
#include <utility>

#include "core/strategies/catalogue.h"
#include "ui/session/worker.h"

namespace queenlab {

RunController::RunController(Document& document)
    : document_(&document), setup_(RunSettings{}.completed(document.scene(), {})) {
    Report blank;
    blank.frame.scene = document.scene();
    blank.frame.strategy = setup_.method.strategy;
    report_ = std::make_shared<const Report>(std::move(blank));

    auto* const worker = new Worker;
    worker->moveToThread(&thread_);
    connect(
        &thread_, &QThread::finished, this,
        [this, worker] {
            delete worker;
            workerGone_.count_down();
        },
        Qt::DirectConnection);
    connect(this, &RunController::ordered, worker, &Worker::receive);
    connect(worker, &Worker::reported, this, &RunController::receive);
    connect(worker, &Worker::ran, this,
            [this](const Handover<StoredDocument>& run) { Q_EMIT ran(*run.take()); });
    thread_.start();

    connect(&document, &Document::edited, this, &RunController::passOnEdit);
    connect(&document, &Document::replaced, this, &RunController::adopt);
    connect(&document, &Document::selectionChanged, this,
            [this] { send(order::Inspect{document_->selection()}); });
    load(document.scene());
}

RunController::~RunController() {
    thread_.quit();
    workerGone_.wait();
    thread_.wait();
}

bool RunController::dropsShouldPin() const {
    return setup_.method.strategy->liftsPieces && (playing_ || (frame().begun && !frame().ending));
}

void RunController::send(decltype(Order::content) content) {
    if (!std::holds_alternative<order::Drawn>(content)) ++serial_;
    Q_EMIT ordered(Handover(Order{std::move(content), serial_}));
}

void RunController::adopt(const StoredDocument& stored) {
    lastUsed_.insert_or_assign(setup_.method.strategy, setup_.method);
    // A script belongs to its document.
    lastUsed_.insert_or_assign(&scriptingStrategy(), stored.run.methodFor(scriptingStrategy()));
    setup_ = stored.run.completed(stored.scene, {});
    load(stored.scene, stored.history);
    Q_EMIT setupChanged();
}

Method RunController::methodFor(const StrategyInfo& strategy) const {
    if (&strategy == setup_.method.strategy) return setup_.method;
    const auto used = lastUsed_.find(&strategy);
    return used == lastUsed_.end() ? Method::of(strategy) : used->second;
}

RunSettings RunController::settings() const {
    RunSettings all = RunSettings::of(setup_);
    for (const auto& [strategy, method] : lastUsed_) {
        const Parameter* const source = strategy->sourceParameter();
        if (source && strategy != setup_.method.strategy &&
            method.parameters[source->name] != source->initial)
            all.idleScript = method.parameters.source(source->name).text;
    }
    return all;
}

std::optional<StoredDocument> RunController::askForRun(bool onlyIfUnarchived) {
    const auto answer = std::make_shared<std::promise<std::optional<StoredDocument>>>();
    std::future<std::optional<StoredDocument>> run = answer->get_future();
    send(order::Save{answer, onlyIfUnarchived});
    return run.get();
}

StoredDocument RunController::stored() {
    StoredDocument run = askForRun(false).value_or(StoredDocument{document_->scene()});
    run.run = settings();
    return run;
}

void RunController::leave() {
    if (const std::optional<StoredDocument> run = askForRun(true)) Q_EMIT ran(*run);
}

void RunController::load(const Scene& scene, const std::shared_ptr<const Record>& history) {
    start_ = history ? history->legs.front().scene : scene;
    editedMidRun_ = history && history->legs.size() > 1;
    seenStep_ = history ? history->shown : 0;
    send(order::Load{scene, setup_, history});
    lastSceneSerial_ = serial_;
    setPlaying(false);
}

void RunController::intervene(const QString& cause) {
    if (seenStep_ == 0) {
        start_ = document_->scene();
        editedMidRun_ = false;
    }
    send(Intervention{seenStep_, document_->scene(), setup_.method, cause.toStdString()});
    lastSceneSerial_ = serial_;
}

void RunController::passOnEdit(const QString& cause, Onset onset) {
    if (onset == Onset::Afresh && !playing_) {
        load(document_->scene());
    } else {
        editedMidRun_ = true;
        intervene(cause);
    }
}

void RunController::play() {
    const auto& ending = frame().ending;
    if (report_->serial >= lastSceneSerial_ && ending && isFinal(ending->outcome)) reset();
    send(order::Play{true});
    setPlaying(true);
}

void RunController::pause() {
    send(order::Play{false});
    setPlaying(false);
}

void RunController::stepForward() {
    send(order::Forward{});
    setPlaying(false);
}

void RunController::stepLine() {
    send(order::ForwardLine{});
    setPlaying(false);
}

void RunController::stepBack() {
    // From a running board, back means before what the user saw, which the worker is already past.
    if (playing_) return seek(seenStep_ - 1);
    send(order::Back{});
}

void RunController::seek(Step step) {
    send(order::Seek{step});
    setPlaying(false);
}

void RunController::peek(std::optional<Step> step) {
    send(order::Peek{step});
}

void RunController::reset() {
    setPlaying(false);
    if (editedMidRun_) {
        document_->apply(ReplaceScene{start_, tr("reset").toStdString()}, Onset::Afresh);
    } else {
        document_->follow(start_);
        load(document_->scene());
    }
}

void RunController::setHeld(bool held) {
    if (std::exchange(held_, held) == held) return;
    send(order::Hold{held});
    showLatest();
}

void RunController::setMethod(const Method& method) {
    if (method == setup_.method) return;
    QString cause = QString::fromStdString(method.strategy->name);
    if (method.strategy == setup_.method.strategy) {
        QStringList changes;
        for (const auto& [name, value, content] : method.assignments()) {
            if (method.parameters[name] != setup_.method.parameters[name])
                changes << (content ? tr("new script") : QString::fromStdString(name + " = " + value));
        }
        cause = changes.size() == 1 ? changes.front() : tr("new parameters");
    }
    lastUsed_.insert_or_assign(setup_.method.strategy, setup_.method);
    setup_.method = method;

    // Nothing is left to do on a solved board, so the new method gets the puzzle from its start.
    const auto& ending = frame().ending;
    const bool solved = ending && ending->outcome == Outcome::Solved;
    if (solved && !editedMidRun_ && report_->serial >= lastSceneSerial_) {
        reset();
    } else {
        intervene(cause);
    }
    Q_EMIT setupChanged();
}

void RunController::updateMethod(const Method& method) {
    if (method.strategy == setup_.method.strategy) return setMethod(method);
    lastUsed_.insert_or_assign(method.strategy, method);
    Q_EMIT setupChanged();
}

void RunController::setSeed(std::uint64_t seed) {
    if (std::exchange(setup_.seed, seed) == seed) return;
    reset();
    Q_EMIT setupChanged();
}

void RunController::setLimits(Limits limits) {
    if (std::exchange(setup_.limits, limits) == limits) return;
    send(limits);
    Q_EMIT setupChanged();
}

void RunController::setSpeed(double stepsPerSecond) {
    speed_ = stepsPerSecond;
    send(order::Speed{stepsPerSecond});
    Q_EMIT speedChanged();
}

void RunController::setKeepSolving(bool on) {
    send(order::KeepSolving{on});
}

void RunController::receive(const Handover<Report>& handover) {
    latest_ = handover.take();
    showLatest();

    // Repaints are posted at low priority, so this comes after them.
    QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

void RunController::customEvent(QEvent* /*event*/) {
    send(order::Drawn{});
}

void RunController::showLatest() {
    if (held_ || !latest_ || latest_ == report_ || latest_->serial < lastSceneSerial_) return;
    report_ = latest_;
    seenStep_ = frame().step;
    document_->follow(frame().scene);
    if (report_->serial == serial_) setPlaying(report_->playing);
    Q_EMIT frameChanged();
}

void RunController::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) Q_EMIT playingChanged();
}

}  // namespace queenlab
