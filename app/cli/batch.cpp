/// `batch`: many runs, as a row each or as a summary.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/table_printer.h"
#include "app/options/request.h"
#include "core/io/design_text.h"
#include "core/io/files.h"
#include "core/io/tables.h"
#include "core/model/input_error.h"
#include "core/model/words.h"

namespace queenlab::cli {
namespace {

std::string blockFor(const Cell& cell, const Sample& sample) {
    std::vector<std::string> outcomes;
    for (const Outcome outcome : allOutcomes) {
        if (sample.count(outcome) > 0)
            outcomes.push_back(fmt::format("{} {}", grouped(sample.count(outcome)), nameOf(outcome)));
    }
    const Share success = sample.success();
    constexpr std::string_view columns = "  {:<12}{:>16}{:>16}{:>16}{:>16}\n";
    std::string text = fmt::format("{}, size {}: {}\n  success {} (95% interval {} to {})\n",
                                   trimmed(cell.method.strategy->id + " " + cell.parameters()),
                                   cell.sizeText(), fmt::join(outcomes, ", "), wordsForShare(success.value),
                                   wordsForShare(success.low), wordsForShare(success.high));
    text += fmt::format(columns, "", "lower quartile", "median", "upper quartile", "mean");
    for (const Measure measure : allMeasures) {
        const Spread spread = sample.spread(measure);
        text += fmt::format(columns, measure == Measure::Microseconds ? "time" : nameOf(measure),
                            wordsFor(spread.lowerQuartile, measure), wordsFor(spread.median, measure),
                            wordsFor(spread.upperQuartile, measure), wordsFor(spread.mean, measure));
    }
    return text + "\n";
}

void printSummary(const Experiment& experiment, const std::vector<Sample>& samples, Format format) {
    std::optional<TablePrinter> table;
    if (format == Format::Json || !isTerminal(stdout)) table.emplace(summaryHeadings(), format);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i].runs() == 0) continue;
        if (table) {
            table->add(summaryRow(experiment.cells()[i], samples[i]));
        } else {
            print(blockFor(experiment.cells()[i], samples[i]));
        }
    }
    if (table) table->finish();
}

}  // namespace

ExitStatus batch(const Options& options) {
    if (options.format == Format::Rows || options.format == Format::Fen)
        throw InputError("--format: a batch is not a position; use text, which is CSV, or json");
    Warnings warnings;
    const StoredDocument document = requestedExperiment(options, warnings);
    for (const std::string& warning : warnings) tell("warning: " + warning);
    const Experiment experiment(document.sceneOfExperiment(), document.experiment.value_or(Design{}));
    const BatchOptions how{
        requestedThreads(options),
        options.shard ? within("--shard", [&] { return readShard(*options.shard); }) : Shard{}};
    if (options.save) writeFile(*options.save, writeDocument(document));

    std::vector<Sample> samples(options.summary ? experiment.cells().size() : 0);
    std::optional<TablePrinter> rows;
    if (!options.summary) rows.emplace(runHeadings(), options.format);
    const std::int64_t total = runsIn(experiment, how.shard);
    std::int64_t done = 0;
    std::optional<std::int64_t> firstFailure;
    ProgressLine progress;
    const bool sharesTerminal = rows && isTerminal(stdout);
    runBatch(experiment, how, interrupted(), [&](std::span<const Trial> trials) {
        for (const Trial& trial : trials) {
            rows ? rows->add(runRow(experiment, trial)) : samples[experiment.cellOf(trial.run)].add(trial);
            if (trial.outcome == Outcome::Failed && !firstFailure) firstFailure = trial.run;
        }
        if (rows) rows->flush();
        done += std::ssize(trials);
        if (!sharesTerminal) progress.show(static_cast<double>(done) / static_cast<double>(total));
    });
    progress.clear();
    rows ? rows->finish() : printSummary(experiment, samples, options.format);

    if (firstFailure) {
        const Cell& cell = experiment.cells()[experiment.cellOf(*firstFailure)];
        tell(fmt::format("some runs failed, the first with {} at size {} and seed {}; solve says why",
                         cell.method.strategy->id, cell.sizeText(), experiment.seedOf(*firstFailure)));
    }
    if (done == total) return ExitStatus::Answered;
    tell(fmt::format("interrupted after {} of {}", grouped(done), counted(total, "run")));
    return ExitStatus::NoSolution;
}

}  // namespace queenlab::cli
