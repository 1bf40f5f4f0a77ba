#!/bin/sh
# Checks that an archive has no writable globals, exports only sw_ names, and calls only the parts
# of libc that do no I/O, read no clock or environment, and never exit.
# Usage: library.sh ARCHIVE
set -eu

allowed='calloc free malloc realloc qsort bsearch vsnprintf abs iconv iconv_close iconv_open __errno_location
memchr memcmp memcpy memmove memset strchr strcmp strcspn strlen strncmp strrchr strspn strstr
__stack_chk_fail _GLOBAL_OFFSET_TABLE_'

symbols=$(nm -f sysv "$1")

# Tables of pointers are in .data.rel.ro, which is read-only once the program has been loaded.
printf '%s\n' "$symbols" | ALLOWED=$allowed awk -F ' *[|] *' '
function complain(why) { print why; failed = 1 }
BEGIN { split(ENVIRON["ALLOWED"], names, /[ \n]/); for (i in names) allowed[names[i]] = 1 }
NF < 7 { next }
$3 == "U" {
    name = $1
    if (name ~ /^__.*_chk$/) name = substr(name, 3, length(name) - 6)
    if (name !~ /^sw_/ && !(name in allowed)) complain("the library calls " name)
    next
}
$3 ~ /[A-Z]/ && $1 !~ /^sw_/ { complain("the library exports " $1) }
$7 ~ /^(\.t?data|\.t?bss|\*COM)/ && $7 !~ /^\.data\.rel\.ro/ { complain($1 " is a writable global") }
END { exit failed }'
