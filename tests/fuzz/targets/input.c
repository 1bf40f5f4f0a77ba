#include "fuzz/targets/input.h"

#include <stdlib.h>

#include "fuzz/targets/exercise.h"
#include "recording/frame.h"
#include "softwind/geometry.h"

uint64_t seed_of(sw_source input)
{
    return sw_checksum(0, input.bytes, input.size);
}

void check_errors(const sw_errors *errors, bool refused)
{
    insist(!refused || errors->count, "it was refused with no cause");
    for (int i = 0; i < sw_min(errors->count, SW_ERRORS_KEPT); i++)
        insist_printable(errors->lines[i]);
}

sw_path as_file(const void *bytes, size_t size)
{
    const char *folder = getenv("TMPDIR");
    sw_path path;
    sw_join_path(&path, folder && *folder ? folder : "/tmp", "softwind-fuzz-XXXXXX", "");
    const int file = mkstemp(path.text);
    insist(file >= 0 && sw_close(file, sw_write_all(file, bytes, size)), "cannot write a file");
    return path;
}

sw_text with_checks(sw_source input, const char *heading,
                    void (*add_check)(sw_text *, size_t start))
{
    sw_text text = {0};
    sw_text_add(&text, heading);
    size_t start = text.length;
    for (size_t i = 0; i < input.size; i++) {
        const char *byte = (const char *)input.bytes + i;
        if (*byte == '\n' && text.bytes[start] != '!')
            add_check(&text, start);
        sw_text_add_bytes(&text, byte, 1);
        start = *byte == '\n' ? text.length : start;
    }
    return text;
}

void add_frame_check(sw_text *text, size_t start)
{
    char check[SW_FRAME_CHECKSUM_SIZE];
    sw_write_frame_checksum(check, text->bytes + start, text->length - start);
    sw_text_add_bytes(text, check, sizeof check);
}
