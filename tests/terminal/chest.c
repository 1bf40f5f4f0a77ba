/* The choice at a chest. Only generated chests offer one, so a twin game finds the keys to it. */
#include <string.h>

#include "softwind/game.h"
#include "softwind/journey.h"
#include "softwind/wares.h"
#include "support/screen.h"

#define PEACE                                                                      \
    "[depth 1]\nfights = 0\n[player princess]\nhealth = 200\nstarts-with = bell\n" \
    "[loot bell]\nglyph = [\nslot = regalia\non = tool: harm 1 on monsters within 2\n"

/* A chest beside her that a bump would open or empty, or that offers a choice; or NULL. */
static const sw_thing *chest_beside(const sw_view *view, sw_direction *way)
{
    const sw_status *status = sw_view_status(view);
    for (*way = SW_NORTH; *way <= SW_WEST; ++*way) {
        const sw_thing *thing = sw_view_thing_at(view, sw_step(status->at, *way), 0);
        if (thing && sw_kind_class(thing->kind) == SW_CHEST && thing->state != SW_EMPTY &&
            (status->keys || thing->state != SW_RESTING))
            return thing;
    }
    return NULL;
}

/* Returns the chest that offers a choice, or NULL if exploring ends without one. */
static const sw_thing *explore_to_choice(sw_game *game, const char **keys)
{
    sw_journey journey = {.goal.errand = SW_EXPLORE};
    const sw_view *view = sw_game_view(game);
    const char *why;
    for (int tries = 0; tries < 300 && sw_view_status(view)->fate == SW_PLAYING; tries++) {
        sw_command command = {.type = SW_COMMAND_STEP};
        const sw_thing *chest = chest_beside(view, &command.direction);
        if (chest && chest->state == SW_OFFERING)
            return chest;
        if (!chest && !sw_journey_next(&journey, view, &command, &why))
            journey = (sw_journey){.goal.errand = SW_EXPLORE};
        else if (sw_game_submit(game, command).outcome == SW_DONE)
            *keys = format("%s%c", *keys,
                           command.type == SW_COMMAND_WAIT ? '.' : "kljh"[command.direction]);
    }
    return NULL;
}

TEST(each_offer_says_what_it_does_and_what_it_combines_with)
{
    sw_errors errors = {0};
    sw_content *content = sw_content_load(&(sw_source){"a.ini", PEACE, strlen(PEACE)}, 1, &errors);
    int partnered = 0;
    assert_non_null(content);
    write_text("mod/a.ini", PEACE);
    for (int seed = 1; seed <= 20 && !partnered; seed++) {
        sw_game *game = sw_game_new(content, (sw_setup){.seed = (uint64_t)seed}, &errors);
        const sw_view *view = sw_game_view(game);
        const char *keys = "";
        const sw_thing *chest = explore_to_choice(game, &keys);
        const char *said = hear(format("--data mod --seed %d", seed), keys);
        for (int i = 0; chest && i < 2; i++) {
            const char *menu = strstr(said, "Take one");
            const sw_description partners = sw_view_describe_partners(view, chest->offers[i]);
            assert_non_null(menu);
            assert_has(menu, sw_view_describe_effect(view, chest->offers[i]).text);
            assert_has(menu, partners.text);
            partnered += *partners.text != '\0';
        }
        sw_game_free(game);
    }
    sw_content_free(content);
    assert_true(partnered);
}
