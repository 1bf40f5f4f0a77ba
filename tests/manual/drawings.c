/* Plays the drawings of the manual: the tactics of softwind(6), and the shapes of marks in
 * softwind-data(5). A tile is two columns wide, as on the screen. */
#include "support/scene.h"
#include "support/shell.h"

/* The floor round a drawing, in tiles; and the spaces between two frames. */
enum { MARGIN = 4, GAP = 3 };
enum { MOST_LINES = 12, MOST_FRAMES = 6 };

/* Numbers that do not move with the game's balance. */
static const char cast[] = "[player princess]\nhealth = 20\nstrength = 4\n"
                           "[monster pink-slime]\nhealth = 1\n"
                           "[monster page]\nhealth = 3\ncount = 3\ndamage = 3\n"
                           "[monster halberdier]\nhealth = 3\ncount = 3\ndamage = 3\n";

typedef struct block {
    const char *lines[MOST_LINES];
    int count;
} block;

/* Reads the next display that follows the comment `label`, and moves `page` past it. */
static bool next_block(const char **page, const char *label, block *found)
{
    const char *heading = format(".\\\" %s\n.Bd -literal -offset indent\n", label);
    const char *rest = strstr(*page, heading);
    if (!rest)
        return false;
    found->count = 0;
    for (rest += strlen(heading); strncmp(rest, ".Ed", 3) != 0; rest = strchr(rest, '\n') + 1) {
        rest += strncmp(rest, "\\&", 2) == 0 ? 2 : 0;
        assert_true(found->count < MOST_LINES);
        found->lines[found->count++] = format("%-80.*s", (int)strcspn(rest, "\n"), rest);
    }
    *page = rest;
    return true;
}

static const char *trimmed(const char *text, int most)
{
    while (most > 0 && text[most - 1] == ' ')
        most--;
    return format("%.*s", most, text);
}

static const char *meaning_of(char glyph)
{
    static const char *const meanings[] = {
        "s monster pink-slime", "p monster page", "h monster halberdier",
        "m monster marker",     "O pit",          "V decor vase"};
    for (int i = 0; i < SW_COUNT(meanings); i++)
        if (meanings[i][0] == glyph)
            return meanings[i] + 2;
    return NULL;
}

/* Starts a game in the first `size` tiles of some lines, moved `shift` tiles west. Each thing gets
 * a letter of its own, so that two of a kind can have different counts. */
static void begin(const char *const *lines, sw_point size, int shift)
{
    const char *level = "";
    const char *places = "";
    char letter = 'A';
    for (int y = -MARGIN; y < size.y + MARGIN; y++) {
        for (int x = shift - MARGIN; x < shift + size.x + MARGIN; x++) {
            const bool drawn = x >= 0 && y >= 0 && x < size.x && y < size.y;
            const char *tile = drawn ? lines[y] + 2L * x : ". ";
            const char *meaning = meaning_of(tile[0]);
            const char *first = strchr("12", tile[1]) ? format(" first=%c", tile[1]) : "";
            if (meaning)
                places = format("%splace = %c %s%s\n", places, ++letter, meaning, first);
            level = format("%s%c", level, meaning ? letter : strchr("@#", *tile) ? *tile : '.');
        }
        level = format("%s\n", level);
    }
    given(format("%s%s", level, places));
}

static const char *tile_now(sw_point at)
{
    const sw_thing *marker = sw_view_marker(view(), at, 0);
    const sw_thing *thing = sw_view_thing_at(view(), at, 0);
    const int sign = !marker ? ' ' : marker->carries_marks ? '}' : 'x';
    if (!sw_is_floor(world()->plan, at))
        return "##";
    if (!thing)
        return marker ? format("%c%c", sign, *marker->kind->glyph) : ". ";
    const char *glyph = thing->kind->glyph;
    if (thing->kind->class_ == SW_MONSTER && thing->count != SW_NO_COUNT)
        return format("%c%c", *glyph, thing->count ? '0' + thing->count : '!');
    return format("%c%c", *glyph, glyph[1] ? glyph[1] : thing->cornered ? '<' : sign);
}

static const char *row_now(int y, int width)
{
    const char *row = "";
    for (int x = 0; x < width; x++)
        row = format("%s%s", row, tile_now((sw_point){MARGIN + x, MARGIN + y}));
    return row;
}

/* Returns the caption that the move should have under it. */
static const char *play_move(const char *move)
{
    const sw_status before = *status();
    play(move);
    if (status()->body.health < before.body.health)
        return "hurt";
    return status()->favour > before.favour ? format("+%d Favour", status()->favour - before.favour)
                                            : "";
}

/* Frames stand side by side, each under the move that leads to it. "or MOVE" is instead of the move
 * before. A last line may say what each move cost or earned. */
static void check_tactic(const block *drawn)
{
    const char *moves[MOST_FRAMES];
    const char *played[MOST_LINES];
    const char *heading = drawn->lines[0];
    const int pitch = (int)(strlen("start") + strspn(heading + strlen("start"), " "));
    const bool captioned = drawn->lines[drawn->count - 1][0] == ' ';
    const sw_point size = {(pitch - GAP) / 2, drawn->count - 1 - captioned};
    int count = 0;
    for (int y = 0; y <= size.y; y++)
        played[y] = "";
    for (int left = 0; left < 80 && heading[left] != ' '; left += pitch) {
        const char *move = trimmed(heading + left, sw_min(pitch, 80 - left));
        const char *caption = "";
        assert_true(count < MOST_FRAMES);
        if (strncmp(move, "or ", 3) == 0)
            moves[count - 1] = move + 3;
        else if (left > 0)
            moves[count++] = move;
        begin(drawn->lines + 1, size, 0);
        for (int i = 0; i < count; i++)
            caption = play_move(moves[i]);
        for (int y = 0; y <= size.y; y++)
            played[y] =
                format("%s%-*s", played[y], pitch, y < size.y ? row_now(y, size.x) : caption);
    }
    assert_true(count > 0);
    const char *wanted = "";
    const char *got = "";
    for (int y = 0; y <= size.y; y++) {
        wanted =
            format("%s%s\n", wanted, y + 1 < drawn->count ? trimmed(drawn->lines[y + 1], 80) : "");
        got = format("%s%s\n", got, trimmed(played[y], (int)strlen(played[y])));
    }
    if (strcmp(wanted, got) != 0)
        FAIL("the manual has\n%s\n%sbut the game plays\n%s", trimmed(heading, 80), wanted, got);
}

TEST(each_tactic_plays_as_it_is_drawn)
{
    const char *const whole = read_text("man/softwind.6");
    int count = 0;
    block drawn;
    with_data(cast);
    for (const char *page = whole; next_block(&page, "tactic", &drawn); count++)
        check_tactic(&drawn);
    assert_true(count > 0);
    assert_int_equal(count, count_in(whole, "\n.Bd "));
}

/* The keys stand to the right of the drawing, which shows the marks after three steps east. */
static void check_shape(const block *drawn)
{
    enum { WIDTH = 7, STEPS = 3 };
    const char *data = "[monster marker]\nglyph = m\nhealth = 1\nstrength = 1\n"
                       "temperament = calm\ndamage = 1\ncount = 3\n";
    const char *wanted = "";
    const char *got = "";
    for (int y = 0; y < drawn->count; y++)
        data = format("%s%s\n", data, drawn->lines[y] + 2L * WIDTH);
    with_data(data);
    begin(drawn->lines, (sw_point){WIDTH, drawn->count}, STEPS);
    play(format("%d east", STEPS));
    for (int y = 0; y < drawn->count; y++) {
        wanted = format("%s%.*s\n", wanted, 2 * WIDTH, drawn->lines[y]);
        got = format("%s%s\n", got, row_now(y, WIDTH));
    }
    if (strcmp(wanted, got) != 0)
        FAIL("the manual has\n%sbut the game plays\n%s", wanted, got);
}

TEST(each_shape_of_marks_falls_as_it_is_drawn)
{
    int count = 0;
    block drawn;
    for (const char *page = read_text("man/softwind-data.5"); next_block(&page, "shape", &drawn);
         count++)
        check_shape(&drawn);
    assert_true(count > 0);
}
