/* Tells a screen reader what has changed. It does nothing unless screen-reader mode is on. */
#ifndef SW_WORDS_SCREEN_READER_H
#define SW_WORDS_SCREEN_READER_H

#include "curses/terminal/terminal.h"
#include "softwind/view.h"

enum { SW_ANNOUNCED_IDS = 4096 };

/* What has been said. Start it zeroed. */
typedef struct sw_reader {
    sw_status status;
    bool pending;                              /* a command was done since the last update */
    unsigned char announced[SW_ANNOUNCED_IDS]; /* the things of this level, by id */
    uint64_t monsters;                         /* a checksum of the monsters' last description */
    sw_id underfoot; /* the way down or the item that she was last said to stand on, or 0 */
} sw_reader;

/* Call it when play starts. It says where she is, and which keys tell more. */
void sw_reader_introduce(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

/* Call it after every command, even in a journey. It speaks the crawl's new lines. */
void sw_reader_speak_messages(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

/* Call it before asking for a key. It says where she moved, which stats changed, what she stands
 * on, what is newly in sight, and what her moves would cost or earn. */
void sw_reader_speak_changes(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

#endif
