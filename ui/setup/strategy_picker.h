/// The catalogue as a drop-down list, grouped by family, with a line on each strategy.
#pragma once

#include <QComboBox>

#include "core/engine/strategy.h"

namespace queenlab {

class StrategyPicker : public QComboBox {
    Q_OBJECT

public:
    StrategyPicker();

    void present(const StrategyInfo& strategy);

Q_SIGNALS:
    void chosen(const queenlab::StrategyInfo& strategy);
};

}  // namespace queenlab
