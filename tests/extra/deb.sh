#!/bin/sh
# The Debian recipe in debian/, beside this script.
. tests/support/tap.sh

test_the_package_builds_hardened_passes_lintian_and_plays() {
    version=$("$BUILD/softwind" --version | cut -d ' ' -f 2)
    unpack source
    cp "$BUILD/softwind-$version.tar.gz" "softwind_$version.orig.tar.gz"
    cp -R source/tests/extra/debian source
    sed -i "s/@VERSION@/$version/" source/debian/changelog
    # The tarball's own checks are run by distcheck.
    (cd source && DEB_BUILD_OPTIONS=nocheck dpkg-buildpackage -us -uc -J"$cores") >log
    grep -e '-D_FORTIFY_SOURCE.*-fstack-protector-strong.* src/curses/main.c' log
    lintian --fail-on error --display-info ./*.changes >tags
    cat tags
    fails grep hardening tags
    dpkg-deb -x softwind_*.deb root
    plays "$PWD/root/usr/games"
    dpkg-deb -c libsoftwind-dev_*.deb | grep pkgconfig/softwind.pc
}

run_tests
