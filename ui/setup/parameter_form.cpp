#include "ui/setup/parameter_form.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

#include "core/model/input_error.h"
#include "ui/look/controls.h"
#include "ui/look/number_box.h"
#include "ui/look/theme.h"

namespace queenlab {

ParameterForm::ParameterForm(const Method& method)
    : strategy_(method.strategy), grid_(new QGridLayout), problem_(paragraph({}, Tone::Warning)) {
    QLabel* const title = label(qt(strategy_->name));
    title->setFont(scaledFont(font(), 1.25, true));
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(1, 1);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addWidget(paragraph(qt(strategy_->summary)));
    column->addWidget(problem_);
    column->addLayout(grid_);
    if (strategy_->parameters.empty()) column->addWidget(paragraph(tr("It has no parameters."), Tone::Muted));
    column->addStretch();

    // A preset would replace a script unasked. The script panel offers them as examples.
    if (!strategy_->presets.empty() && !strategy_->sourceParameter()) {
        presets_ = new QComboBox;
        presets_->setPlaceholderText(tr("Your own settings"));
        for (const Preset& preset : strategy_->presets) presets_->addItem(qt(preset.name), qt(preset.id));
        addRow(tr("preset"), presets_, tr("Sets all of the parameters below."));
        connect(presets_, &QComboBox::activated, this, [this] {
            const Method preset =
                Method::of(*strategy_, {{"preset", presets_->currentData().toString().toStdString()}});
            present(preset);
            Q_EMIT chosen(preset);
        });
    }
    for (const Parameter& each : strategy_->parameters)
        addRow(qt(each.name), makeField(each), qt(each.description));
    present(method);
}

QWidget* ParameterForm::makeField(const Parameter& parameter) {
    if (parameter.isSource()) {
        QLabel* const name = label({});
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        fields_.push_back({[this] { return source_.name; },
                           [this, name](const ParameterValue& value) {
                               source_ = std::get<Source>(value);
                               name->setText(tr("%1 (see the Script tab)").arg(qt(source_.name)));
                           }});
        return name;
    }
    if (std::holds_alternative<bool>(parameter.initial)) {
        auto* const box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, &ParameterForm::collect);
        fields_.push_back({[box] { return textOf(box->isChecked()); },
                           [box](const ParameterValue& value) { box->setChecked(std::get<bool>(value)); }});
        return box;
    }
    if (parameter.isText()) {
        auto* const field = new QLineEdit;
        connect(field, &QLineEdit::editingFinished, this, &ParameterForm::collect);
        fields_.push_back({[field] { return field->text().toStdString(); },
                           [field](const ParameterValue& value) { field->setText(qt(textOf(value))); }});
        return field;
    }
    if (std::holds_alternative<std::string>(parameter.initial)) {
        auto* const box = new QComboBox;
        for (const std::string& choice : parameter.choices) box->addItem(qt(choice));
        connect(box, &QComboBox::currentIndexChanged, this, &ParameterForm::collect);
        fields_.push_back({[box] { return box->currentText().toStdString(); },
                           [box](const ParameterValue& value) { box->setCurrentText(qt(textOf(value))); }});
        return box;
    }
    const bool whole = std::holds_alternative<std::int64_t>(parameter.initial);
    auto* const box = new NumberBox(parameter.least, parameter.most, whole ? 0 : 9);
    connect(box, &NumberBox::valueChanged, this, &ParameterForm::collect);
    fields_.push_back({[box] { return textOf(box->value()); },
                       [box](const ParameterValue& value) { box->setValue(qt(textOf(value)).toDouble()); }});
    return box;
}

void ParameterForm::addRow(const QString& name, QWidget* control, const QString& description) {
    describe(control, name, description);
    if (!qobject_cast<QLabel*>(control))
        control->setFocusPolicy(qobject_cast<NumberBox*>(control) || qobject_cast<QLineEdit*>(control)
                                    ? Qt::StrongFocus
                                    : Qt::TabFocus);
    QLabel* const caption = label(name);
    caption->setFont(scaledFont(font(), 1, true));
    QLabel* const help = paragraph(description, Tone::Muted);
    help->setContentsMargins(0, 0, 0, 8);
    const int row = grid_->rowCount();
    grid_->addWidget(caption, row, 0);
    grid_->addWidget(control, row, 1);
    grid_->addWidget(help, row + 1, 0, 1, 2);
}

void ParameterForm::present(const Method& method) {
    const QScopedValueRollback guard(presenting_, true);
    for (std::size_t i = 0; i < fields_.size(); ++i)
        fields_[i].write(method.parameters[strategy_->parameters[i].name]);
    problem_->hide();
    if (!presets_) return;
    presets_->setCurrentIndex(-1);
    for (const Preset& preset : strategy_->presets) {
        if (Method::of(*strategy_, preset.changes) == method) presets_->setCurrentText(qt(preset.name));
    }
}

void ParameterForm::collect() {
    if (presenting_) return;
    std::vector<Assignment> typed;
    typed.reserve(fields_.size());
    for (std::size_t i = 0; i < fields_.size(); ++i)
        typed.push_back({strategy_->parameters[i].name, fields_[i].read(), source_.text});
    try {
        const Method method = Method::of(*strategy_, typed);
        problem_->hide();
        Q_EMIT chosen(method);
    } catch (const InputError& error) {
        problem_->setText(tr("Not applied: %1.").arg(qt(error.what())));
        problem_->show();
    }
}

}  // namespace queenlab
