/* What the player knows. A view belongs to its game; pointers from it last until the next command
 * that is done. Lists are read by index, from 0 until NULL. */
#ifndef SOFTWIND_VIEW_H
#define SOFTWIND_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/content.h"
#include "softwind/event.h"
#include "softwind/geometry.h"
#include "softwind/look.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_view sw_view;

typedef enum sw_fate { SW_PLAYING, SW_DEAD, SW_WON } sw_fate;

/* Once it rises Health stops returning, and a gale angers every monster and hurts her. */
typedef enum sw_wind { SW_WIND_SOFT, SW_WIND_RISING, SW_WIND_GALE } sw_wind;

typedef struct sw_body {
    int health, limit, strength, speed;
    int poison;             /* turns left */
    int weakness, lethargy; /* already taken off strength and speed */
} sw_body;

/* How the fight in hand is going. A cleared room pays Favour for each of the three. */
typedef struct sw_fight_status {
    bool on;         /* otherwise the rest is zero */
    int brisk_turns; /* she is brisk if she clears it within so many more; 0 once it is too late */
    bool unhurt;
    int stakes_kept, stakes_lost;
    int reserves;   /* monsters that have yet to join it */
    bool elsewhere; /* it is the fight of another room than the one that she is in */
} sw_fight_status;

/* An etude is solved when no monster but an ally is left, or when she stands on the way down. */
typedef enum sw_etude_goal { SW_NO_ETUDE, SW_ETUDE_CLEAR, SW_ETUDE_LEAVE } sw_etude_goal;

typedef struct sw_status {
    uint64_t seed;
    int turn, depth;
    sw_fate fate;
    const char *ending; /* "killed by a death fly", or "" while playing */
    const char *level_name;
    sw_colour level_colour;
    int width, height; /* of the level */
    sw_point at;
    sw_body body;
    int keys;
    bool developer, practice;
    int score;
    int leaps;
    sw_direction heading; /* of her last step */
    sw_wind wind;
    int wind_turns;       /* until it next grows, or 0 if it never will */
    const char *epilogue; /* once she has won at the bottom of the dungeon; otherwise "" */
    const char *decree;   /* the name of the one in force, or "" */
    int tiles_seen;       /* of this level */
    const sw_look *look;  /* or NULL, if the level has only its colour */
    int wind_span;        /* how many turns the wind stays as it now is, in all; or 0 for ever */
    int favour;           /* that she has to spend */
    sw_fight_status fight;
    int favour_earned; /* in the whole run, spent or not */
    const sw_kind *princess;
    int leap_limit;
    int tool_slots, regalia_slots; /* full or not */
    const char *wing;              /* the id of this level's wing, or "" if it has none */
    int edicts;                    /* how many are in force */
    const char *errand;            /* the id of this level's errand, done or not; or "" */
    const char *errand_wants;      /* "Cut off the thief", until it is done; otherwise "" */
    bool killed;                   /* she is dead, and not because she gave up */
    sw_etude_goal goal;
    int par;       /* of an etude: the fewest moves that solve it, or 0 if its file does not say */
    bool in_arena; /* she is in the room of an officer or the Host, who is not yet beaten */
} sw_status;

/* Rock is also what she has not yet seen. */
typedef enum sw_tile_type { SW_ROCK, SW_WALL, SW_FLOOR } sw_tile_type;
enum { SW_NO_ROOM = -1 };

typedef struct sw_known_tile {
    sw_tile_type type;
    bool lit;
    int room; /* or SW_NO_ROOM */
} sw_known_tile;

typedef enum sw_state {
    SW_RESTING,  /* as made: shut, unsearched, down */
    SW_OPEN,     /* a door, or a chest with its loot showing */
    SW_EMPTY,    /* a chest, searched decor, loot that she has put down, or a slack rope */
    SW_RAISED,   /* spikes */
    SW_HELD,     /* spikes */
    SW_PULLED,   /* a lever, or a plate that is pressed */
    SW_OFFERING, /* a chest with a choice left in it */
    SW_BARRED,   /* a way down */
    SW_PRIMED,   /* terrain that is about to catch fire or fall */
} sw_state;

enum { SW_NO_COUNT = -1 };

typedef enum sw_circling { SW_EITHER_WAY, SW_CLOCKWISE, SW_ANTICLOCKWISE } sw_circling;

/* An object as she last saw it. Creatures are known only while lit. */
typedef struct sw_thing {
    sw_id id;
    const sw_kind *kind;
    sw_point at;
    bool lit;
    sw_state state;
    int offset;        /* of spikes or a beat: 0 to 3, added to the turn; 4 if they never sink */
    bool trembling;    /* spikes will rise, or terrain act, at the end of her next action */
    const char *label; /* a lever's name, or on spikes that of their lever; or "" */
    sw_body body;
    bool angry, cornered;
    int count;            /* 0 while its marks are laid, or SW_NO_COUNT */
    int ring;             /* the distance that a monster now holds */
    bool peaceful;        /* it will do nothing until it is hurt */
    bool cursed;          /* decor, if she can tell */
    int timer;            /* turns until it is gone, or 0 */
    const sw_kind *holds; /* what a monster carries, or what she can tell that a chest really is */
    const sw_kind *offers[2]; /* of a chest that is offering */
    bool carries_marks;       /* a monster whose marks move with it, whether or not they are laid */
    bool stake;               /* a cleared room will pay for it, unless it is lost */
    bool ally;                /* it is also peaceful, for good */
    bool glints;              /* decor that holds something */
    bool stunned;             /* a monster that will lose its next move */
    bool has_course;          /* a monster that keeps going one way, which is `course` */
    sw_direction course;
    const char *title;        /* of a monster, such as "Gliding"; or "" */
    const char *title_says;   /* what that title gives it, such as "who slides"; or "" */
    const sw_kind *felled_by; /* all that can hurt a monster, whose Health is then its falls left */
    bool leads;               /* a monster that she must follow; it walks on `felled_by` */
    sw_circling circles;      /* the way that a monster goes round her, if it keeps to one */
} sw_thing;

typedef struct sw_room {
    sw_rect area; /* round its tiles, which need not fill it; sw_view_tile says which they are */
    const char *name;
    const char *shape; /* the id of its shape, or "" if it was not generated from one */
} sw_room;

/* A way between two rooms, by the threshold on each one's edge. */
typedef struct sw_link {
    int rooms[2];
    sw_point thresholds[2];
    bool primary; /* part of the spanning tree from the first room */
} sw_link;

typedef enum sw_tone { SW_TONE_PLAIN, SW_TONE_GOOD, SW_TONE_BAD, SW_TONE_ANNOUNCEMENT } sw_tone;

/* One sentence of the crawl. */
typedef struct sw_line {
    const char *text;
    sw_tone tone;
    int turn;
    int repeats; /* how often it was said in a row */
    int fresh;   /* how many of those the latest command caused */
} sw_line;

/* How one level of the run went. */
typedef struct sw_chapter {
    const char *name;
    int turns, harm, kills, prizes;
} sw_chapter;

/* Sentences, in paragraphs separated by '\n'. */
typedef struct sw_description {
    char text[2048];
} sw_description;

const sw_status *sw_view_status(const sw_view *view);
const sw_content *sw_view_content(const sw_view *view);

/* Any point may be asked for. */
sw_known_tile sw_view_tile(const sw_view *view, sw_point at);

/* Everything lit or remembered, herself included. */
const sw_thing *sw_view_thing(const sw_view *view, int index);

/* What is on one tile, uppermost first. */
const sw_thing *sw_view_thing_at(const sw_view *view, sw_point at, int index);

/* The monsters whose marks will go off on this tile after her next action. Carried marks are
 * given where they are now, though they will move with their monster first. */
const sw_thing *sw_view_marker(const sw_view *view, sw_point at, int index);

/* What she saw die on this tile during the latest command, or NULL. */
const sw_kind *sw_view_fallen(const sw_view *view, sw_point at);

/* The room with this number, or NULL if she has seen none of it. */
const sw_room *sw_view_room(const sw_view *view, int room);

/* Known only in developer mode. */
const sw_link *sw_view_link(const sw_view *view, int index);

/* How many of `kind` are in her pack. */
int sw_view_carried(const sw_view *view, const sw_kind *kind);

/* How often a tool that she carries can still be used on this level. */
int sw_view_charges(const sw_view *view, const sw_kind *kind);

/* Whether she has seen one in this run. */
bool sw_view_has_met(const sw_view *view, const sw_kind *kind);

/* How many of a kind she has seen die in this run. Release 0.1 did not count them by kind. */
int sw_view_kills(const sw_view *view, const sw_kind *kind);

/* NULL for a depth that she has not been to. */
const sw_chapter *sw_view_chapter(const sw_view *view, int depth);

/* The crawl, oldest first. When it is full the oldest lines go, announcements last. */
const sw_line *sw_view_line(const sw_view *view, int index);
int sw_view_line_count(const sw_view *view);

/* What a thing is, its numbers, the odds of a fight, and what walking into it would do. */
sw_description sw_view_describe(const sw_view *view, const sw_thing *thing);

/* What all of a kind have in common, for a book. */
sw_description sw_view_describe_kind(const sw_view *view, const sw_kind *kind);

/* What taking, using or wearing loot does, or how a princess differs. */
sw_description sw_view_describe_effect(const sw_view *view, const sw_kind *kind);

/* The same, before there is a game. */
sw_description sw_content_describe_rules(const sw_content *content, const sw_kind *kind);

/* As JSON spells them: "playing", "raised". */
const char *sw_fate_name(sw_fate fate);
const char *sw_wind_name(sw_wind wind);
const char *sw_state_name(sw_state state);

#ifdef __cplusplus
}
#endif

#endif
