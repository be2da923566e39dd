#include "ui/setup/strategy_picker.h"

#include <QAbstractItemView>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

#include "core/strategies/catalogue.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

constexpr int summaryRole = Qt::UserRole + 1;

/// One row a strategy, name beside summary, so that the whole catalogue fits a small screen.
class StrategyDelegate : public QStyledItemDelegate {
public:
    StrategyDelegate(QObject* parent, int nameWidth) : QStyledItemDelegate(parent), nameWidth_(nameWidth) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool family = !index.flags().testFlag(Qt::ItemIsEnabled);
        const bool lit = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect,
                          family ? theme().window : mixed(theme().panel, theme().accent, lit ? 0.2 : 0));
        painter->setFont(scaledFont(option.font, 1, family));
        painter->setPen(family ? theme().mutedText : theme().text);
        painter->drawText(option.rect.adjusted(family ? 8 : 20, 0, 0, 0), Qt::AlignVCenter,
                          index.data().toString());
        painter->setPen(theme().mutedText);
        painter->drawText(option.rect.adjusted(nameWidth_, 0, 0, 0), Qt::AlignVCenter,
                          index.data(summaryRole).toString());
        painter->restore();
    }

private:
    int nameWidth_;
};

}  // namespace

StrategyPicker::StrategyPicker() {
    describe(this, tr("Strategy"),
             tr("The strategy that solves the board. It can be changed in the middle of a run."));
    setFocusPolicy(Qt::TabFocus);
    setStyleSheet(QStringLiteral("QComboBox { combobox-popup: 0; }"));  // A list below, not a menu on top.

    auto* const rows = new QStandardItemModel(this);
    std::string_view family;
    int nameWidth = 0;
    int summaryWidth = 0;
    for (const StrategyInfo& strategy : catalogue()) {
        if (std::exchange(family, strategy.family.name) != strategy.family.name) {
            auto* const heading = new QStandardItem(qt(family));
            heading->setFlags(Qt::NoItemFlags);
            rows->appendRow(heading);
        }
        auto* const row = new QStandardItem(qt(strategy.name));
        row->setData(qt(strategy.id), Qt::UserRole);
        row->setData(qt(strategy.summary), summaryRole);
        row->setData(qt(strategy.summary), Qt::AccessibleDescriptionRole);
        rows->appendRow(row);
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(row->text()) + 40);
        summaryWidth = std::max(summaryWidth, fontMetrics().horizontalAdvance(qt(strategy.summary)) + 30);
    }
    setModel(rows);
    setItemDelegate(new StrategyDelegate(this, nameWidth));
    setMaxVisibleItems(count());
    view()->setMinimumWidth(nameWidth + summaryWidth);
    connect(this, &QComboBox::activated, this,
            [this] { Q_EMIT chosen(strategyNamed(currentData().toString().toStdString())); });
}

void StrategyPicker::present(const StrategyInfo& strategy) {
    setCurrentIndex(findData(qt(strategy.id)));
}

}  // namespace queenlab
