#include "rules/titles.h"

#include "dungeon/sight.h"

static void present(sw_world *world, sw_object *monster)
{
    char style[SW_SENTENCE_SIZE];
    char words[2 * SW_SENTENCE_SIZE];
    sw_text style_text = sw_text_in(style, sizeof style);
    sw_text text = sw_text_in(words, sizeof words);
    sw_text_printf(&style_text, "%s %s%s%s", monster->title->name, monster->kind->name,
                   *monster->title->says ? ", " : "", monster->title->says);
    sw_fill_sentence(&text, sw_say(world->content, SW_SAY_PRESENTING), (sw_blanks){.text = style});
    monster->presented = true;
    sw_bus_publish(world->bus, (sw_event){SW_EVENT_PRESENTED, sw_party_of(monster),
                                          .at = sw_where(world, monster), .text = words});
    sw_bus_deliver(world->bus); /* now, since the event points into `words` */
}

void sw_present_titles(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (monster->title && !monster->presented && sw_is_lit(world, sw_where(world, monster)))
            present(world, monster);
}
