/* The daily dungeon's secret and attempts. packaging/server plays it. */
#include <unistd.h>

#include "files/daily.h"
#include "files/xlogfile.h"
#include "support/shell.h"

static const sw_date christmas = {"2026-12-25", 20261225};

static sw_slot slot_of(const char *state_dir, const char *name)
{
    sw_slot slot;
    sw_slot_init(&slot, in_folder(state_dir), name);
    return slot;
}

static uint64_t seed_in(const char *state_dir, const char *name, sw_date date)
{
    const sw_slot slot = slot_of(state_dir, name);
    uint64_t seed;
    assert_true(sw_secret_daily_seed(&slot, date, &seed, &(sw_errors){0}));
    return seed;
}

/* The values are those of `openssl mac -macopt hexkey:00...0f -macopt size:8 SIPHASH`. */
TEST(the_hash_is_siphash)
{
    sw_hash_key key;
    assert_true(sw_parse_daily_secret(" 000102030405060708090A0b0c0d0e0f\r\n", &key));
    assert_int_equal(sw_siphash(&key, "", 0), 0x726fdb47dd0e0e31);
    assert_int_equal(sw_siphash(&key, key.bytes, 15), 0xa129ca6149be45e5);
}

TEST(a_seed_depends_on_the_secret_and_the_day_alone)
{
    const uint64_t seed = seed_in("one", "Ada", christmas);
    assert_int_equal(seed_in("one", "Bea", christmas), seed);
    assert_int_not_equal(seed_in("one", "Ada", (sw_date){"2026-12-26", 20261226}), seed);
    assert_int_not_equal(seed_in("two", "Ada", christmas), seed);
    run("cp one/daily/secret two/daily");
    assert_int_equal(seed_in("two", "Ada", christmas), seed);
    assert_string_equal(run("find one -perm -040 -o -perm -004 -o -name new-secret").out, "");
}

TEST(a_kept_servers_files_still_mean_the_same)
{
    assert_int_equal(
        run(format("cp -R '%s/tests/kept/server-1' state", getcwd(scratch(4096), 4096))).status, 0);
    const sw_slot slot = slot_of("state", "Cat");
    assert_int_equal(seed_in("state", "Ada", christmas), 0xbb0d71f9ee9c4388);
    assert_true(sw_daily_was_tried(&slot, christmas));
    assert_true(sw_xlog_deliver(&slot));
    assert_has(read_text(in_folder("state/xlogfile")), "\tname=Cat\t");
    assert_has(run("softwind --state-dir state --scores --table daily").out,
               "  1     0     1     1 2026-12-25    secret  Cat, gave up\n");
}

TEST(a_bad_secret_is_refused_and_left_alone)
{
    const char *const secrets[] = {"", "open sesame", format("%031d", 1), format("%033d", 1),
                                   format("%032d x", 1)};
    const sw_slot slot = slot_of("state", "Ada");
    for (int i = 0; i < SW_COUNT(secrets); i++) {
        sw_errors errors = {0};
        write_text("state/daily/secret", secrets[i]);
        assert_false(sw_secret_daily_seed(&slot, christmas, &(uint64_t){0}, &errors));
        assert_string_equal(errors.lines[0], "daily/secret: it must hold 32 hexadecimal digits");
        assert_string_equal(read_text(in_folder("state/daily/secret")), secrets[i]);
    }
}

TEST(an_attempt_belongs_to_one_name_and_one_day)
{
    const sw_slot dots = slot_of("state", "..");
    const sw_slot other = slot_of("state", "Bea");
    assert_true(sw_daily_note_attempt(&other, christmas));
    assert_false(sw_daily_was_tried(&dots, christmas));
    assert_true(sw_daily_note_attempt(&dots, christmas));
    assert_true(sw_daily_was_tried(&dots, christmas));
    assert_false(sw_daily_was_tried(&dots, (sw_date){"2026-12-26", 20261226}));
}

TEST(withheld_files_are_shared_once_their_day_is_over)
{
    const sw_slot slot = slot_of("state", "Ada");
    const sw_run_id runs[] = {{"20200101-235959-1"}, {"99990101-000000-1"}};
    run("mkdir -p state/records state/recordings; chmod 2750 state/*");
    for (int i = 0; i < SW_COUNT(runs); i++) {
        run(format("umask 077; : >state/records/%s.txt; : >state/recordings/%s.rec", runs[i].text,
                   runs[i].text));
        sw_daily_withhold(&slot, runs[i]);
    }
    sw_daily_release(&slot);
    assert_string_equal(run("cd state; find . -type f -perm -040 | sort; ls daily/withheld").out,
                        "./recordings/20200101-235959-1.rec\n./records/20200101-235959-1.txt\n"
                        "99990101-000000-1\n");
}
