/// One class's name, looks, parent, symmetry and attacks.
#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <functional>

#include "core/model/ontology.h"
#include "ui/pieces/attack_board.h"

namespace queenlab {

class ClassForm : public QWidget {
    Q_OBJECT

public:
    /// The board is the form's to fill and listen to, wherever it is laid out.
    explicit ClassForm(AttackBoard& board);

    /// With no class, it stands for the abstract chess piece.
    void present(const Ontology& ontology, std::optional<ClassId> kind);
    void startNaming();

Q_SIGNALS:
    /// The form does not keep the change: it shows what it is next given.
    void changed(const queenlab::ClassDefinition& definition);
    void refused(const QString& why);

private:
    void change(const std::function<void(ClassDefinition&)>& how);
    void toggleAttack(Offset offset);
    void choosePicture();

    AttackBoard* board_;
    QLineEdit* name_;
    QLineEdit* symbol_;
    QPushButton* picture_;
    QComboBox* parent_;
    QComboBox* symmetry_;
    QRadioButton* leap_;
    QRadioButton* ride_;
    ClassDefinition shown_;
};

}  // namespace queenlab
