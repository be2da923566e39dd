/// A batch's runs as rows, with a column for each parameter that was set.
#pragma once

#include "core/io/tables.h"
#include "core/lab/results.h"

namespace queenlab {

class RunTable {
public:
    /// The experiment must outlive it.
    explicit RunTable(const Experiment& experiment);

    /// A parameter that has the name of another column gets "set_" in front.
    const TableRow& headings() const { return headings_; }
    TableRow rowOf(const Trial& trial) const;

private:
    const Experiment* experiment_;
    TableRow headings_;
    std::vector<TableRow> values_;  ///< By cell.
};

/// As `batch` prints them.
std::string runsAsCsv(const Results& results);

}  // namespace queenlab
