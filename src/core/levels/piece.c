#include "levels/piece.h"

#include <string.h>

#include "levels/legend.h"
#include "levels/riddle.h"
#include "levels/shape_choice.h"
#include "rules/piece_reset.h"

typedef struct draft {
    const char *say;
    sw_range depths;
    int burns;
    int weight; /* only accepted here; the content has the one in force */
    sw_riddle riddle;
    sw_rows rows; /* with all the layouts side by side */
    sw_legend legend;
    int layouts, width;
} draft;

static const sw_field piece_fields[] = {
    {SW_FIELD("say", draft, say, sw_string_codec), .low = 1, .high = SW_SENTENCE_SIZE},
    {SW_FIELD("depths", draft, depths, sw_range_codec), .low = 1, .high = SW_MAX_DEPTH},
    {SW_FIELD("burns", draft, burns, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("weight", draft, weight, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("riddle", draft, riddle, sw_choice_codec), .words = sw_riddle_names},
    {SW_FIELD("row", draft, rows, sw_row_codec)},
    {SW_FIELD("place", draft, legend, sw_place_codec)},
    {0},
};

/* Steps over one layout's part of a row and the spaces after it, and returns its width. A space
 * separates layouts unless a place line has given it a meaning. */
static int skip_layout(const draft *piece, const char **rest)
{
    const bool separates = !sw_legend_defines(&piece->legend, ' ');
    int width = 0;
    for (; **rest && !(separates && **rest == ' '); width++)
        sw_next_character(rest);
    *rest += strspn(*rest, " ");
    return width;
}

static bool measure_layouts(draft *piece, sw_reading *reading)
{
    for (int y = 0; y < piece->rows.count; y++) {
        int count = 0;
        reading->line = piece->rows.entries[y].line;
        for (const char *rest = piece->rows.entries[y].value; *rest; count++) {
            const int width = skip_layout(piece, &rest);
            piece->width = y == 0 && count == 0 ? width : piece->width;
            if (width != piece->width)
                return sw_reject(reading, "layout %d is %d wide in this row, but the first is %d",
                                 count + 1, width, piece->width);
        }
        if (y > 0 && count != piece->layouts)
            return sw_reject(reading, "this row has %d layouts, but the first has %d", count,
                             piece->layouts);
        piece->layouts = count;
    }
    return true;
}

static bool read_draft(const sw_section *section, sw_builder *builder, draft *piece,
                       sw_reading *reading)
{
    *piece = (draft){.depths = {1, SW_MAX_DEPTH}, .legend.builder = builder};
    if (!sw_read_fields(section, piece_fields, piece, reading))
        return false;
    sw_legend_finish(&piece->legend, reading);
    sw_reading_enter(reading, section);
    if (!piece->say || !piece->rows.count)
        return sw_reject(reading, "a set piece needs a say and some rows");
    if (!measure_layouts(piece, reading))
        return false;
    sw_reading_enter(reading, section);
    return true;
}

static sw_point size_of(const draft *piece, int orientation)
{
    return orientation & SW_SWAP_AXES ? (sw_point){piece->rows.count, piece->width}
                                      : (sw_point){piece->width, piece->rows.count};
}

static bool fits(const draft *piece, int orientation, sw_rect area)
{
    const sw_point size = size_of(piece, orientation);
    return size.x < area.max.x - area.min.x && size.y < area.max.y - area.min.y;
}

static sw_point tile_for(const draft *piece, int orientation, sw_rect area, sw_point drawn)
{
    const sw_point size = size_of(piece, orientation);
    const sw_point turned = orientation & SW_SWAP_AXES ? (sw_point){drawn.y, drawn.x} : drawn;
    return (sw_point){(area.min.x + area.max.x + 1 - size.x) / 2 +
                          (orientation & SW_MIRROR_ACROSS ? size.x - 1 - turned.x : turned.x),
                      (area.min.y + area.max.y + 1 - size.y) / 2 +
                          (orientation & SW_MIRROR_DOWN ? size.y - 1 - turned.y : turned.y)};
}

static void place_letter(const draft *piece, uint32_t letter, sw_world *world, sw_point at,
                         const sw_kind *prize, const sw_reading *reading)
{
    if (letter == '@' || letter == '>')
        sw_reject(reading, "a set piece cannot have a '%c'", (char)letter);
    else if (letter == '#')
        sw_spawn(world, sw_usual_kind(world->content, SW_BLOCK), at);
    else if (letter != '.' && (letter != '*' || sw_legend_defines(&piece->legend, letter)))
        sw_legend_place(&piece->legend, letter, world, at, reading);
    sw_object *placed =
        letter == '*' && prize && sw_is_floor(world->plan, at) ? sw_spawn(world, prize, at) : NULL;
    if (!placed)
        return;
    placed->timer = piece->burns;
}

static bool can_join_circuit(const sw_object *object)
{
    return sw_is(object, SW_LEVER) || sw_is(object, SW_PLATE) || sw_is(object, SW_GATE) ||
           sw_is(object, SW_SPIKES);
}

/* Gives the objects from id `first` on a shared piece id. Levers, plates, gates and spikes with no
 * name share one circuit, labelled with the piece's name. */
static void bind_together(sw_world *world, sw_builder *builder, sw_id first, sw_note name)
{
    const sw_piece_id piece = sw_builder_new_number(builder);
    const sw_circuit circuit = sw_builder_new_number(builder);
    SW_EACH_OBJECT (object, &world->objects) {
        if (object->id < first || sw_is(object, SW_KEY) || sw_is(object, SW_BLOCK))
            continue;
        object->piece = piece;
        if (can_join_circuit(object) && !object->circuit) {
            object->circuit = circuit;
            object->label = name;
        }
        object->mind.habit = sw_is(object, SW_MONSTER) ? SW_STAYS : SW_ROAMS;
        sw_add_anchor(world, object);
    }
}

static void stamp(const draft *piece, sw_piece_setting setting, sw_world *world,
                  sw_reading *reading)
{
    sw_builder *builder = piece->legend.builder;
    const sw_id first = world->objects.next_id;
    for (sw_point drawn = {0, 0}; drawn.y < piece->rows.count; drawn.y++) {
        const char *rest = piece->rows.entries[drawn.y].value;
        reading->line = piece->rows.entries[drawn.y].line;
        for (int i = 0; i < setting.layout; i++)
            skip_layout(piece, &rest);
        for (drawn.x = 0; drawn.x < piece->width; drawn.x++)
            place_letter(piece, sw_next_character(&rest), world,
                         tile_for(piece, setting.orientation, setting.area, drawn), setting.prize,
                         reading);
    }
    if (piece->riddle && !sw_pose_riddle(world, builder, first, piece->riddle, setting.random))
        sw_reject(reading, "a riddle needs %d to %d chests that say their names, and one a mimic",
                  SW_FEWEST_CASKETS, SW_MOST_CASKETS);
    bind_together(world, builder, first,
                  sw_builder_note(builder, piece->say, sw_room_name_length(piece->say)));
}

sw_piece_outline sw_outline_piece(const sw_world *world, sw_builder *builder, int piece)
{
    sw_errors ignored = {0}; /* it was checked with the content */
    sw_reading reading = {.errors = &ignored, .context = world->content};
    draft read;
    if (!read_draft(world->content->pieces[piece], builder, &read, &reading))
        return (sw_piece_outline){0};
    return (sw_piece_outline){read.depths, read.layouts,
                              sw_shape_for_piece(world->content, size_of(&read, 0))};
}

const char *sw_set_piece(sw_world *world, sw_builder *builder, sw_piece_setting setting)
{
    sw_errors ignored = {0};
    sw_reading reading = {.errors = &ignored, .context = world->content};
    draft read;
    if (!read_draft(world->content->pieces[setting.piece], builder, &read, &reading) ||
        !fits(&read, setting.orientation, setting.area))
        return NULL;
    stamp(&read, setting, world, &reading);
    return read.say;
}

/* Draws an index by weight, and makes its weight 0. -1 if they all are. */
static int draw_by_weight(sw_random *random, int weights[], int count)
{
    int total = 0;
    int index = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    if (!total)
        return -1;
    for (int roll = sw_roll(random, 1, total); roll > weights[index]; index++)
        roll -= weights[index];
    weights[index] = 0;
    return index;
}

/* Reading a piece is slow, so they are drawn one at a time until one suits. */
const sw_room_shape *sw_choose_piece(sw_populator *s)
{
    const sw_content *content = s->world->content;
    const int depth = s->world->run.depth;
    int weights[SW_MAX_PIECES];
    if (!sw_roll_percent(s, s->depth->pieces))
        return NULL;
    memcpy(weights, content->piece_weights, sizeof weights);
    for (int piece; (piece = draw_by_weight(s->random, weights, content->piece_count)) >= 0;) {
        const sw_piece_outline outline = sw_outline_piece(s->world, s->builder, piece);
        s->piece = piece;
        if (outline.stage && sw_range_holds(outline.depths, depth))
            return outline.stage;
    }
    return NULL;
}

void sw_add_piece(sw_populator *s)
{
    if (!s->piece_room)
        return;
    sw_piece_setting setting = {s->piece, .area = sw_area_of(s, s->piece_room),
                                .random = s->random};
    setting.prize = sw_pick_treasure(s, NULL);
    setting.layout =
        sw_roll(s->random, 0, sw_outline_piece(s->world, s->builder, s->piece).layouts - 1);
    setting.orientation = sw_roll(s->random, 0, SW_ORIENTATIONS - 1);
    /* The room was chosen to fit it one way round or the other. */
    for (int tries = 0; setting.prize && tries < 2 && !s->piece_announcement; tries++) {
        s->piece_announcement = sw_set_piece(s->world, s->builder, setting);
        setting.orientation ^= SW_SWAP_AXES;
    }
}

static void check_piece(int piece, sw_world *world, sw_builder *builder, sw_reading *reading)
{
    const int errors_before = reading->errors->count;
    sw_random random = {0};
    sw_piece_setting setting = {piece, .area.max = {SW_MAX_WIDTH - 1, SW_MAX_HEIGHT - 1},
                                .random = &random};
    draft read;
    do {
        sw_world_clear(world);
        sw_builder_start(builder);
        sw_builder_dig(builder, setting.area);
        if (!read_draft(world->content->pieces[piece], builder, &read, reading))
            return;
        if (fits(&read, 0, setting.area))
            stamp(&read, setting, world, reading);
        else
            sw_reject(reading, "this set piece is too large");
    } while (reading->errors->count == errors_before && ++setting.layout < read.layouts);
}

bool sw_check_pieces(sw_world *world, sw_builder *builder, sw_errors *errors)
{
    const int errors_before = errors->count;
    sw_reading reading = {.errors = errors, .context = world->content};
    for (int i = 0; i < world->content->piece_count; i++)
        check_piece(i, world, builder, &reading);
    return errors->count == errors_before;
}
