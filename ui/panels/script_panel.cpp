#include "ui/panels/script_panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>
#include <set>

#include "core/io/files.h"
#include "core/model/input_error.h"
#include "core/script/sandbox.h"
#include "core/strategies/catalogue.h"
#include "ui/look/manual.h"

namespace queenlab {

ScriptPanel::ScriptPanel(Document& document, RunController& run)
    : document_(&document),
      run_(&run),
      strategy_(&scriptingStrategy()),
      owners_(
          comboBox(tr("Whose script"), tr("A class, or the selected piece, can have a script of its own."))),
      editor_(new LuaEditor),
      apply_(button(
          tr("Apply"),
          tr("Let the agents use this script, from the step that the run is at. Ctrl+Enter does the same."))),
      drop_(button(tr("Drop it"), tr("Take away this script, so that the common one is used again."))),
      state_(label({}, Tone::Muted)),
      problem_(paragraph({}, Tone::Warning)) {
    QPushButton* const files =
        menuButton(tr("Examples"), tr("Start from an example, or open or save a Lua file."));
    QPushButton* const help = button(tr("Reference"), tr("All that a script can see and do, on one page."));

    makeFileMenu(*files->menu());
    problem_->setObjectName(QStringLiteral("scriptProblem"));
    problem_->hide();
    for (QLabel* words : {state_, problem_})
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* const column = new QVBoxLayout(this);
    QHBoxLayout* const foot = row({apply_, state_, drop_});
    foot->setStretch(1, 1);
    column->addLayout(row({label(tr("For")), owners_, files, help}));
    column->addWidget(editor_, 1);
    column->addWidget(problem_);
    column->addLayout(foot);

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &ScriptPanel::apply, Qt::WidgetWithChildrenShortcut);
    connect(apply_, &QPushButton::clicked, this, &ScriptPanel::apply);
    connect(drop_, &QPushButton::clicked, this, [this] { store(owner_, {}); });
    connect(help, &QPushButton::clicked, this,
            [this] { showManual(this, QStringLiteral("docs/scripting.md")); });
    connect(editor_, &LuaEditor::textChanged, this, &ScriptPanel::noteTyping);
    connect(owners_, &QComboBox::activated, this, [this](int index) {
        owner_ = listed_[static_cast<std::size_t>(index)];
        showScript();
    });
    connect(&run, &RunController::setupChanged, this, &ScriptPanel::showScript);
    connect(&run, &RunController::frameChanged, this, &ScriptPanel::showFault);
    connect(&document, &Document::selectionChanged, this, &ScriptPanel::showOwners);
    connect(&document, &Document::edited, this, &ScriptPanel::showOwners);
    connect(&document, &Document::replaced, this, [this] {
        drafts_.clear();
        showOwners();
    });
    connect(&document, &Document::aboutToSave, this, [this] {
        for (const auto& [owner, text] : std::map(drafts_)) store(owner, text);
    });
    showOwners();
}

void ScriptPanel::makeFileMenu(QMenu& menu) {
    for (const Preset& preset : strategy_->presets) {
        const Source example =
            Method::of(*strategy_, preset.changes).parameters.source(strategy_->sourceParameter()->name);
        menu.addAction(qt(preset.name), this, [this, example] { replaceText(example.text, example.name); });
    }
    const auto withFile = [this](QFileDialog::AcceptMode mode,
                                 const std::function<void(const QString&)>& use) {
        QFileDialog dialog(this, {}, {}, tr("Lua scripts (*.lua);;All files (*)"));
        dialog.setAcceptMode(mode);
        dialog.setDefaultSuffix(QStringLiteral("lua"));
        try {
            if (dialog.exec() == QDialog::Accepted) use(dialog.selectedFiles().value(0));
        } catch (const InputError& error) {
            complain(qt(error.what()), 0);
        }
    };
    menu.addSeparator();
    menu.addAction(tr("Open a Lua file…"), this, [=, this] {
        withFile(QFileDialog::AcceptOpen, [this](const QString& path) {
            replaceText(readTextFile(path.toStdString(), limits::scriptBytes),
                        QFileInfo(path).fileName().toStdString());
        });
    });
    menu.addAction(tr("Save as a Lua file…"), this, [=, this] {
        withFile(QFileDialog::AcceptSave, [this](const QString& path) {
            writeFile(path.toStdString(), editor_->toPlainText().toStdString());
        });
    });
}

Source ScriptPanel::common() const {
    return run_->methodFor(*strategy_).parameters.source(strategy_->sourceParameter()->name);
}

std::optional<std::string> ScriptPanel::ownScript(Owner owner) const {
    const OwnScripts& own = document_->scene().scripts();
    if (const auto* const kind = std::get_if<ClassId>(&owner); kind && own.byClass.contains(*kind))
        return own.byClass.at(*kind);
    if (const auto* const piece = std::get_if<PieceId>(&owner); piece && own.byPiece.contains(*piece))
        return own.byPiece.at(*piece);
    return std::nullopt;
}

std::string ScriptPanel::inEffect(Owner owner) const {
    if (std::optional<std::string> own = ownScript(owner)) return *own;
    const auto* const piece = std::get_if<PieceId>(&owner);
    return piece ? inEffect(document_->scene().kindOf(*piece)) : common().text;
}

void ScriptPanel::showOwners() {
    const Scene& scene = document_->scene();
    // Pieces and classes are known by number, so a draft cannot follow its owner past a removal.
    const bool renumbered =
        scene.pieceCount() < scene_.pieceCount() || scene.ontology().size() < scene_.ontology().size();
    if (renumbered) std::erase_if(drafts_, [](const auto& draft) { return draft.first != Owner(); });
    scene_ = scene;

    std::set<Owner> all{Owner()};
    for (const ClassId kind : scene.kindsInUse()) all.emplace(kind);
    for (const auto& own : scene.scripts().byClass) all.emplace(own.first);
    for (const auto& own : scene.scripts().byPiece) all.emplace(own.first);
    for (const auto& draft : drafts_) all.insert(draft.first);
    if (document_->selection() != noPiece) all.emplace(document_->selection());
    if (!all.contains(owner_)) owner_ = {};
    listed_.assign(all.begin(), all.end());

    owners_->clear();
    for (const Owner& owner : listed_) {
        QString name = tr("All pieces");
        if (const auto* const kind = std::get_if<ClassId>(&owner))
            name = tr("Every %1").arg(qt(scene.ontology()[*kind].name()));
        if (const auto* const piece = std::get_if<PieceId>(&owner)) {
            name = (*piece == document_->selection() ? tr("%1 %2, the selected piece") : tr("%1 %2"))
                       .arg(sentence(scene.classOf(*piece).name()), QString::number(indexOf(*piece) + 1));
        }
        owners_->addItem(ownScript(owner) ? tr("%1 (has its own)").arg(name) : name);
        if (owner == owner_) owners_->setCurrentIndex(owners_->count() - 1);
    }
    showScript();
}

void ScriptPanel::showScript() {
    const auto* const piece = std::get_if<PieceId>(&owner_);
    if (piece && indexOf(*piece) >= document_->scene().pieceCount()) return showOwners();
    const auto draft = drafts_.find(owner_);
    const QString text = qt(draft == drafts_.end() ? inEffect(owner_) : draft->second).remove(u'\r');
    if (text != editor_->toPlainText()) {
        const QScopedValueRollback guard(filling_, true);
        editor_->setPlainText(text);
        complain({}, 0);
    }
    showState();
}

void ScriptPanel::showState() {
    const bool chosen = run_->setup().method.strategy == strategy_;
    const bool own = ownScript(owner_).has_value();
    QString state = chosen ? tr("In use.") : tr("Apply also makes it the strategy.");
    if (owner_ != Owner() && !own) state = tr("Apply gives it a script of its own.");
    if (drafts_.contains(owner_)) state = tr("Changed, and not applied yet.");
    state_->setText(state);
    drop_->setVisible(own);
}

void ScriptPanel::noteTyping() {
    const QString text = editor_->toPlainText();
    const auto draft = drafts_.find(owner_);
    // Highlighting counts as a change of text too.
    if (filling_ || text == qt(draft == drafts_.end() ? inEffect(owner_) : draft->second).remove(u'\r'))
        return;
    drafts_[owner_] = text.toStdString();
    document_->markModified();
    editor_->markLine(0);
    showState();
}

void ScriptPanel::replaceText(const std::string& text, const std::string& name) {
    editor_->selectAll();
    editor_->insertPlainText(qt(text).remove(u'\r'));  // So that the editor's undo brings the old text back.
    editor_->moveCursor(QTextCursor::Start);
    if (owner_ == Owner()) draftName_ = name;
    complain({}, 0);
}

void ScriptPanel::apply() {
    const std::string text = editor_->toPlainText().toStdString();
    try {
        checkScript(text);
        lua::Sandbox(nullptr).compile(text);
    } catch (const InputError& error) {
        return complain(tr("Not applied: %1").arg(qt(error.what())), 0);
    } catch (const lua::Failure& failure) {
        return complain(tr("Not applied. Line %1: %2").arg(failure.line()).arg(qt(failure.what())),
                        failure.line());
    }
    complain({}, 0);
    store(owner_, text);
    run_->setMethod(run_->methodFor(*strategy_));
}

void ScriptPanel::store(Owner owner, const std::string& text) {
    checkScript(text);
    Scene scene = document_->scene();
    if (const auto* const kind = std::get_if<ClassId>(&owner)) scene.setScript(*kind, text);
    if (const auto* const piece = std::get_if<PieceId>(&owner)) scene.setScript(*piece, text);
    const std::string name =
        owner == Owner() && !draftName_.empty() ? std::exchange(draftName_, {}) : common().name;
    const Method method =
        run_->methodFor(*strategy_).with({{strategy_->sourceParameter()->name, name, text}});
    drafts_.erase(owner);
    if (owner == Owner()) {
        run_->updateMethod(method);
    } else {
        document_->apply(ReplaceScene{scene, tr("own script").toStdString()});
    }
    showOwners();
}

void ScriptPanel::showFault() {
    const std::optional<Ending>& ending = run_->frame().ending;
    if (std::exchange(shownEnding_, ending) == ending || !ending || !ending->fault) return;
    const Fault& fault = *ending->fault;
    const auto guilty =
        std::ranges::find_if(listed_, [&](Owner owner) { return inEffect(owner) == fault.script; });
    if (guilty != listed_.end() && inEffect(owner_) != fault.script) {
        owner_ = *guilty;
        showOwners();
    }
    complain(sentence(ending->reason), drafts_.contains(owner_) ? 0 : fault.line);
    parentWidget()->raise();
}

void ScriptPanel::complain(const QString& text, int line) {
    problem_->setText(text);
    problem_->setVisible(!text.isEmpty());
    editor_->markLine(line);
}

}  // namespace queenlab
