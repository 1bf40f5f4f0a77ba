/* Descriptions of things and kinds. Every number is taken from the rule that uses it, so that they
 * cannot disagree. */
#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "player/entry_hint.h"
#include "player/lookahead.h"
#include "rules/combat.h"
#include "rules/death.h"
#include "rules/spikes.h"
#include "softwind/terrain.h"
#include "softwind/wares.h"

typedef struct writer {
    const sw_view *view;
    sw_text text;
    bool new_paragraph;
    const sw_kind *subject;
} writer;

static void start_sentence(writer *w)
{
    if (w->text.length > 0)
        sw_text_add(&w->text, w->new_paragraph ? "\n" : " ");
    w->new_paragraph = false;
}

static void quote(writer *w, const char *text)
{
    if (!*text)
        return;
    start_sentence(w);
    sw_text_add(&w->text, text);
}

static void say(writer *w, sw_phrase phrase, sw_blanks blanks)
{
    const char *pattern = sw_say(w->view->content, phrase);
    if (!*pattern)
        return;
    start_sentence(w);
    blanks.subject = w->subject;
    sw_fill_sentence(&w->text, pattern, blanks);
}

static void say_if(writer *w, int amount, sw_phrase phrase)
{
    if (amount)
        say(w, phrase, (sw_blanks){.amount = amount});
}

/* An etude has no dice, so each roll there gives its most. */
static sw_blanks rolled(const writer *w, sw_range range)
{
    return (sw_blanks){.amount = sw_is_etude(w->view->plan) ? range.high : range.low,
                       .most = range.high};
}

static void describe_effect(writer *w, const sw_effect *effect)
{
    sw_description words;
    sw_text text = sw_text_in(words.text, sizeof words.text);
    sw_write_effect_text(&text, w->view->content, effect);
    quote(w, words.text);
}

static void describe_body(writer *w, const sw_body *body)
{
    w->new_paragraph = true;
    say(w, SW_SAY_HEALTH, (sw_blanks){.amount = body->health, .most = body->limit});
    say(w, SW_SAY_STRENGTH, (sw_blanks){.amount = body->strength});
    say(w, SW_SAY_SPEED, (sw_blanks){.amount = body->speed});
    say_if(w, body->poison, SW_SAY_POISONED);
    say_if(w, body->weakness, SW_SAY_WEAK);
    say_if(w, body->lethargy, SW_SAY_LETHARGIC);
}

static void describe_odds(writer *w, sw_phrase phrase, const sw_body *attacker,
                          const sw_body *defender, bool cornered)
{
    char chance[16];
    sw_text text = sw_text_in(chance, sizeof chance);
    const bool cannot_miss = cornered || sw_is_etude(w->view->plan);
    sw_text_printf(&text, "%d%%", sw_hit_chance(attacker->speed, defender->speed, cannot_miss));
    sw_blanks blanks = rolled(w, (sw_range){1, attacker->strength});
    blanks.text = chance;
    say(w, phrase, blanks);
}

static void describe_count(writer *w, const sw_kind *kind, int count)
{
    if (count == SW_NO_COUNT)
        return;
    const sw_range damage = sw_mark_damage(sw_imagined_world(w->view), kind);
    if (damage.high) {
        say(w, count ? SW_SAY_COUNT : SW_SAY_MARKING, (sw_blanks){.amount = count});
        say(w, SW_SAY_MARK_DAMAGE, rolled(w, damage));
        say_if(w, kind->carries, SW_SAY_CARRIED_MARKS);
    } else {
        say(w, SW_SAY_ACTION_COUNT, (sw_blanks){.amount = count});
    }
    say_if(w, kind->at_zero.count, SW_SAY_AT_ZERO);
    describe_effect(w, &kind->at_zero);
}

static void describe_temperament(writer *w, const sw_kind *kind, int ring)
{
    if (!*kind->temperament->description || kind->gait)
        return;
    start_sentence(w);
    sw_fill(&w->text, kind->temperament->description,
            (sw_blanks){.actor = kind, .amount = ring, .subject = kind});
}

static void describe_downs(writer *w, int downs)
{
    char list[96];
    sw_text text = sw_text_in(list, sizeof list);
    for (int i = 0; sw_means_names[i]; i++)
        if (downs >> i & 1)
            sw_text_printf(&text, "%s%s", text.length ? ", " : "", sw_means_names[i]);
    if (downs)
        say(w, SW_SAY_DOWNS, (sw_blanks){.text = list});
}

/* The announcement of the errand's room gives its rule, after the room's name. */
static void repeat_errand_rule(writer *w)
{
    const sw_errand_kind *errand = w->view->plan->errand;
    const char *end_of_name = errand && errand->room ? strstr(errand->room, ". ") : NULL;
    if (end_of_name)
        quote(w, end_of_name + 2);
}

static void describe_monster(writer *w, const sw_thing *monster)
{
    const sw_body *hers = &w->view->status.body;
    const sw_kind *kind = monster->kind;
    if (kind->gait)
        repeat_errand_rule(w);
    if (monster->has_course)
        say(w, SW_SAY_COURSE, (sw_blanks){.text = sw_direction_name(monster->course)});
    if (*monster->title)
        say(w, SW_SAY_TITLE, (sw_blanks){.target = kind, .text = monster->title_says});
    if (monster->ally)
        say_if(w, !kind->gait, SW_SAY_ALLY);
    else if (monster->angry || monster->peaceful)
        say(w, monster->angry ? SW_SAY_ANGRY : SW_SAY_PEACEFUL, (sw_blanks){0});
    else
        describe_temperament(w, kind, monster->ring);
    say_if(w, monster->cornered, SW_SAY_CORNERED);
    say_if(w, monster->stunned, SW_SAY_STUNNED);
    say_if(w, sw_known(w->view, monster)->mind.reversed, SW_SAY_REVERSED);
    describe_count(w, kind, monster->count);
    if (monster->felled_by && !monster->leads)
        say(w, SW_SAY_FELLED_ONLY_BY, (sw_blanks){.target = monster->felled_by});
    say_if(w, !monster->felled_by && sw_kind_has(kind, SW_UNDYING), SW_SAY_UNDYING);
    describe_downs(w, sw_known(w->view, monster)->mind.downs);
    if (monster->ally)
        return;
    describe_body(w, &monster->body);
    const sw_world *world = sw_imagined_world(w->view);
    if (sw_has(world, sw_known(w->view, monster), SW_BLADE_PROOF))
        say(w, SW_SAY_BLADE_PROOF, (sw_blanks){0});
    else if (!sw_has(world, sw_player(world), SW_UNARMED))
        describe_odds(w, SW_SAY_YOUR_ODDS, hers, &monster->body, monster->cornered);
    describe_odds(w, SW_SAY_ITS_ODDS, &monster->body, hers, false);
    say_if(w, kind->effect.count, SW_SAY_BLOWS);
    describe_effect(w, &kind->effect);
}

static void describe_item(writer *w, const sw_kind *kind)
{
    quote(w, sw_content_describe_rules(w->view->content, kind).text);
    say_if(w, kind->slot == SW_TOOL_SLOT ? kind->charges : 0, SW_SAY_TOOL);
    say_if(w, kind->slot == SW_REGALIA, SW_SAY_REGALIA);
    if (sw_kind_improves(kind))
        say(w, SW_SAY_IMPROVES, (sw_blanks){.target = kind->improves});
    if (kind->slot)
        quote(w, sw_view_describe_partners(w->view, kind).text);
}

static void describe_spikes(writer *w, const sw_thing *spikes)
{
    if (sw_kind_has(spikes->kind, SW_ALWAYS_UP) && spikes->state != SW_HELD) {
        say(w, SW_SAY_ALWAYS_UP, (sw_blanks){0});
        return;
    }
    int turns = 1;
    while (spikes->state != SW_HELD && turns < SW_SPIKE_PERIOD &&
           sw_spikes_by_clock(sw_known(w->view, spikes), w->view->status.turn + turns) ==
               spikes->state)
        turns++;
    const sw_phrase moving = spikes->state == SW_RAISED ? SW_SAY_SPIKES_UP : SW_SAY_SPIKES_DOWN;
    say(w, spikes->state == SW_HELD ? SW_SAY_SPIKES_HELD : moving, (sw_blanks){.amount = turns});
}

static void describe_terrain(writer *w, const sw_kind *kind)
{
    static const struct {
        sw_trait trait;
        sw_phrase phrase;
    } sayings[] = {{SW_SLIPPERY, SW_SAY_SLIPPERY}, {SW_WET, SW_SAY_WET},
                   {SW_BURNS, SW_SAY_BURNS},       {SW_FLAMMABLE, SW_SAY_FLAMMABLE},
                   {SW_TIPS, SW_SAY_TIPS},         {SW_REVOLVES, SW_SAY_REVOLVES},
                   {SW_REFLECTS, SW_SAY_REFLECTS}, {SW_HANGS, SW_SAY_HANGS},
                   {SW_RELEASES, SW_SAY_RELEASES}, {SW_JOINS, SW_SAY_JOINS}};
    if (kind->flow != SW_STILL)
        say(w, SW_SAY_FLOWS, (sw_blanks){.text = sw_direction_name(sw_flow_direction(kind))});
    if (kind->blows != SW_STILL)
        say(w, SW_SAY_BLOWS_ROW,
            (sw_blanks){.text = sw_direction_name(sw_draught_direction(kind))});
    for (int i = 0; i < SW_COUNT(sayings); i++)
        if (sw_kind_has(kind, sayings[i].trait))
            say(w, sayings[i].phrase,
                (sw_blanks){.target = kind->becomes,
                            .amount = kind->damage.low,
                            .most = kind->damage.high});
    say_if(w, sw_kind_has(kind, SW_BURNS) && !sw_kind_has(kind, SW_TIPS), SW_SAY_SPREADS);
    say_if(w, kind->effect.count, SW_SAY_ON_ENTERING);
    describe_effect(w, &kind->effect);
}

static void describe_chute_exit(writer *w, const sw_thing *chute)
{
    const sw_thing *far_end = sw_view_terrain(w->view, chute).leads_to;
    if (!far_end)
        return;
    const int east = far_end->at.x - chute->at.x;
    const int south = far_end->at.y - chute->at.y;
    char words[32];
    sw_text text = sw_text_in(words, sizeof words);
    if (east)
        sw_text_printf(&text, "%d %s%s", abs(east), sw_direction_name(east > 0 ? SW_EAST : SW_WEST),
                       south ? " " : "");
    if (south)
        sw_text_printf(&text, "%d %s", abs(south),
                       sw_direction_name(south > 0 ? SW_SOUTH : SW_NORTH));
    say(w, SW_SAY_LEADS_TO, (sw_blanks){.text = words});
}

static void describe_terrain_now(writer *w, const sw_thing *terrain)
{
    const sw_object *known = sw_known(w->view, terrain);
    if (sw_keeps_beat(known))
        say_if(w, sw_turns_to_beat(known, w->view->status.turn), SW_SAY_NEXT_BEAT);
    if (terrain->state == SW_PRIMED)
        say(w, sw_kind_has(terrain->kind, SW_HANGS) ? SW_SAY_SWAYS : SW_SAY_SMOULDERS,
            (sw_blanks){.target = terrain->kind->becomes});
    say_if(w, terrain->state == SW_EMPTY, SW_SAY_SLACK);
    describe_chute_exit(w, terrain);
}

static void describe_state(writer *w, const sw_thing *thing)
{
    switch (thing->kind->class_) {
    case SW_PLAYER:
        describe_item(w, thing->kind);
        describe_body(w, &thing->body);
        break;
    case SW_MONSTER:
        describe_monster(w, thing);
        break;
    case SW_LOOT:
        describe_item(w, thing->kind);
        break;
    case SW_SPIKES:
        describe_spikes(w, thing);
        break;
    case SW_TERRAIN:
        describe_terrain(w, thing->kind);
        describe_terrain_now(w, thing);
        break;
    case SW_LEVER:
        say(w, thing->state == SW_PULLED ? SW_SAY_LEVER_PULLED : SW_SAY_LEVER_RESTING,
            (sw_blanks){0});
        break;
    default:
        break;
    }
    if (thing->holds)
        say(w, sw_is_creature(thing->holds) ? SW_SAY_REALLY : SW_SAY_CARRIES,
            (sw_blanks){.target = thing->holds});
    if (thing->offers[0])
        say(w, SW_SAY_OFFERS, (sw_blanks){.actor = thing->offers[0], .target = thing->offers[1]});
    say_if(w, thing->stake ? thing->kind->worth : 0, SW_SAY_STAKE);
    say_if(w, thing->cursed, SW_SAY_CURSED);
    say_if(w, thing->timer, SW_SAY_TIMER);
    say_if(w, thing->state == SW_BARRED, SW_SAY_STILL_BARRED);
    if (*thing->label)
        say(w, thing->kind->class_ == SW_WAY_DOWN ? SW_SAY_WAY_LEADS_TO : SW_SAY_LABEL,
            (sw_blanks){.text = thing->label});
    say_if(w, !thing->lit, SW_SAY_REMEMBERED);
}

sw_description sw_view_describe(const sw_view *view, const sw_thing *thing)
{
    sw_description description;
    writer w = {view, sw_text_in(description.text, sizeof description.text), false, thing->kind};
    quote(&w, thing->kind->description);
    describe_state(&w, thing);
    w.new_paragraph = true;
    sw_blanks cost = rolled(&w, sw_entry_cost(thing));
    cost.target = thing->kind;
    if (thing->kind->class_ != SW_PLAYER)
        say(&w, sw_entry_phrase(view, thing), cost);
    return description;
}

sw_description sw_view_describe_kind(const sw_view *view, const sw_kind *kind)
{
    sw_description description;
    writer w = {view, sw_text_in(description.text, sizeof description.text), false, kind};
    quote(&w, kind->description);
    if (kind->class_ == SW_MONSTER) {
        describe_temperament(&w, kind, kind->ring);
        describe_count(&w, kind, sw_kind_has_count(kind) ? kind->count : SW_NO_COUNT);
        describe_body(&w,
                      &(sw_body){kind->health, kind->health, kind->strength, kind->speed, 0, 0, 0});
        say_if(&w, kind->effect.count, SW_SAY_BLOWS);
    }
    if (kind->class_ == SW_TERRAIN)
        describe_terrain(&w, kind);
    else
        describe_item(&w, kind);
    return description;
}

sw_description sw_content_describe_rules(const sw_content *content, const sw_kind *kind)
{
    sw_description description;
    sw_text text = sw_text_in(description.text, sizeof description.text);
    sw_write_rules_text(&text, content, kind);
    return description;
}

sw_description sw_view_describe_effect(const sw_view *view, const sw_kind *kind)
{
    return sw_content_describe_rules(view->content, kind);
}
