# Sums up the reports that run-suite.sh wrote, and repeats each failure with its output.
# It fails unless some test passed and none failed.
BEGIN { printf "\n%-20s %6s %6s %9s %13s\n", "suite", "passed", "failed", "clock (s)", "processor (s)" }

FNR == 1 {
    suite = FILENAME
    gsub(/.*\/|\.tap$/, "", suite)
}

/^(ok |not ok |# time [0-9])/ { is_about_failure = /^not ok / }
is_about_failure { failures = failures suite ": " $0 "\n" }

/^ok .* # skip/ { skipped++; next }
/^ok / { passed++; passed_in[suite]++ }
/^not ok / { failed++; failed_in[suite]++ }
/^# time [0-9]/ { printf "%-20s %6d %6d %9d %13.0f\n", suite, passed_in[suite], failed_in[suite], $3, $4 + $5 }

END {
    printf "\n%s%d passed, %d failed%s\n", failures, passed, failed, skipped ? ", " skipped " skipped" : ""
    exit failed || !passed
}
