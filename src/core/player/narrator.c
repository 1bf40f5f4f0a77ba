#include "player/narrator.h"

#include <string.h>

#include "content/rules_text.h"
#include "dungeon/sight.h"

/* A fall into a pit has just been told, and an etude has no depth worth telling. */
static bool goes_without_saying(const sw_world *world, const sw_event *event)
{
    return (event->type == SW_EVENT_DIED && sw_party_is(event->actor, SW_PIT)) ||
           (event->type == SW_EVENT_ARRIVED && sw_is_etude(world->plan));
}

bool sw_is_heard(const sw_world *world, const sw_event *event)
{
    if (event->type != SW_EVENT_GATE_OPENED)
        return event->type == SW_EVENT_ERRAND_DONE;
    const int room = sw_room_at(world->plan, event->at);
    return room != SW_NO_ROOM && room == sw_room_at(world->plan, sw_player_at(world));
}

/* NULL if she can neither see nor hear the event, or if data has no sentence for it. */
static const sw_sentence *sentence_for(const sw_world *world, const sw_event *event)
{
    const sw_event_sentences *voices = &world->content->events[event->type];
    const sw_sentence *sentence = &voices->other;
    if (sw_party_is(event->actor, SW_PLAYER))
        sentence = &voices->you;
    else if (sw_party_is(event->target, SW_PLAYER))
        sentence = &voices->at_you;
    else if (!sw_is_lit(world, event->at) && !sw_is_heard(world, event))
        return NULL;
    else if (voices->itself.pattern && !event->actor.id && event->actor.kind == event->target.kind)
        sentence = &voices->itself;
    return sentence->pattern ? sentence : NULL;
}

/* A decree that has no description is proclaimed by its name. */
static const char *text_of(const sw_event *event)
{
    const bool empty = !event->text || !*event->text;
    return empty && event->type == SW_EVENT_DECREED ? event->actor.kind->name : event->text;
}

/* The last line, if the latest command caused it; or NULL. */
static const sw_line *fresh_last_line(const sw_crawl *crawl)
{
    const sw_line *last = crawl->count ? &crawl->lines[crawl->count - 1] : NULL;
    return last && last->fresh ? last : NULL;
}

/* All of a level's ways down are unbarred together, which is one piece of news. */
static bool is_old_news(const sw_crawl *crawl, const sw_event *event, const char *words)
{
    const sw_line *last = fresh_last_line(crawl);
    return event->type == SW_EVENT_UNBARRED && last && strcmp(last->text, words) == 0;
}

static void tell(sw_crawl *crawl, const sw_world *world, const sw_event *event)
{
    const sw_sentence *sentence = sentence_for(world, event);
    if (!sentence || goes_without_saying(world, event))
        return;
    char words[2 * SW_SENTENCE_SIZE];
    sw_text text = sw_text_in(words, sizeof words);
    char rules[SW_SENTENCE_SIZE];
    sw_text rules_text = sw_text_in(rules, sizeof rules);
    /* What regalia do matters more than what they look like. */
    if (event->type == SW_EVENT_EQUIPPED && event->target.kind->slot == SW_REGALIA)
        sw_write_rules_text(&rules_text, world->content, event->target.kind);
    sw_fill_sentence(&text, sentence->pattern,
                     (sw_blanks){.actor = event->actor.kind,
                                 .target = event->target.kind,
                                 .amount = event->amount,
                                 .text = *rules ? rules : text_of(event)});
    if (text.length == 0 || is_old_news(crawl, event, words))
        return;
    /* A count after what a monster did reads as so many monsters, so it must be this turn's. */
    if (sw_party_is(event->actor, SW_MONSTER) && !fresh_last_line(crawl))
        sw_crawl_append(crawl, words, sentence->tone);
    sw_crawl_add(crawl, words, sentence->tone, world->run.turn);
}

/* An errand's closing line takes the place of the death that ends it. */
void sw_narrate(sw_crawl *crawl, const sw_world *world, const sw_event *event)
{
    const sw_errand_kind *errand = world->plan->errand;
    if (event->type == SW_EVENT_DIED && errand && *errand->done && !sw_is_herding_errand(errand) &&
        sw_effect_has(&event->target.kind->at_death, SW_UNBAR))
        tell(crawl, world,
             &(sw_event){SW_EVENT_ERRAND_DONE, event->target, .at = event->at,
                         .text = errand->done});
    else
        tell(crawl, world, event);
}
