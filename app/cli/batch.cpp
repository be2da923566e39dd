/// `batch`: many runs, as a row each, as a summary or as comparisons.
#include <QFileInfo>

#include "app/cli/batch_output.h"
#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/table_printer.h"
#include "app/options/request.h"
#include "core/io/design_text.h"
#include "core/io/files.h"
#include "core/io/results/matching.h"
#include "core/io/results/merging.h"
#include "core/io/results/run_table.h"
#include "core/lab/inference.h"
#include "core/model/words.h"

namespace queenlab::cli {
namespace {

/// Nothing, unless a comparison is asked for.
std::optional<Measure> comparedMeasure(const Options& options, const Experiment& experiment) {
    constexpr std::int64_t mostPairs = 100'000;
    if (!options.compare && options.measure) throw InputError("--measure goes with --compare");
    if (!options.compare) return std::nullopt;
    if (options.summary) throw InputError("give --summary or --compare, not both");
    if (pairsIn(experiment) == 0)
        throw InputError("--compare: give two strategies, or two values of a parameter");
    if (pairsIn(experiment) > mostPairs)
        throw InputError("--compare: there are more pairs than the limit of {}", grouped(mostPairs));
    const std::string name = lowerCase(trimmed(options.measure.value_or("evaluations")));
    for (const Measure measure : allMeasures) {
        if (nameOf(measure) == name) return measure;
    }
    throw InputError("--measure: {} is not steps, moves, evaluations, messages or seconds", inQuotes(name));
}

Results earlierResults(const std::vector<std::string>& paths,
                       const std::shared_ptr<const Experiment>& experiment) {
    if (paths.size() == 1 && isDocumentPath(paths.front())) {
        Warnings told;
        const std::shared_ptr<const Results> saved = openScene(paths.front(), std::nullopt, told).results;
        if (saved && (saved->isForeign || !sameRuns(*saved->experiment, *experiment)))
            throw InputError("{}: its results are of another experiment", paths.front());
        return saved ? *saved : Results{experiment};
    }
    RunRows rows;
    for (const std::string& path : paths) {
        std::string text = readFile(path, mostCsvBytes);
        text.erase(text.find_last_of("\r\n") + 1);  // A batch that was killed may end inside a row.
        if (!text.empty()) rows.read(path, text);
    }
    numberRuns(rows, *experiment);
    if (const std::optional<std::size_t> row = findStranger(rows, *experiment))
        throw InputError(
            "{}: that run comes out otherwise in this experiment; give the same scene and limits",
            rows.placeOf(*row));
    Merged merged = mergeNumbered(std::move(rows), experiment);
    for (std::size_t i = 0; i < merged.remarks.size() && !paths.empty(); ++i) tell(merged.remarks[i]);
    return std::move(merged.results);
}

/// Prints or counts a shard's runs in their order, with the earlier ones in their places.
class Teller {
public:
    Teller(const Options& options, const Experiment& experiment, std::span<const Trial> earlier, Shard shard)
        : experiment_(&experiment), table_(experiment), earlier_(earlier), shard_(shard) {
        if (options.summary || options.compare) {
            samples_.resize(experiment.cells().size());
        } else {
            rows_.emplace(table_.headings(), options.format);
        }
    }

    void take(std::span<const Trial> trials) {
        for (const Trial& trial : trials) {
            catchUpTo(trial.run);
            add(trial);
        }
        if (rows_) rows_->flush();
    }

    void finish() {
        catchUpTo(experiment_->runCount());
        if (rows_) rows_->finish();
    }

    std::int64_t done() const { return done_; }
    std::optional<std::int64_t> firstFailure() const { return firstFailure_; }
    const std::vector<Sample>& samples() const { return samples_; }

private:
    void catchUpTo(std::int64_t run) {
        for (; !earlier_.empty() && earlier_.front().run < run; earlier_ = earlier_.subspan(1)) {
            if (earlier_.front().run % shard_.count == shard_.number - 1) add(earlier_.front());
        }
    }

    void add(const Trial& trial) {
        rows_ ? rows_->add(table_.rowOf(trial)) : samples_[experiment_->cellOf(trial.run)].add(trial);
        if (trial.outcome == Outcome::Failed && !firstFailure_) firstFailure_ = trial.run;
        ++done_;
    }

    const Experiment* experiment_;
    RunTable table_;
    std::span<const Trial> earlier_;
    Shard shard_;
    std::optional<TablePrinter> rows_;
    std::vector<Sample> samples_;
    std::int64_t done_ = 0;
    std::optional<std::int64_t> firstFailure_;
};

}  // namespace

ExitStatus batch(const Options& options) {
    if (options.format == Format::Rows || options.format == Format::Fen)
        throw InputError("--format: a batch is not a position; use text, which is CSV, or json");
    Warnings warnings;
    StoredDocument document = requestedExperiment(options, warnings);
    for (const std::string& warning : warnings) tell("warning: " + warning);
    const auto experiment = std::make_shared<const Experiment>(document.sceneOfExperiment(),
                                                               document.experiment.value_or(Design{}));
    const std::optional<Measure> compared = comparedMeasure(options, *experiment);
    BatchOptions how{requestedThreads(options),
                     options.shard ? within("--shard", [&] { return readShard(*options.shard); }) : Shard{}};
    Results results = within("--resume", [&] { return earlierResults(options.resume, experiment); });
    how.skips = [&results](std::int64_t run) { return results.has(run); };

    // The design is saved first, so that a bad name is refused at once, and a batch that is killed leaves it.
    const std::string path = options.save.value_or("");
    if (options.save) writeFile(path, writeDocument(document));
    const bool keeps =
        QFileInfo(QString::fromStdString(path)).isFile() && experiment->runCount() <= Results::mostRuns;
    if (options.save && experiment->runCount() > Results::mostRuns)
        tell(fmt::format("the results are not saved in the document, whose limit is {} runs",
                         grouped(Results::mostRuns)));
    if (keeps)
        how.descended = [&](std::int64_t run, const Descent& descent) {
            results.convergence[experiment->cellOf(run)].add(descent);
        };

    const std::int64_t total = runsIn(*experiment, how.shard);
    const bool sharesTerminal = !options.summary && !compared && isTerminal(stdout);
    Teller teller(options, *experiment, results.trials, how.shard);
    std::vector<Trial> fresh;
    ProgressLine progress;
    runBatch(*experiment, how, interrupted(), [&](std::span<const Trial> trials) {
        teller.take(trials);
        if (keeps) fresh.insert(fresh.end(), trials.begin(), trials.end());
        if (!sharesTerminal) progress.show(static_cast<double>(teller.done()) / static_cast<double>(total));
    });
    progress.clear();
    teller.finish();
    if (options.summary) printSummary(*experiment, teller.samples(), options.format);
    if (compared) printComparisons(*experiment, teller.samples(), *compared, options.format);
    if (keeps) {
        results.add(fresh);
        document.results = std::make_shared<const Results>(std::move(results));
        writeFile(path, writeDocument(document));
    }

    if (const std::optional<std::int64_t> failure = teller.firstFailure()) {
        const Cell& cell = experiment->cells()[experiment->cellOf(*failure)];
        tell(fmt::format("some runs failed, the first with {} at size {} and seed {}; solve says why",
                         cell.method.strategy->id, cell.sizeText(), experiment->seedOf(*failure)));
    }
    if (teller.done() == total) return ExitStatus::Answered;
    tell(fmt::format("interrupted after {} of {}; --resume goes on from the rows, or from what --save wrote",
                     grouped(teller.done()), counted(total, "run")));
    return ExitStatus::NoSolution;
}

}  // namespace queenlab::cli
