#!/bin/sh
# Measures what regalia are worth to `planner`, in single rooms of depths 2, 5 and 8. A room's worth
# is its Favour less twice the Health that it costs. Each figure is a mean over the same seeds with
# and without the item, and its standard error.
# Usage: builds.sh TOOL ROOMS-AT-EACH-DEPTH [ITEM | ITEM,ITEM]...
# Without items it measures all regalia, and the pairs below.
set -eu

tool=$1 rooms=$2
shift 2
pairs='hatpin,ruff hatpin,mantilla hatpin,sash hatpin,petticoat hatpin,pearls hatpin,stole
    ruff,mantilla wig,spurs wig,gorget wig,mantilla wig,ermine wig,train wig,reticule'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The ids on the lines of `list` that match.
ids() {
    "$tool" list --json | grep "$1" | grep -v '"improves"' | sed 's/.*"kind":"\([^"]*\)".*/\1/'
}

# Prints the name of a file with the worth of each room, for a princess and her items.
worth() {
    file=$work/$1+$2
    [ -e "$file" ] || for depth in 2 5 8; do
        "$tool" bot --rooms --json --skill planner --depth "$depth" --seed "${depth}0000" \
            --count "$rooms" --princess "$1" ${2:+--with "$2"}
    done | tr -d '{}"' | awk -F '[:,]' '{
        for (i = 1; i < NF; i += 2) field[$i] = $(i + 1)
        print field["favour"] - 2 * (field["harm"] - field["healed"])
    }' >"$file"
    echo "$file"
}

# The mean of the first two files less the others, and its error. A star is over 2.5 errors.
compare() {
    paste "$@" | awk '
        { gain = NF == 2 ? $1 - $2 : $1 + $2 - $3 - $4; sum += gain; squares += gain * gain }
        END {
            mean = sum / NR
            error = sqrt((squares / NR - mean * mean) / NR)
            printf "%7.1f +- %.1f%s", mean, error, (mean > 2.5 * error ? "*" : " ")
        }'
}

princesses=$(ids '"class":"player"')
printf '%-22s' ''
for princess in $princesses; do printf '%14s ' "$princess"; done
echo
wanted=${*:-$(ids '"slot":"regalia"') $pairs}
for items in $wanted; do
    printf '%-22s' "$items"
    case $items in
    *,*) # What a pair adds to the sum of its halves, for the first princess.
        compare "$(worth princess "$items")" "$(worth princess '')" \
            "$(worth princess "${items%,*}")" "$(worth princess "${items#*,}")"
        ;;
    *)
        for princess in $princesses; do
            compare "$(worth "$princess" "$items")" "$(worth "$princess" '')"
        done
        ;;
    esac
    echo
done
