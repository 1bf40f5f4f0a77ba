#compdef softwind softwind-tool
# It reads the programs' --help, and so cannot fall out of date.

local -a program=($words[1]) rows specs
local row

if [[ $service == softwind-tool ]] && (( CURRENT > 2 )); then
    program+=($words[2])
    shift words
    (( CURRENT-- ))
    specs=('*:file:_files')
fi
rows=(${(M)${(f)"$(_call_program help ${(q)program} --help 2>/dev/null)"}:#  [-a-z]*})

if [[ $rows[1] == '  '[a-z]* ]]; then
    for row in $rows; do
        specs+=("${${=row}[1]}:${${=row}[2,-1]}")
    done
    _describe command specs
    return
fi

for row in $rows; do
    local -a parts=(${=row})
    case $parts[2]:$row in
    (FILE:*) specs+=("${parts[1]}=[${parts[3,-1]}]:file:_files") ;;
    (DIR:*) specs+=("${parts[1]}=[${parts[3,-1]}]:folder:_files -/") ;;
    (NAME:*': '*) specs+=("${parts[1]}=[${${parts[3,-1]}%%:*}]:name:(${${row##*: }//,})") ;;
    (NAME:*|[A-Z]:*) specs+=("${parts[1]}=[${parts[3,-1]}]:${(L)parts[2]}:") ;;
    (*) specs+=("${parts[1]}[${parts[2,-1]}]") ;;
    esac
done
_arguments $specs
