#include "support/scene.h"

#include "softwind/save.h"

#include "dungeon/traits.h"
#include "player/observe.h"

/* Numbers that do not move with the game's balance. The two dummies take a great deal of killing,
 * and barely hurt: a sack is calm and a brute is nasty. */
static const char dummies[] =
    "[player princess]\nrecovery = 10\n[monster page]\ndamage = 2 to 4\n[monster lancer]\ncount = "
    "3\n"
    "[monster turnkey]\nring = 5\nhealth = 5\n"
    "[monster sack]\nglyph = S\ntemperament = calm\nhealth = 500\nstrength = 1\nspeed = 0\n"
    "[monster brute]\nglyph = B\ntemperament = nasty\nhealth = 500\nstrength = 1\nspeed = 0\n";

static const struct {
    char letter;
    const char *meaning;
} letters[] = {
    {'s', "monster pink-slime"},   {'f', "monster death-fly"},
    {'a', "monster ankle-biter"},  {'F', "monster poison-frog"},
    {'M', "monster mimic"},        {'S', "monster sack"},
    {'B', "monster brute"},        {'!', "loot health"},
    {'%', "loot strength"},        {'"', "loot speed"},
    {'(', "loot pathfinder"},      {'A', "loot antidote"},
    {'&', "decor skeleton"},       {'O', "pit"},
    {'p', "monster page"},         {'w', "monster sweeper"},
    {'L', "monster lancer"},       {'j', "monster juggler"},
    {'P', "monster porter"},       {'-', "terrain ice"},
    {'~', "terrain east-current"},
};

static sw_content *usual, *overlaid;
static sw_game *current;
static char crawl_lines[16384], event_names[16384];
static sw_text crawl_text, event_text;

sw_source source_of(const char *text)
{
    return (sw_source){"test.ini", text, strlen(text)};
}

static sw_content *load(const char *more)
{
    sw_errors errors = {0};
    sw_content *loaded =
        sw_content_load((sw_source[]){source_of(dummies), source_of(more)}, 2, &errors);
    if (!loaded)
        FAIL("%s", errors.lines[0]);
    return loaded;
}

const sw_content *content(void)
{
    if (!usual)
        usual = load("");
    return overlaid ? overlaid : usual;
}

static void drop_data(void *loaded)
{
    sw_content_free(loaded);
    overlaid = NULL;
}

void with_data(const char *text)
{
    overlaid = at_end(drop_data, load(text));
}

const sw_kind *kind_of(sw_class class_, const char *id)
{
    const sw_kind *kind = sw_content_find(content(), class_, id);
    assert_non_null(kind);
    return kind;
}

static void note_event(const sw_event *event, void *context)
{
    (void)context;
    sw_text_printf(&event_text, "%s ", sw_event_name(event->type));
}

static void forget(void)
{
    crawl_text = sw_text_in(crawl_lines, sizeof crawl_lines);
    event_text = sw_text_in(event_names, sizeof event_names);
}

static void note_fresh_lines(void)
{
    const sw_line *line;
    for (int i = 0; (line = sw_view_line(view(), i)) != NULL; i++)
        for (int times = 0; times < line->fresh; times++)
            sw_text_printf(&crawl_text, "%s\n", line->text);
}

static void drop_game(void *game)
{
    sw_game_free(game);
}

sw_game *adopt(sw_game *game)
{
    current = at_end(drop_game, game);
    forget();
    note_fresh_lines();
    assert_true(sw_game_subscribe(game, SW_EVENT_ANY, note_event, NULL));
    assert_sound();
    return game;
}

sw_game *start(sw_setup setup)
{
    sw_errors errors = {0};
    sw_game *game = sw_game_new(content(), setup, &errors);
    if (!game)
        FAIL("%s", errors.lines[0]);
    return adopt(game);
}

sw_game *reload(void)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    const char *text = at_end(free, sw_game_save(current, NULL, 0));
    sw_snapshot *snapshot = sw_snapshot_read(source_of(text), &fault, &errors);
    sw_game *game = snapshot ? sw_game_load(content(), snapshot, &errors) : NULL;
    sw_snapshot_free(snapshot);
    if (!game)
        FAIL("%s", errors.lines[0]);
    return adopt(game);
}

sw_game *given_with(sw_setup setup, const char *drawing)
{
    enum { SIZE = 16384 };
    sw_text level = sw_text_in(scratch(SIZE), SIZE);
    sw_text_add(&level, "[level]\n");
    for (int i = 0; i < SW_COUNT(letters); i++)
        if (!strstr(drawing, format("place = %c ", letters[i].letter)))
            sw_text_printf(&level, "place = %c %s\n", letters[i].letter, letters[i].meaning);
    while (*drawing) {
        const char *line = format("%.*s", (int)strcspn(drawing, "\n"), drawing);
        sw_text_printf(&level, "%s%s\n", strstr(line, " = ") || *line == '[' ? "" : "row = ", line);
        drawing += strlen(line) + (drawing[strlen(line)] == '\n');
    }
    const sw_source source = source_of(level.bytes);
    setup.level = &source;
    return start(setup);
}

sw_game *given(const char *drawing)
{
    return given_with((sw_setup){0}, drawing);
}

sw_world *world(void)
{
    return current->world;
}

const sw_view *view(void)
{
    return sw_game_view(current);
}

const sw_status *status(void)
{
    return sw_view_status(view());
}

sw_object *her(void)
{
    return the(SW_PLAYER);
}

sw_object *the(sw_class class_)
{
    SW_EACH_OBJECT (object, &world()->objects)
        if (sw_is(object, class_))
            return object;
    FAIL("there is no %s in\n%s", sw_class_name(class_), map_now());
}

sw_object *object_at(int x, int y)
{
    sw_object *object = sw_first_resident(world(), (sw_point){x, y});
    if (!object)
        FAIL("there is nothing at %d,%d in\n%s", x, y, map_now());
    return object;
}

const sw_thing *thing_at(int x, int y)
{
    const sw_thing *thing = sw_view_thing_at(view(), (sw_point){x, y}, 0);
    if (!thing)
        FAIL("she knows of nothing at %d,%d in\n%s", x, y, map_now());
    return thing;
}

int count_of(sw_class class_)
{
    int count = 0;
    SW_EACH_OBJECT (object, &world()->objects)
        count += sw_is(object, class_);
    return count;
}

sw_point where(const sw_object *object)
{
    return sw_where(world(), object);
}

void assert_sound(void)
{
    sw_errors errors = {0};
    if (!sw_game_check(current, &errors))
        FAIL("%s\n%s", errors.lines[0], map_now());
}

static sw_answer submit_one(const char *text)
{
    sw_errors errors = {0};
    sw_command command;
    if (!sw_command_parse(content(), text, &command, &errors))
        FAIL("%s", errors.lines[0]);
    const sw_answer answer = sw_game_submit(current, command);
    if (answer.outcome == SW_DONE)
        note_fresh_lines();
    assert_sound();
    return answer;
}

sw_answer submit(const char *command)
{
    forget();
    return submit_one(command);
}

void play(const char *commands)
{
    forget();
    while (*commands) {
        int times = 1;
        sw_take_number(&commands, &times);
        const char *command = format("%.*s", (int)strcspn(commands, ","), commands);
        commands += strlen(command) + (commands[strlen(command)] == ',');
        for (; times > 0; times--) {
            const sw_answer answer = submit_one(command);
            if (answer.outcome != SW_DONE)
                FAIL("%s: %s\n%s", command, answer.reason, map_now());
        }
    }
}

const char *said(void)
{
    return crawl_lines;
}

const char *heard(void)
{
    return event_names;
}

static char letter_at(sw_point at)
{
    SW_EACH_RESIDENT (resident, world(), at)
        if (!sw_is(resident, SW_ANNOUNCER))
            return resident->kind->glyph[0];
    return sw_is_floor(world()->plan, at) ? '.' : '#';
}

const char *map_now(void)
{
    const sw_plan *plan = world()->plan;
    char *drawing = scratch(SW_GRID_SIZE + SW_MAX_HEIGHT + 1);
    char *next = drawing;
    sw_rect floor = {{SW_MAX_WIDTH, SW_MAX_HEIGHT}, {0, 0}};
    SW_EACH_POINT (at, sw_plan_area(plan))
        if (sw_is_floor(plan, at))
            floor = (sw_rect){{sw_min(floor.min.x, at.x), sw_min(floor.min.y, at.y)},
                              {sw_max(floor.max.x, at.x), sw_max(floor.max.y, at.y)}};
    SW_EACH_POINT (at, floor) {
        if (at.x == floor.min.x && next != drawing)
            *next++ = '\n';
        *next++ = letter_at(at);
    }
    return drawing;
}

static void close_bot(void *bot)
{
    sw_bot_close(bot);
}

sw_bot *hire(sw_skill skill, uint64_t seed)
{
    sw_bot *bot = at_end(close_bot, scratch(sizeof *bot));
    assert_true(sw_bot_open(bot, skill, content(), seed));
    return bot;
}

void carry(const char *id)
{
    world()->run.pack[kind_of(SW_LOOT, id)->index] = 1;
    sw_refresh_traits(world());
    sw_view_observe(&current->view, world());
}

void equip_at_random(sw_random *random)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content(), i)) != NULL; i++)
        if (kind->class_ == SW_LOOT && (kind->slot || kind->packed) && sw_one_in(random, 3))
            world()->run.pack[i] = kind->slot ? 1 : 3;
    sw_refresh_traits(world());
    sw_view_observe(&current->view, world());
}

/* Something from her pack, aimed at something in sight. */
static sw_command random_use(sw_random *random)
{
    const sw_content *used = world()->content;
    const sw_thing *target = sw_view_thing(
        view(), view()->thing_count - 1 - sw_roll(random, 0, sw_min(view()->thing_count - 1, 15)));
    sw_command command = {.type = sw_one_in(random, 10) ? SW_COMMAND_DROP : SW_COMMAND_USE,
                          .at = target->at,
                          .confirmed = true};
    for (int tries = 0; tries < 50 && (!command.kind || !world()->run.pack[command.kind->index]);
         tries++)
        command.kind = sw_content_kind(used, sw_roll(random, 0, used->kind_count - 1));
    return command;
}

sw_command random_command(sw_random *random)
{
    sw_command command = {.type = SW_COMMAND_STEP, .confirmed = true};
    command.direction = (sw_direction)sw_roll(random, SW_NORTH, SW_WEST);
    const int choice = sw_roll(random, 0, 19);
    if (choice < 2) {
        command.type = choice ? SW_COMMAND_WAIT : SW_COMMAND_DESCEND;
    } else if (choice == 3) {
        command.type = SW_COMMAND_LEAP;
    } else if (choice == 2 || choice == 4) {
        return random_use(random);
    } else if (choice > 8) {
        command.direction = world()->run.heading; /* so that she gets somewhere */
    }
    return command;
}
