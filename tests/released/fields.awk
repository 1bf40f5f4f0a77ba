# Prints each value in a line of JSON as PATH=VALUE, such as objects.0.kind="door". A string keeps
# its quotes, so that matching a value also checks its type.

function step_past(pattern) {
    if (!match(rest, pattern)) {
        print "not JSON: " rest >"/dev/stderr"
        exit 1
    }
    token = substr(rest, 1, RLENGTH)
    rest = substr(rest, RLENGTH + 1)
    sub(/^ +/, "", rest)
}

function value(path,    named, count, name) {
    if (rest !~ /^[[{]/) {
        step_past("^(" string "|-?[0-9][-+.eE0-9]*|true|false|null)")
        print substr(path, 2) "=" token
        return
    }
    named = rest ~ /^[{]/
    step_past("^.")
    for (count = 0; rest !~ /^[]}]/; count++) {
        if (count)
            step_past("^,")
        name = count
        if (named) {
            step_past("^" string)
            name = substr(token, 2, length(token) - 2)
            step_past("^:")
        }
        value(path "." name)
    }
    step_past(named ? "^[}]" : "^]")
    if (!count)
        print substr(path, 2) "=" (named ? "{}" : "[]")
}

BEGIN { string = "\"([^\"\\\\]|\\\\.)*\"" }

{
    rest = $0
    value("")
}
