#!/usr/bin/env bash
# The GNU parallel command of docs/experiments.md gives the rows of the whole batch. Usage: shards.sh FOLDER-OF-PROGRAMS
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH=$1:$PATH HOME=$work
cd "$work"

queenlab-cli batch --strategy tabu,negotiation --sizes 6,8 --seeds 1-50 --save study.queenlab >whole.csv
parallel 'queenlab-cli batch study.queenlab --threads 1 --shard {}/4 >part-{}.csv' ::: 1 2 3 4
awk 'FNR > 1 || NR == 1' part-*.csv >all.csv

[[ $(wc -l <all.csv) == 201 ]]
diff <(cut -d, -f1-10 whole.csv | sort) <(cut -d, -f1-10 all.csv | sort)
