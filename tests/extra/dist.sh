#!/bin/sh
# The tarball and a clone, each from unpacking to playing with the source deleted.
. tests/support/tap.sh

# Usage: install_and_play SOURCE
install_and_play() {
    make -C "$1" install PREFIX="$PWD/prefix"
    rm -rf "$1"
    chmod -R a-w prefix
    plays "$PWD/prefix/bin"
}

# Root hands the work to nobody, so that the checks are passed both ways.
as_a_stranger() {
    if [ "$(id -u)" = 0 ] && command -v setpriv >/dev/null; then
        chown -R nobody .
        set -- setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"
    fi
    env -i PATH="$PWD/traps:$PATH" HOME=/nonexistent CI="${CI:-}" SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-}" "$@" </dev/null
}

test_the_tarball_needs_no_git_home_or_terminal() {
    unpack source
    mkdir traps
    printf '#!/bin/sh\ntouch "%s/git-was-run"; exit 1\n' "$PWD" >traps/git
    chmod +x traps/git
    as_a_stranger make -C source -j"$cores" check dist
    test ! -e git-was-run
    for tarball in source/build/*.tar.gz; do
        cmp "$tarball" "$BUILD/${tarball##*/}"
    done
    install_and_play source
}

test_a_clone_builds_checks_installs_and_plays() {
    command -v git || skip 'git is missing'
    unpack origin
    git -C origin init -q
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@softwind.invalid -c commit.gpgsign=false commit -qm Test
    git clone "file://$PWD/origin" clone
    # The tarball runs every suite. These are the ones that need files that git might lose or alter.
    make -C clone -j"$cores" check SUITE='packaging released manual fuzz files/kept'
    test -z "$(git -C clone status --porcelain)"
    install_and_play clone
}

# One of the two is as parallel as it can be, which is also the test for races.
test_two_builds_in_different_folders_are_identical() {
    unpack one
    unpack 'another folder'
    make -C one -j"$cores" install DESTDIR="$PWD/first"
    TZ=Asia/Tokyo make -C 'another folder' -j32 install DESTDIR="$PWD/second"
    diff -r first second
}

run_tests
