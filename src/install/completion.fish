# Completes softwind and softwind-tool. It reads their --help, and so cannot fall out of date.

function __softwind_complete
    set -l words (commandline -opc)
    set -l program $words[1]
    string match -q '*-tool' $program; and set -a program $words[2]
    set -l rows ($program --help 2>/dev/null | string match -r '^  [-a-z].*')
    set -l row (string match -e -- "  $words[-1] " $rows | string match '  -*')
    if string match -qr '^  \S+ NAME .*: ' -- "$row"
        string replace -r '.*: ' '' -- $row | string split ', '
    else if string match -qr '^  \S+ (FILE|DIR) ' -- "$row"
        __fish_complete_path (commandline -ct)
    else if not string match -qr '^  \S+ [A-Z]+ ' -- "$row"
        string replace -r '^  (\S+)( [A-Z]+ )? *' '$1\t' -- $rows
        contains -- "$program[2]" check cast solve; and __fish_complete_path (commandline -ct)
    end
end

for program in softwind softwind-tool
    complete -c $program -e
    complete -c $program -f -a '(__softwind_complete)'
end
