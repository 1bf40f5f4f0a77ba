/* Tells a screen reader what has changed. For anyone else it does nothing. */
#ifndef SW_WORDS_SCREEN_READER_H
#define SW_WORDS_SCREEN_READER_H

#include "curses/terminal/terminal.h"
#include "softwind/view.h"

enum { SW_ANNOUNCED_IDS = 4096 };

/* What has been said. Start it zeroed. */
typedef struct sw_reader {
    sw_status status;
    bool pending;                              /* there has been a command since */
    unsigned char announced[SW_ANNOUNCED_IDS]; /* the things of this level, by id */
    uint64_t monsters;                         /* a checksum of the words for them */
} sw_reader;

/* On coming to the map: where she is, and how to ask for more. */
void sw_reader_introduce(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

/* After every command, even in a journey: the crawl's new lines. */
void sw_reader_speak_messages(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

/* Before she must choose again: where she went, her numbers, what is new, and any danger. */
void sw_reader_speak_changes(sw_reader *reader, const sw_terminal *terminal, const sw_view *view);

#endif
