#include "levels/piece.h"

#include <string.h>

#include "levels/legend.h"
#include "levels/shape_choice.h"
#include "rules/piece_reset.h"

typedef struct draft {
    const char *say;
    sw_range depths;
    int burns;
    sw_rows rows;
    sw_legend legend;
} draft;

static const sw_field piece_fields[] = {
    {SW_FIELD("say", draft, say, sw_string_codec), .low = 1, .high = SW_SENTENCE_SIZE},
    {SW_FIELD("depths", draft, depths, sw_range_codec), .low = 1, .high = SW_MAX_DEPTH},
    {SW_FIELD("burns", draft, burns, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("row", draft, rows, sw_row_codec)},
    {SW_FIELD("place", draft, legend, sw_place_codec)},
    {0},
};

static bool read_draft(const sw_section *section, sw_builder *builder, draft *piece,
                       sw_reading *reading)
{
    *piece = (draft){.depths = {1, SW_MAX_DEPTH}, .legend.builder = builder};
    if (!sw_read_fields(section, piece_fields, piece, reading))
        return false;
    sw_legend_finish(&piece->legend, reading);
    sw_reading_enter(reading, section);
    return (piece->say && piece->rows.count) ||
           sw_reject(reading, "a set piece needs a say and some rows");
}

static sw_point size_of(const draft *piece, int orientation)
{
    const sw_rows *rows = &piece->rows;
    return orientation & SW_SWAP_AXES ? (sw_point){rows->count, rows->width}
                                      : (sw_point){rows->width, rows->count};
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
 * name share one circuit, labelled with the piece's title. */
static void bind_together(sw_world *world, sw_builder *builder, sw_id first, sw_note title)
{
    const sw_piece_id piece = sw_builder_new_number(builder);
    const sw_circuit circuit = sw_builder_new_number(builder);
    SW_EACH_OBJECT (object, &world->objects) {
        if (object->id < first || sw_is(object, SW_KEY) || sw_is(object, SW_BLOCK))
            continue;
        object->piece = piece;
        if (can_join_circuit(object) && !object->circuit) {
            object->circuit = circuit;
            object->label = title;
        }
        object->mind.habit = sw_is(object, SW_MONSTER) ? SW_STAYS : SW_ROAMS;
        sw_add_anchor(world, object);
    }
}

static void stamp(const draft *piece, int orientation, sw_rect area, const sw_kind *prize,
                  sw_world *world, sw_reading *reading)
{
    const sw_id first = world->objects.next_id;
    for (sw_point drawn = {0, 0}; drawn.y < piece->rows.count; drawn.y++) {
        const char *rest = piece->rows.entries[drawn.y].value;
        reading->line = piece->rows.entries[drawn.y].line;
        for (drawn.x = 0; *rest; drawn.x++)
            place_letter(piece, sw_next_character(&rest), world,
                         tile_for(piece, orientation, area, drawn), prize, reading);
    }
    bind_together(
        world, piece->legend.builder, first,
        sw_builder_note(piece->legend.builder, piece->say, sw_room_name_length(piece->say)));
}

/* False if the piece does not come at the run's depth. */
static bool read_piece(const sw_world *world, sw_builder *builder, int piece, draft *read,
                       sw_reading *reading)
{
    return read_draft(world->content->pieces[piece], builder, read, reading) &&
           world->run.depth >= read->depths.low && world->run.depth <= read->depths.high;
}

const char *sw_set_piece(sw_world *world, sw_builder *builder, int piece, int orientation,
                         sw_rect area, const sw_kind *prize)
{
    sw_errors ignored = {0}; /* it was checked with the content */
    sw_reading reading = {.errors = &ignored, .context = world->content};
    draft read;
    if (!read_piece(world, builder, piece, &read, &reading) || !fits(&read, orientation, area))
        return NULL;
    stamp(&read, orientation, area, prize, world, &reading);
    return read.say;
}

const sw_room_shape *sw_choose_piece(sw_populator *s)
{
    const sw_content *content = s->world->content;
    sw_errors ignored = {0};
    sw_reading reading = {.errors = &ignored, .context = content};
    const sw_room_shape *stage = NULL;
    int order[SW_MAX_PIECES];
    draft read;
    if (!sw_by_chance(s, s->depth->pieces))
        return NULL;
    sw_shuffle(s->random, order, content->piece_count);
    for (int i = 0; i < content->piece_count && !stage; i++) {
        s->piece = order[i];
        if (read_piece(s->world, s->builder, s->piece, &read, &reading))
            stage = sw_shape_for_piece(content, size_of(&read, 0));
    }
    return stage;
}

void sw_add_piece(sw_populator *s)
{
    const sw_kind *prize = s->piece_room ? sw_pick_treasure(s, NULL) : NULL;
    const int orientation = sw_roll(s->random, 0, SW_ORIENTATIONS - 1);
    /* The room was chosen to fit it one way round or the other. */
    for (int swap = 0; prize && swap <= SW_SWAP_AXES && !s->piece_title; swap += SW_SWAP_AXES)
        s->piece_title = sw_set_piece(s->world, s->builder, s->piece, orientation ^ swap,
                                      sw_area_of(s, s->piece_room), prize);
}

bool sw_check_pieces(sw_world *world, sw_builder *builder, sw_errors *errors)
{
    const int errors_before = errors->count;
    const sw_rect area = {{0, 0}, {SW_MAX_WIDTH - 1, SW_MAX_HEIGHT - 1}};
    sw_reading reading = {.errors = errors, .context = world->content};
    for (int i = 0; i < world->content->piece_count; i++) {
        draft read;
        sw_world_clear(world);
        sw_builder_start(builder);
        sw_builder_dig(builder, area);
        if (read_draft(world->content->pieces[i], builder, &read, &reading) &&
            (fits(&read, 0, area) || sw_reject(&reading, "this set piece is too large")))
            stamp(&read, 0, area, NULL, world, &reading);
    }
    return errors->count == errors_before;
}
