#include "curses/daily_run.h"

#include <errno.h>
#include <string.h>

#include "curses/screens/boxed_menu.h"
#include "files/daily.h"

bool sw_is_playing_daily(const sw_autosave *autosave)
{
    return autosave->run.game && sw_run_status(&autosave->run)->fate == SW_PLAYING &&
           autosave->run.daily.date.digits == sw_today().digits;
}

bool sw_prepare_daily(sw_terminal *terminal, const sw_autosave *autosave, uint64_t *seed,
                      sw_attempt *attempt)
{
    sw_errors errors = {0};
    *attempt = (sw_attempt){sw_today(), .secret = terminal->server_mode};
    *seed = (uint64_t)attempt->date.digits;
    if (!attempt->secret)
        return true;
    if (sw_daily_was_tried(&autosave->slot, attempt->date))
        sw_show_text(terminal, "Today's dungeon",
                     "You have had your one attempt. The next dungeon opens at midnight, UTC.");
    else if (!sw_secret_daily_seed(&autosave->slot, attempt->date, seed, &errors))
        sw_show_text(terminal, "This server has no dungeon today", errors.lines[0]);
    else
        return true;
    return false;
}

bool sw_count_attempt(const sw_terminal *terminal, const sw_slot *slot, uint64_t seed,
                      sw_attempt *attempt, sw_errors *errors)
{
    if (!terminal->server_mode && !*attempt->date.text && seed == (uint64_t)sw_today().digits)
        attempt->date = sw_today();
    if (!*attempt->date.text)
        return true;
    attempt->retry |= sw_daily_was_tried(slot, attempt->date);
    return sw_daily_note_attempt(slot, attempt->date) || !attempt->secret ||
           sw_errors_add(errors, NULL, 0, "could not note your attempt at today's dungeon: %s",
                         strerror(errno));
}
