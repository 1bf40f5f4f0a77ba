#!/bin/sh
# Checks for the tools and libraries that a goal needs, and maps them to package names.
# Usage: deps.sh install NEED...   installs the needs that are missing, silently if none is
#        deps.sh require NEED...   fails, naming the packages, if any is missing
#        deps.sh keg-path          prints the folders that must go before PATH, if there are any
set -u

here=$(dirname "$0")

compiles() {
    output=$(mktemp) || exit 1
    printf '#include <stdio.h>\nint main(void) { return 0; }\n' |
        "$@" -x c - -o "$output" >/dev/null 2>&1
    status=$?
    rm -f "$output"
    return $status
}

have() {
    # shellcheck disable=SC2086 # CC may be several words
    case $1 in
    cc) compiles ${CC:-cc} ;;
    c++) command -v ${CXX:-c++} >/dev/null 2>&1 ;;
    sanitizers) compiles ${CC:-cc} -fsanitize=address,undefined ;;
    ncursesw) GIVEN_CFLAGS=${CURSES_CFLAGS:-} GIVEN_LIBS=${CURSES_LIBS:-} sh "$here/library.sh" "$1" found ;;
    cmocka) GIVEN_CFLAGS=${CMOCKA_CFLAGS:-} GIVEN_LIBS=${CMOCKA_LIBS:-} sh "$here/library.sh" "$1" found ;;
    vterm) GIVEN_CFLAGS=${VTERM_CFLAGS:-} GIVEN_LIBS=${VTERM_LIBS:-} sh "$here/library.sh" "$1" found ;;
    libfuzzer) compiles clang -fsanitize=fuzzer-no-link,address,undefined ;;
    aarch64-linux-gnu-gcc) compiles "$1" ;;
    dpkg-buildpackage) dpkg-query -W -f '${Status}' build-essential 2>/dev/null | grep -q 'ok installed' ;;
    dejavu) [ -n "$(fc-list 'DejaVu Sans Mono:style=Bold' 2>/dev/null)" ] ;;
    terminfo) infocmp xterm-direct >/dev/null 2>&1 && infocmp putty >/dev/null 2>&1 ;;
    *) PATH=$PATH:/usr/sbin command -v "$1" >/dev/null 2>&1 ;;
    esac
}

find_manager() {
    for manager in apt-get dnf pacman apk brew; do
        command -v $manager >/dev/null 2>&1 && return
    done
    manager=none
}

# Homebrew keeps these off PATH, because macOS has its own. But that clang comes without clang-tidy
# or libFuzzer, and that infocmp without the newer entries.
keg_path() {
    [ $manager = brew ] || return 0
    prefix=$(brew --prefix) && echo "$prefix/opt/llvm/bin:$prefix/opt/ncurses/bin"
}

# Columns: apt-get, dnf, pacman, apk, brew. Commas join several packages; a dash is none.
packages_for() {
    case $1 in
    cc) set -- gcc,libc6-dev gcc,glibc-devel gcc gcc,musl-dev gcc ;;
    c++) set -- g++ gcc-c++ gcc g++ gcc ;;
    sanitizers) set -- gcc libasan,libubsan gcc compiler-rt - ;;
    ncursesw) set -- libncurses-dev ncurses-devel ncurses ncurses-dev ncurses,pkgconf ;;
    cmocka) set -- libcmocka-dev libcmocka-devel cmocka cmocka-dev cmocka,pkgconf ;;
    vterm) set -- libvterm-dev libvterm-devel libvterm libvterm-dev libvterm,pkgconf ;;
    libfuzzer) set -- clang,libclang-rt-dev clang,compiler-rt clang,compiler-rt clang,compiler-rt llvm ;;
    pkg-config) set -- pkgconf pkgconf pkgconf pkgconf pkgconf ;;
    gcov) set -- gcc gcc gcc gcc gcc ;;
    desktop-file-validate) set -- desktop-file-utils desktop-file-utils desktop-file-utils desktop-file-utils desktop-file-utils ;;
    musl-gcc) set -- musl-tools musl-gcc musl musl-dev musl ;;
    aarch64-linux-gnu-gcc) set -- gcc-aarch64-linux-gnu,libc6-dev-arm64-cross gcc-aarch64-linux-gnu "$1" "$1" "$1" ;;
    qemu-aarch64) set -- qemu-user qemu-user qemu-user qemu-aarch64 qemu ;;
    dpkg-buildpackage) set -- build-essential dpkg-dev dpkg dpkg-dev dpkg ;;
    dh) set -- debhelper debhelper debhelper debhelper debhelper ;;
    terminfo) set -- ncurses-bin,ncurses-term ncurses,ncurses-term ncurses ncurses,ncurses-terminfo ncurses ;;
    fc-list) set -- fontconfig fontconfig fontconfig fontconfig fontconfig ;;
    dejavu) set -- fonts-dejavu-core dejavu-sans-mono-fonts ttf-dejavu font-dejavu font-dejavu ;;
    sshd) set -- openssh-server openssh-server openssh openssh-server openssh ;;
    ssh) set -- openssh-client openssh-clients openssh openssh-client openssh ;;
    clang) set -- clang clang clang clang llvm ;;
    clang-format) set -- clang-format clang-tools-extra clang clang-extra-tools clang-format ;;
    clang-tidy) set -- clang-tidy clang-tools-extra clang clang-extra-tools llvm ;;
    python3) set -- python3 python3 python python3 python ;;
    flake8) set -- flake8 python3-flake8 python-flake8 py3-flake8 flake8 ;;
    mypy) set -- mypy python3-mypy mypy py3-mypy mypy ;;
    shellcheck) set -- shellcheck ShellCheck shellcheck shellcheck shellcheck ;;
    *) set -- "$1" "$1" "$1" "$1" "$1" ;;
    esac
    case $manager in
    dnf) shift 1 ;;
    pacman) shift 2 ;;
    apk) shift 3 ;;
    brew) shift 4 ;;
    esac
    [ "$1" = - ] || echo "$1" | tr , ' '
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null 2>&1; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

install_packages() {
    echo "Installing $*"
    case $manager in
    apt-get)
        # One stale package source makes the update fail, so its status is ignored.
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    apk) as_root apk add "$@" ;;
    brew) brew install "$@" ;;
    esac
}

action=$1
shift
find_manager
kegs=$(keg_path)
if [ "$action" = keg-path ]; then
    echo "$kegs"
    exit
fi
PATH=${kegs:+$kegs:}$PATH
missing=
for need; do
    have "$need" || missing="$missing $(packages_for "$need")"
done
[ -n "$missing" ] || exit 0
if [ "$action" = install ] && [ $manager != none ]; then
    # shellcheck disable=SC2086 # a list of words
    install_packages $missing
    exit
fi
if [ $manager = none ]; then
    echo "Missing, by their Debian names:$missing. Install them with your package manager." >&2
else
    echo "Missing:$missing. Install with $manager, or put 'deps' before the goal: make deps ..." >&2
fi
exit 1
