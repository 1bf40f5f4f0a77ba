#include "files/daily.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/sharing.h"
#include "files/state_folder.h"

/* What errors call the secret's file. */
#define SECRET "daily/secret"

enum { SECRET_DIGITS = 2 * sizeof(sw_hash_key), MAX_SECRET_FILE = 256 };

bool sw_parse_daily_secret(const char *text, sw_hash_key *key)
{
    static const char space[] = " \t\r\n";
    text += strspn(text, space);
    if (strspn(text, "0123456789abcdefABCDEF") != SECRET_DIGITS)
        return false;
    for (size_t i = 0; i < sizeof key->bytes; i++, text += 2)
        key->bytes[i] = (unsigned char)strtol((char[]){text[0], text[1], '\0'}, NULL, 16);
    return !text[strspn(text, space)];
}

/* Linking never replaces a file, so of two games that make a secret at once, both use the first. */
static bool make_secret(const sw_slot *slot, const char *path)
{
    sw_hash_key key;
    sw_path draft;
    char text[SECRET_DIGITS + 2] = "";
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0 || !sw_close(source, read(source, &key, sizeof key) == sizeof key))
        return false;
    for (size_t i = 0; i < sizeof key.bytes; i++)
        snprintf(text + 2 * i, sizeof "XX\n", "%02x\n", key.bytes[i]);
    if (!sw_join_path(&draft, slot->folder.text, "new-secret", "") ||
        !sw_make_folders_above(path) || !sw_make_folders(slot->folder.text) ||
        (unlink(draft.text) != 0 && errno != ENOENT) || !sw_write_file(draft.text, text, SW_SYNC))
        return false;
    const bool linked = link(draft.text, path) == 0 || errno == EEXIST;
    const int cause = errno;
    unlink(draft.text);
    errno = cause;
    return linked && sw_sync_path(sw_folder_of(path).text);
}

bool sw_secret_daily_seed(const sw_slot *slot, sw_date date, uint64_t *seed, sw_errors *errors)
{
    const sw_path path = sw_state_path(slot->state_dir.text, SW_STATE_DAILY_SECRET);
    sw_bytes bytes;
    sw_hash_key key;
    if (access(path.text, F_OK) != 0 && !make_secret(slot, path.text))
        return sw_errors_add(errors, SECRET, 0, "could not make it from /dev/urandom: %s",
                             strerror(errno));
    if (!sw_read_up_to(path.text, MAX_SECRET_FILE, &bytes))
        return sw_errors_add(errors, SECRET, 0, "%s", strerror(errno));
    const bool valid = sw_parse_daily_secret(bytes.data, &key);
    free(bytes.data);
    if (!valid)
        return sw_errors_add(errors, SECRET, 0, "it must hold 32 hexadecimal digits");
    *seed = sw_siphash(&key, date.text, strlen(date.text));
    return true;
}

static sw_path attempt_path(const sw_slot *slot, sw_date date)
{
    const sw_path day = sw_state_entry(slot->state_dir.text, SW_STATE_DAILY, date.text);
    return sw_entry_named(day.text, slot->name);
}

bool sw_daily_was_tried(const sw_slot *slot, sw_date date)
{
    return access(attempt_path(slot, date).text, F_OK) == 0;
}

static bool make_empty_file(sw_path path)
{
    return sw_make_folders_above(path.text) && sw_write_file(path.text, "", SW_NO_SYNC);
}

bool sw_daily_note_attempt(const sw_slot *slot, sw_date date)
{
    return make_empty_file(attempt_path(slot, date));
}

bool sw_is_spoiler(sw_attempt attempt)
{
    return attempt.secret && attempt.date.digits >= sw_today().digits;
}

/* If this fails the files merely stay private. */
void sw_daily_withhold(const sw_slot *slot, sw_run_id id)
{
    make_empty_file(sw_state_entry(slot->state_dir.text, SW_STATE_WITHHELD, id.text));
}

void sw_daily_release(const sw_slot *slot)
{
    const char *state_dir = slot->state_dir.text;
    DIR *folder = opendir(sw_state_path(state_dir, SW_STATE_WITHHELD).text);
    const uint64_t midnight = sw_midnight(sw_today().digits);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        sw_run_id id;
        if (!sw_parse_run_id(entry->d_name, &id) || sw_run_start_time(id) >= midnight)
            continue;
        sw_share(sw_state_entry(state_dir, SW_STATE_MORGUES, id.text).text);
        sw_share(sw_state_entry(state_dir, SW_STATE_RECORDINGS, id.text).text);
        unlink(sw_state_entry(state_dir, SW_STATE_WITHHELD, id.text).text);
    }
    closedir(folder);
}
