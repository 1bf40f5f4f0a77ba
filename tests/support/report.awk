# Adds up the TAP files of the suites, prints what failed, and writes JUnit XML to $JUNIT if set.
# Each file ends with "exit STATUS", so that a suite that crashed or stopped short fails too.

function xml(text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    gsub(/>/, "\\&gt;", text)
    gsub(/"/, "\\&quot;", text)
    gsub(/[^\n -~]/, "?", text)
    return text
}

function record(outcome, name) {
    count[outcome]++
    failed_here += outcome == "failed"
    reported++
    suites[++total] = suite
    names[total] = name
    outcomes[total] = outcome
    details[total] = output
    output = ""
}

function write_junit(file,    i) {
    print "<?xml version=\"1.0\" encoding=\"UTF-8\"?>" >file
    printf "<testsuite name=\"softwind\" tests=\"%d\" failures=\"%d\" skipped=\"%d\">\n", \
        total, count["failed"], count["skipped"] >file
    for (i = 1; i <= total; i++) {
        printf "<testcase classname=\"%s\" name=\"%s\">", xml(suites[i]), xml(names[i]) >file
        if (outcomes[i] == "failed")
            printf "<failure>%s</failure>", xml(details[i]) >file
        if (outcomes[i] == "skipped")
            printf "<skipped/>" >file
        print "</testcase>" >file
    }
    print "</testsuite>" >file
}

FNR == 1 {
    suite = FILENAME
    sub(/.*tests\//, "", suite)
    sub(/\.tap$/, "", suite)
    planned = reported = failed_here = 0
    output = ""
}
/^1\.\.[0-9]+$/ { planned = substr($0, 4) + 0; next }
/^(not )?ok .*# SKIP/ { record("skipped", $NF); next }
/^ok / { record("passed", $NF); next }
/^not ok / { record("failed", $NF); next }
/^# (not )?ok - / { next }
/^# / && reported { details[total] = details[total] substr($0, 3) "\n"; next }
/^exit [0-9]+$/ {
    if (!planned || reported != planned || ($2 != 0 && !failed_here)) {
        output = output "The suite exited with status " $2 " after " reported " of " planned " tests.\n"
        record("failed", "whole_suite")
    }
    next
}
{ output = output $0 "\n" }

END {
    for (i = 1; i <= total; i++)
        if (outcomes[i] != "passed")
            printf "%s %s %s\n%s", toupper(outcomes[i]), suites[i], names[i], details[i]
    if (ENVIRON["JUNIT"] != "")
        write_junit(ENVIRON["JUNIT"])
    printf "%d passed, %d failed, %d skipped\n", count["passed"], count["failed"], count["skipped"]
    exit count["failed"] > 0
}
