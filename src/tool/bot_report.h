/* Statistics gathered from bot runs, and the report that prints them. */
#ifndef SW_TOOL_BOT_REPORT_H
#define SW_TOOL_BOT_REPORT_H

#include "softwind/game.h"

enum { SW_MAX_CAUSES = 64 };

/* No dungeon is deeper than this, as softwind-dungeon(5) says. */
enum { SW_DEEPEST_REPORTED = 100 };

typedef enum sw_kill_method {
    SW_BY_BLADE,
    SW_BY_HAZARD,
    SW_BY_MARK,
    SW_KILL_METHODS
} sw_kill_method;

/* Start it zeroed. */
typedef struct sw_kills {
    uint64_t counts[SW_KILL_METHODS];
    sw_event_type last_harm;
} sw_kills;

/* The listener that fills an sw_kills. */
void sw_count_kill(const sw_event *event, void *kills);

/* What a run's status does not say. Start it zeroed. */
typedef struct sw_run_notes {
    const char *cause; /* how it ended */
    sw_kills kills;
    int quiet_turns; /* begun with no monster in sight */
    bool avoidable;  /* hindsight found moves that would have saved her */
} sw_run_notes;

typedef struct sw_cause {
    char text[120];
    uint64_t count;
} sw_cause;

/* Start it zeroed. */
typedef struct sw_bot_report {
    uint64_t runs, wins, turns, depths;
    uint64_t winning_turns, quiet_winning_turns;
    uint64_t avoidable; /* of the lost runs */
    uint64_t ended_at[SW_DEEPEST_REPORTED + 1];
    sw_kills kills;
    sw_cause causes[SW_MAX_CAUSES];
    int cause_count;
} sw_bot_report;

void sw_bot_report_add(sw_bot_report *report, const sw_status *status, const sw_run_notes *notes);
void sw_bot_report_print(sw_bot_report *report, const char *skill);

#endif
