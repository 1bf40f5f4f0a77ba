/* Writes settings: changes one line of the player's file, or prints a whole file. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/text_buffer.h"
#include "settings/config.h"

/* A change to one key. `line` is the line to replace or to insert after, or 0 if the section is
 * missing. */
typedef struct edit {
    const char *section, *key, *value;
    const char *newline;
    int line;
    bool replaces;
} edit;

static void find_line(const sw_records *records, edit *e)
{
    const sw_section *section;
    for (int i = 0; (section = sw_records_section(records, i)) != NULL; i++) {
        if (!sw_same_word(section->type, e->section))
            continue;
        e->line = e->replaces ? e->line : section->line;
        for (const sw_entry *entry = section->entries;
             entry < section->entries + section->entry_count; entry++) {
            const bool found = sw_same_word(entry->key, e->key);
            e->line = found || !e->replaces ? entry->line : e->line;
            e->replaces |= found;
        }
    }
}

/* Keeps the key as it was typed, and any comment after the value. */
static void print_replaced(FILE *out, const char *line, const char *value)
{
    const char *old = strchr(line, '=') + 1;
    const char *start = old + strspn(old, " \t");
    const char *comment = start + (*start != '\0');
    while (*comment && !(strchr("#;", *comment) && comment[1] && !strchr("\"'", comment[1])))
        comment++;
    while (comment > start && (comment[-1] == ' ' || comment[-1] == '\t'))
        comment--;
    fprintf(out, "%.*s%s%s%s", (int)(start - line), line, value,
            strchr("#;", *comment) && *comment ? "  " : "", comment);
}

static void print_edited(FILE *out, char *text, const edit *e)
{
    const bool empty = !*text;
    for (int number = 1; *text; number++) {
        const char *line = text;
        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
        if (number == e->line && e->replaces)
            print_replaced(out, line, e->value);
        else
            fputs(line, out);
        fputs(e->newline, out);
        if (number == e->line && !e->replaces)
            fprintf(out, "%s = %s%s", e->key, e->value, e->newline);
    }
    if (!e->line)
        fprintf(out, "%s[%s]%s%s = %s%s", empty ? "" : e->newline, e->section, e->newline, e->key,
                e->value, e->newline);
}

static bool save_edited(const char *path, sw_source source, edit e)
{
    sw_errors ignored = {0};
    sw_records *records = sw_records_read(source, &ignored);
    char *text = sw_source_text(source);
    sw_text_buffer buffer;
    const bool ready = records && text && sw_text_buffer_open(&buffer);
    if (ready) {
        find_line(records, &e);
        print_edited(buffer.out, text, &e);
    }
    sw_records_free(records);
    free(text);
    return ready && sw_text_buffer_save(&buffer, path, SW_SYNC);
}

/* A symbolic link is followed, not replaced, since people often link to a dotfiles repository. If
 * it leads to nothing, the file is made there first. The caller frees the result. */
static char *follow_links(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return strdup(path);
    const bool exists = access(path, F_OK) == 0 || sw_write_file(path, "", SW_NO_SYNC);
    return exists ? realpath(path, NULL) : NULL;
}

bool sw_config_store(const char *path, const char *section, const char *key, const char *value)
{
    sw_bytes bytes;
    struct stat before;
    if (!sw_read_file(path, &bytes) && errno != ENOENT)
        return false;
    const bool existed = stat(path, &before) == 0;
    const char *newline = bytes.data && memchr(bytes.data, '\r', bytes.size) ? "\r\n" : "\n";
    char *real = sw_may_replace(path) ? follow_links(path) : NULL;
    const bool stored = real && save_edited(real, (sw_source){path, bytes.data, bytes.size},
                                            (edit){section, key, value, newline, 0, false});
    const int cause = errno;
    if (stored && existed)
        chmod(real, before.st_mode & 0777); /* the new file is private */
    free(real);
    free(bytes.data);
    errno = cause;
    return stored;
}

static void print_keys(const sw_keymap *keymap, FILE *out)
{
    fputs("\n# Up to six keys for each, or none. A key is taken from whatever had it before.\n",
          out);
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        sw_keys keys = keymap->keys[action];
        keys.count = sw_min(keys.count, SW_MAX_CHOSEN_KEYS);
        char line[200];
        snprintf(line, sizeof line, "%s%s = %s", keymap->rebound[action] ? "" : "# ",
                 sw_key_actions[action].id,
                 keys.count ? sw_format_keys(&keys, sw_key_config_name).text : "none");
        fprintf(out, "%-28s  # %s\n", line, sw_key_actions[action].help);
    }
}

void sw_config_print(const sw_settings *settings, FILE *out)
{
    const char *section = "player";
    fputs("# Softwind's settings, for ~/.config/softwind/config. See softwind-config(5).\n\n"
          "[player]\n# Each name has its own run\nname = ",
          out);
    sw_print_quoted(out, settings->name);
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++) {
        const sw_setting_row *row = &sw_setting_rows[setting];
        if (strcmp(section, row->section) != 0)
            fprintf(out, "\n[%s]\n", row->section);
        section = row->section;
        fprintf(out, "# %s\n%s = %s\n", sw_explain_setting(setting).text, sw_setting_key(setting),
                sw_setting_word(settings, setting));
    }
    print_keys(&settings->keymap, out);
}
