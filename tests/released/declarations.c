/* The declarations of release 0.1. A number, a field or a signature that changes stops this file
 * from compiling; whatever is appended does not. */
#include "softwind/command.h"
#include "softwind/content.h"
#include "softwind/errors.h"
#include "softwind/event.h"
#include "softwind/forecast.h"
#include "softwind/game.h"
#include "softwind/geometry.h"
#include "softwind/journey.h"
#include "softwind/records.h"
#include "softwind/save.h"
#include "softwind/version.h"
#include "softwind/view.h"
#include "support/shell.h"

#define KEPT(claim) _Static_assert(claim, "as in release 0.1")

/* The comma turns an array into a pointer, so that a buffer at the end of a struct may grow. */
#define TYPE_OF(type, field) __typeof__((void)0, ((type *)0)->field)

/* The same place means that an initialiser without names still fills the same field. */
#define FIELD(name, field)                                                   \
    KEPT(offsetof(sw_##name, field) == offsetof(struct old_##name, field) && \
         __builtin_types_compatible_p(TYPE_OF(sw_##name, field),             \
                                      TYPE_OF(struct old_##name, field)))

KEPT(SW_COMMAND_WAIT == 0);
KEPT(SW_COMMAND_STEP == 1);
KEPT(SW_COMMAND_DESCEND == 2);
KEPT(SW_COMMAND_USE == 3);
KEPT(SW_COMMAND_ABANDON == 4);
KEPT(SW_COMMAND_JUMP == 5);
KEPT(SW_COMMAND_PLACE == 6);
KEPT(SW_COMMAND_LEAP == 7);
KEPT(SW_COMMAND_DROP == 8);
KEPT(SW_COMMAND_CHOOSE == 9);

KEPT(SW_DONE == 0);
KEPT(SW_REFUSED == 1);
KEPT(SW_NEEDS_CONFIRMATION == 2);

KEPT(SW_PLAYER == 0);
KEPT(SW_MONSTER == 1);
KEPT(SW_KEY == 2);
KEPT(SW_LOOT == 3);
KEPT(SW_CHEST == 4);
KEPT(SW_DECOR == 5);
KEPT(SW_LEVER == 6);
KEPT(SW_SPIKES == 7);
KEPT(SW_ANNOUNCER == 8);
KEPT(SW_DOOR == 9);
KEPT(SW_WAY_DOWN == 10);
KEPT(SW_PATHFINDER == 11);
KEPT(SW_PIT == 12);
KEPT(SW_WEB == 13);
KEPT(SW_BLOCK == 14);
KEPT(SW_GATE == 15);
KEPT(SW_PLATE == 16);
KEPT(SW_ANCHOR == 17);

KEPT(SW_PLAIN == 0);
KEPT(SW_GREY == 1);
KEPT(SW_RED == 2);
KEPT(SW_ORANGE == 3);
KEPT(SW_YELLOW == 4);
KEPT(SW_GREEN == 5);
KEPT(SW_CYAN == 6);
KEPT(SW_BLUE == 7);
KEPT(SW_VIOLET == 8);
KEPT(SW_PINK == 9);
KEPT(SW_BROWN == 10);

KEPT(SW_NO_SLOT == 0);
KEPT(SW_TOOL_SLOT == 1);
KEPT(SW_REGALIA == 2);

KEPT(SW_ERRORS_KEPT >= 20);
KEPT(SW_ERRORS_SOUGHT >= 1000);
KEPT(SW_ERROR_SIZE >= 512);

KEPT(SW_EVENT_ANY == 0);
KEPT(SW_EVENT_ARRIVED == 1);
KEPT(SW_EVENT_MOVED == 2);
KEPT(SW_EVENT_HIT == 3);
KEPT(SW_EVENT_MISSED == 4);
KEPT(SW_EVENT_SPIKED == 5);
KEPT(SW_EVENT_DRAINED == 6);
KEPT(SW_EVENT_DIED == 7);
KEPT(SW_EVENT_ANGERED == 8);
KEPT(SW_EVENT_CORNERED == 9);
KEPT(SW_EVENT_UNMASKED == 10);
KEPT(SW_EVENT_DROPPED == 11);
KEPT(SW_EVENT_TOOK == 12);
KEPT(SW_EVENT_PACKED == 13);
KEPT(SW_EVENT_USED == 14);
KEPT(SW_EVENT_OPENED == 15);
KEPT(SW_EVENT_UNLOCKED == 16);
KEPT(SW_EVENT_LOCKED_OUT == 17);
KEPT(SW_EVENT_SEARCHED == 18);
KEPT(SW_EVENT_EXHAUSTED == 19);
KEPT(SW_EVENT_PULLED == 20);
KEPT(SW_EVENT_FREED == 21);
KEPT(SW_EVENT_ANNOUNCED == 22);
KEPT(SW_EVENT_HEALED == 23);
KEPT(SW_EVENT_STRENGTHENED == 24);
KEPT(SW_EVENT_QUICKENED == 25);
KEPT(SW_EVENT_POISONED == 26);
KEPT(SW_EVENT_WEAKENED == 27);
KEPT(SW_EVENT_SLOWED == 28);
KEPT(SW_EVENT_CURED == 29);
KEPT(SW_EVENT_RECOVERED == 30);
KEPT(SW_EVENT_APPEARED == 31);
KEPT(SW_EVENT_VANISHED == 32);
KEPT(SW_EVENT_DESCENDED == 33);
KEPT(SW_EVENT_WON == 34);
KEPT(SW_EVENT_ABANDONED == 35);
KEPT(SW_EVENT_RESTARTED == 36);
KEPT(SW_EVENT_LEAPT == 37);
KEPT(SW_EVENT_LEAP_REGAINED == 38);
KEPT(SW_EVENT_MARKED == 39);
KEPT(SW_EVENT_STRUCK == 40);
KEPT(SW_EVENT_FELL == 41);
KEPT(SW_EVENT_BROKE == 42);
KEPT(SW_EVENT_SHOVED == 43);
KEPT(SW_EVENT_WIND_ROSE == 44);
KEPT(SW_EVENT_GALE == 45);
KEPT(SW_EVENT_BUFFETED == 46);
KEPT(SW_EVENT_THROWN == 47);
KEPT(SW_EVENT_RESET == 48);
KEPT(SW_EVENT_GATE_OPENED == 49);
KEPT(SW_EVENT_CRUMBLED == 50);
KEPT(SW_EVENT_BURNT == 51);
KEPT(SW_EVENT_SNARED == 52);
KEPT(SW_EVENT_DASHED == 53);
KEPT(SW_EVENT_PARRIED == 54);
KEPT(SW_EVENT_DOWNED == 55);
KEPT(SW_EVENT_RALLIED == 56);
KEPT(SW_EVENT_VAULTED == 57);
KEPT(SW_EVENT_CHARGED == 58);
KEPT(SW_EVENT_DRAGGED == 59);
KEPT(SW_EVENT_STOLE == 60);
KEPT(SW_EVENT_DRUMMED == 61);
KEPT(SW_EVENT_TIGHTENED == 62);
KEPT(SW_EVENT_TOUGHENED == 63);
KEPT(SW_EVENT_UNBARRED == 64);
KEPT(SW_EVENT_OFFERED == 65);
KEPT(SW_EVENT_EQUIPPED == 66);
KEPT(SW_EVENT_NO_SLOT == 67);
KEPT(SW_EVENT_COUNTED == 68);
KEPT(SW_EVENT_DECREED == 69);
KEPT(SW_EVENT_WASTED == 70);
KEPT(SW_EVENT_PUT_DOWN == 71);

KEPT(SW_MAX_LOOKAHEAD >= 12);

KEPT(SW_MAX_WIDTH >= 85);
KEPT(SW_MAX_HEIGHT >= 64);

KEPT(SW_NORTH == 0);
KEPT(SW_EAST == 1);
KEPT(SW_SOUTH == 2);
KEPT(SW_WEST == 3);

KEPT(SW_DIRECTIONS == 4);

KEPT(SW_EXPLORE == 0);
KEPT(SW_TRAVEL == 1);
KEPT(SW_TO_WAY_DOWN == 2);
KEPT(SW_REST == 3);
KEPT(SW_RUN == 4);

KEPT(SW_JOURNEY_COMPANY >= 32);

KEPT(SW_MAX_FILE_SIZE >= 4194304);
KEPT(SW_MAX_LINE_SIZE >= 4096);

KEPT(SW_SAVE_FORMAT >= 1);

KEPT(SW_SNAPSHOT_WHOLE == 0);
KEPT(SW_SNAPSHOT_DAMAGED == 1);
KEPT(SW_SNAPSHOT_NEWER == 2);
KEPT(SW_SNAPSHOT_NO_MEMORY == 3);

KEPT(SW_PLAYING == 0);
KEPT(SW_DEAD == 1);
KEPT(SW_WON == 2);

KEPT(SW_WIND_SOFT == 0);
KEPT(SW_WIND_RISING == 1);
KEPT(SW_WIND_GALE == 2);

KEPT(SW_ROCK == 0);
KEPT(SW_WALL == 1);
KEPT(SW_FLOOR == 2);

KEPT(SW_NO_ROOM == -1);

KEPT(SW_RESTING == 0);
KEPT(SW_OPEN == 1);
KEPT(SW_EMPTY == 2);
KEPT(SW_RAISED == 3);
KEPT(SW_HELD == 4);
KEPT(SW_PULLED == 5);
KEPT(SW_OFFERING == 6);
KEPT(SW_BARRED == 7);

KEPT(SW_NO_COUNT == -1);

KEPT(SW_TONE_PLAIN == 0);
KEPT(SW_TONE_GOOD == 1);
KEPT(SW_TONE_BAD == 2);
KEPT(SW_TONE_ANNOUNCEMENT == 3);

struct old_command {
    sw_command_type type;
    sw_direction direction;
    const sw_kind *kind;
    sw_point at;
    int depth;
    bool confirmed;
};
FIELD(command, type);
FIELD(command, direction);
FIELD(command, kind);
FIELD(command, at);
FIELD(command, depth);
FIELD(command, confirmed);

struct old_answer {
    sw_outcome outcome;
    const char *reason;
};
FIELD(answer, outcome);
FIELD(answer, reason);

struct old_command_text {
    char text[128];
};
FIELD(command_text, text);

struct old_cell_words {
    bool accepts;
    const char *action;
};
FIELD(cell_words, accepts);
FIELD(cell_words, action);

struct old_errors {
    int count;
    char lines[SW_ERRORS_KEPT][SW_ERROR_SIZE];
};
FIELD(errors, count);
FIELD(errors, lines);

struct old_party {
    sw_id id;
    const sw_kind *kind;
};
FIELD(party, id);
FIELD(party, kind);

struct old_event {
    sw_event_type type;
    sw_party actor, target;
    sw_point at;
    int amount;
    const char *text;
};
FIELD(event, type);
FIELD(event, actor);
FIELD(event, target);
FIELD(event, at);
FIELD(event, amount);
FIELD(event, text);

struct old_forecast {
    bool possible;
    int least, most;
    bool unknown;
    bool lethal;
    sw_point at;
    int damage, kills, angered;
    char cost[32];
    char effect[96];
};
FIELD(forecast, possible);
FIELD(forecast, least);
FIELD(forecast, most);
FIELD(forecast, unknown);
FIELD(forecast, lethal);
FIELD(forecast, at);
FIELD(forecast, damage);
FIELD(forecast, kills);
FIELD(forecast, angered);
FIELD(forecast, cost);
FIELD(forecast, effect);

struct old_setup {
    uint64_t seed;
    int depth;
    const sw_source *level;
    bool developer;
    bool practice;
};
FIELD(setup, seed);
FIELD(setup, depth);
FIELD(setup, level);
FIELD(setup, developer);
FIELD(setup, practice);

struct old_point {
    int x, y;
};
FIELD(point, x);
FIELD(point, y);

struct old_rect {
    sw_point min, max;
};
FIELD(rect, min);
FIELD(rect, max);

struct old_goal {
    sw_errand errand;
    sw_point to;
    sw_direction direction;
};
FIELD(goal, errand);
FIELD(goal, to);
FIELD(goal, direction);

struct old_journey {
    sw_goal goal;
    int steps;
    sw_id company[SW_JOURNEY_COMPANY];
};
FIELD(journey, goal);
FIELD(journey, steps);
FIELD(journey, company);

struct old_source {
    const char *name;
    const void *bytes;
    size_t size;
};
FIELD(source, name);
FIELD(source, bytes);
FIELD(source, size);

struct old_entry {
    const char *key, *value;
    int line;
};
FIELD(entry, key);
FIELD(entry, value);
FIELD(entry, line);

struct old_section {
    const char *file, *type, *name;
    int line;
    const sw_entry *entries;
    int entry_count;
};
FIELD(section, file);
FIELD(section, type);
FIELD(section, name);
FIELD(section, line);
FIELD(section, entries);
FIELD(section, entry_count);

struct old_body {
    int health, limit, strength, speed;
    int poison;
    int weakness, lethargy;
};
FIELD(body, health);
FIELD(body, limit);
FIELD(body, strength);
FIELD(body, speed);
FIELD(body, poison);
FIELD(body, weakness);
FIELD(body, lethargy);

struct old_status {
    uint64_t seed;
    int turn, depth;
    sw_fate fate;
    const char *ending;
    const char *level_name;
    sw_colour level_colour;
    int width, height;
    sw_point at;
    sw_body body;
    int keys;
    bool developer, practice;
    int score;
    int leaps;
    sw_direction heading;
    sw_wind wind;
    int wind_turns;
    const char *epilogue;
    const char *decree;
    int tiles_seen;
};
FIELD(status, seed);
FIELD(status, turn);
FIELD(status, depth);
FIELD(status, fate);
FIELD(status, ending);
FIELD(status, level_name);
FIELD(status, level_colour);
FIELD(status, width);
FIELD(status, height);
FIELD(status, at);
FIELD(status, body);
FIELD(status, keys);
FIELD(status, developer);
FIELD(status, practice);
FIELD(status, score);
FIELD(status, leaps);
FIELD(status, heading);
FIELD(status, wind);
FIELD(status, wind_turns);
FIELD(status, epilogue);
FIELD(status, decree);
FIELD(status, tiles_seen);

struct old_known_tile {
    sw_tile_type type;
    bool lit;
    int room;
};
FIELD(known_tile, type);
FIELD(known_tile, lit);
FIELD(known_tile, room);

struct old_thing {
    sw_id id;
    const sw_kind *kind;
    sw_point at;
    bool lit;
    sw_state state;
    int offset;
    bool trembling;
    const char *label;
    sw_body body;
    bool angry, cornered;
    int count;
    int ring;
    bool peaceful;
    bool cursed;
    int timer;
    const sw_kind *holds;
    const sw_kind *offers[2];
};
FIELD(thing, id);
FIELD(thing, kind);
FIELD(thing, at);
FIELD(thing, lit);
FIELD(thing, state);
FIELD(thing, offset);
FIELD(thing, trembling);
FIELD(thing, label);
FIELD(thing, body);
FIELD(thing, angry);
FIELD(thing, cornered);
FIELD(thing, count);
FIELD(thing, ring);
FIELD(thing, peaceful);
FIELD(thing, cursed);
FIELD(thing, timer);
FIELD(thing, holds);
FIELD(thing, offers);

struct old_room {
    sw_rect area;
    const char *name;
};
FIELD(room, area);
FIELD(room, name);

struct old_link {
    int rooms[2];
    sw_point thresholds[2];
    bool primary;
};
FIELD(link, rooms);
FIELD(link, thresholds);
FIELD(link, primary);

struct old_line {
    const char *text;
    sw_tone tone;
    int turn;
    int repeats;
    int fresh;
};
FIELD(line, text);
FIELD(line, tone);
FIELD(line, turn);
FIELD(line, repeats);
FIELD(line, fresh);

struct old_chapter {
    const char *name;
    int turns, harm, kills, prizes;
};
FIELD(chapter, name);
FIELD(chapter, turns);
FIELD(chapter, harm);
FIELD(chapter, kills);
FIELD(chapter, prizes);

struct old_description {
    char text[2048];
};
FIELD(description, text);

KEPT(__builtin_types_compatible_p(sw_id, uint32_t));
KEPT(__builtin_types_compatible_p(sw_listener, void(const sw_event *, void *)));

/* NOLINTBEGIN(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
 */
bool sw_command_parse(const sw_content *content, const char *text, sw_command *command,
                      sw_errors *errors);
sw_command_text sw_command_format(sw_command command);
sw_content *sw_content_load(const sw_source *overlays, size_t count, sw_errors *errors);
void sw_content_free(sw_content *content);
const sw_kind *sw_content_kind(const sw_content *content, int index);
const sw_kind *sw_content_find(const sw_content *content, sw_class class_, const char *id);
int sw_content_depths(const sw_content *content);
sw_source sw_learning_level(void);
const char *sw_class_name(sw_class class_);
sw_class sw_kind_class(const sw_kind *kind);
sw_colour sw_kind_colour(const sw_kind *kind);
sw_slot_sort sw_kind_slot(const sw_kind *kind);
bool sw_kind_unbars(const sw_kind *kind);
bool sw_kind_is_aimed(const sw_kind *kind);
const char *sw_arbiter_column(int column);
sw_cell_words sw_arbiter_cell(sw_class resident, int column);
const char *sw_kind_id(const sw_kind *kind);
const char *sw_kind_name(const sw_kind *kind, int count);
const char *sw_kind_description(const sw_kind *kind);
const char *sw_kind_glyph(const sw_kind *kind, bool unicode);
bool sw_errors_add(sw_errors *errors, const char *file, int line, const char *format, ...);
bool sw_is_harm(sw_event_type type);
const char *sw_event_name(sw_event_type type);
sw_forecast sw_view_forecast(const sw_view *view, sw_command command);
sw_lookahead *sw_lookahead_new(void);
void sw_lookahead_free(sw_lookahead *lookahead);
void sw_lookahead_start(sw_lookahead *lookahead, const sw_view *view);
sw_forecast sw_lookahead_push(sw_lookahead *lookahead, sw_command command);
void sw_lookahead_pop(sw_lookahead *lookahead);
sw_game *sw_game_new(const sw_content *content, sw_setup setup, sw_errors *errors);
void sw_game_free(sw_game *game);
sw_answer sw_game_submit(sw_game *game, sw_command command);
const sw_view *sw_game_view(const sw_game *game);
bool sw_game_subscribe(sw_game *game, sw_event_type type, sw_listener *listener, void *context);
bool sw_game_check(const sw_game *game, sw_errors *errors);
bool sw_level_check(const sw_content *content, sw_source level, sw_errors *errors);
const char *sw_direction_name(sw_direction direction);
static inline bool sw_same_point(sw_point a, sw_point b);
static inline int sw_distance(sw_point a, sw_point b);
static inline sw_point sw_step(sw_point from, sw_direction direction);
static inline bool sw_rect_holds(sw_rect rect, sw_point at);
static inline int sw_min(int a, int b);
static inline int sw_max(int a, int b);
static inline int sw_clamp(int value, int low, int high);
bool sw_goal_parse(const char *text, sw_goal *goal, sw_errors *errors);
bool sw_view_route(const sw_view *view, sw_goal goal, sw_command *command);
bool sw_journey_next(sw_journey *journey, const sw_view *view, sw_command *command,
                     const char **why);
sw_records *sw_records_read(sw_source source, sw_errors *errors);
void sw_records_free(sw_records *records);
char *sw_source_text(sw_source source);
const sw_section *sw_records_section(const sw_records *records, int index);
const char *sw_section_value(const sw_section *section, const char *key);
bool sw_records_are_level(const sw_records *records);
bool sw_same_word(const char *a, const char *b);
const char *sw_nearest_word(const char *const *words, const char *typed);
bool sw_parse_unsigned(const char *text, uint64_t *value);
uint64_t sw_checksum(uint64_t sum, const void *bytes, size_t size);
uint32_t sw_next_character(const char **text);
size_t sw_put_character(char bytes[4], uint32_t character);
void sw_make_printable(char *text);
char *sw_game_save(const sw_game *game, const sw_entry *notes, int note_count);
sw_snapshot *sw_snapshot_read(sw_source source, sw_snapshot_fault *fault, sw_errors *errors);
void sw_snapshot_free(sw_snapshot *snapshot);
const char *sw_snapshot_note(const sw_snapshot *snapshot, const char *key);
sw_game *sw_game_load(const sw_content *content, const sw_snapshot *snapshot, sw_errors *errors);
uint64_t sw_content_stamp(const sw_content *content);
const sw_status *sw_view_status(const sw_view *view);
sw_known_tile sw_view_tile(const sw_view *view, sw_point at);
const sw_thing *sw_view_thing(const sw_view *view, int index);
const sw_thing *sw_view_thing_at(const sw_view *view, sw_point at, int index);
const sw_thing *sw_view_marker(const sw_view *view, sw_point at, int index);
const sw_kind *sw_view_fallen(const sw_view *view, sw_point at);
const sw_room *sw_view_room(const sw_view *view, int room);
const sw_link *sw_view_link(const sw_view *view, int index);
int sw_view_carried(const sw_view *view, const sw_kind *kind);
int sw_view_charges(const sw_view *view, const sw_kind *kind);
bool sw_view_has_met(const sw_view *view, const sw_kind *kind);
const sw_chapter *sw_view_chapter(const sw_view *view, int depth);
const sw_line *sw_view_line(const sw_view *view, int index);
int sw_view_line_count(const sw_view *view);
sw_description sw_view_describe(const sw_view *view, const sw_thing *thing);
sw_description sw_view_describe_kind(const sw_view *view, const sw_kind *kind);
sw_description sw_view_describe_effect(const sw_view *view, const sw_kind *kind);
const char *sw_fate_name(sw_fate fate);
const char *sw_wind_name(sw_wind wind);
const char *sw_state_name(sw_state state);
/* NOLINTEND(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
 */

TEST(the_library_suite_calls_every_function_declared_here)
{
    const char *calls = read_text("tests/released/library.c");
    const char *at = strstr(read_text("tests/released/declarations.c"), "BEGIN(");
    int count = 0;
    assert_non_null(at);
    for (const char *end = strstr(at, "END("); (at = strstr(at + 1, "sw_")) && at < end;) {
        const int length = (int)strspn(at, "abcdefghijklmnopqrstuvwxyz_");
        if (at[length] == '(') {
            assert_has(calls, format("%.*s(", length, at));
            count++;
        }
    }
    assert_int_equal(count, 86);
}
