#include "player/run_history.h"

#include <string.h>

#include "dungeon/sight.h"

sw_chapter *sw_open_chapter(sw_run_history *history, int depth, const char *name)
{
    sw_chapter *chapter = &history->chapters[depth - 1];
    sw_text text = sw_text_in(history->names[depth - 1], sizeof history->names[0]);
    sw_text_add(&text, name);
    chapter->name = text.bytes;
    return chapter;
}

void sw_history_add_event(sw_run_history *history, const sw_world *world, const sw_event *event)
{
    sw_chapter *chapter = &history->chapters[world->run.depth - 1];
    const bool hers = event->target.id == sw_player(world)->id;
    sw_tally_event(&history->feats, world, event);
    if (hers && sw_is_harm(event->type))
        chapter->harm += event->amount;
    if (event->type == SW_EVENT_DIED && !hers && sw_is_lit(world, event->at)) {
        chapter->kills++;
        if (history->kills[event->target.kind->index] < UINT16_MAX)
            history->kills[event->target.kind->index]++;
    }
    if (event->actor.id == sw_player(world)->id && event->target.kind &&
        event->target.kind->class_ == SW_LOOT)
        history->met[event->target.kind->index] = true;
}

void sw_history_update(sw_run_history *history, const sw_world *world)
{
    sw_chapter *chapter = sw_open_chapter(history, world->run.depth, world->plan->name);
    chapter->turns = world->run.turn;
    chapter->prizes = world->run.prizes;
    for (const sw_chapter *other = history->chapters;
         other < history->chapters + world->content->depth_count; other++) {
        chapter->turns = sw_max(0, chapter->turns - (other == chapter ? 0 : other->turns));
        chapter->prizes = sw_max(0, chapter->prizes - (other == chapter ? 0 : other->prizes));
    }
}

/* Terrains that differ only in direction share a line, which is made once. */
static void announce_terrain(const sw_run_history *history, const sw_world *world,
                             const sw_kind *kind, sw_crawl *crawl)
{
    const sw_kind *other;
    if (!kind->announcement || !*kind->announcement)
        return;
    for (int i = 0; (other = sw_content_kind(world->content, i)) != NULL; i++)
        if (other != kind && history->met[i] && other->announcement &&
            strcmp(other->announcement, kind->announcement) == 0)
            return;
    sw_crawl_add(crawl, kind->announcement, SW_TONE_ANNOUNCEMENT, world->run.turn);
}

void sw_note_kind_met(sw_run_history *history, const sw_world *world, const sw_kind *kind,
                      sw_crawl *crawl)
{
    if (!kind || history->met[kind->index])
        return;
    history->met[kind->index] = true;
    if (crawl && kind->class_ == SW_TERRAIN)
        announce_terrain(history, world, kind, crawl);
    if (!crawl || kind->class_ != SW_MONSTER)
        return;
    char words[2 * SW_SENTENCE_SIZE];
    sw_text text = sw_text_in(words, sizeof words);
    sw_fill_sentence(&text, sw_say(world->content, SW_SAY_INTRODUCE),
                     (sw_blanks){.target = kind, .text = kind->description});
    if (text.length > 0)
        sw_crawl_add(crawl, words, SW_TONE_ANNOUNCEMENT, world->run.turn);
}
