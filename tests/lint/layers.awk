# Checks that each #include follows the layers of src/README.

BEGIN {
    count = split("base content dungeon rules levels player game", names)
    for (i = 1; i <= count; i++)
        rank[names[i]] = i
    may_use["include"] = " softwind "
    may_use["cli"] = " softwind cli "
    may_use["files"] = " softwind files "
    may_use["bots"] = " softwind bots "
    may_use["recording"] = " softwind files recording "
    may_use["settings"] = " softwind files settings "
    may_use["tool"] = " softwind cli files recording bots tool "
    may_use["curses"] = " softwind cli files recording settings curses "
}

function complain(why) {
    printf "%s:%d: %s\n", FILENAME, FNR, why
    failed = 1
}

/^#include "/ {
    split(FILENAME, from, "/")
    split($2, to, /["\/]/)
    if (from[2] == "core")
        allowed = to[2] == "softwind" || (to[2] in rank && rank[to[2]] <= rank[from[3]])
    else
        allowed = index(may_use[from[1] == "include" ? "include" : from[2]], " " to[2] " ")
    if (!allowed || $2 ~ /\.\./)
        complain("this layer may not include " $2)
}

/^#include.*curses\.h/ && FILENAME !~ /^src\/curses\/terminal\/display/ {
    complain("only src/curses/terminal/display*.c may use curses")
}

END { exit failed }
