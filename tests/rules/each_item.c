/* Each built-in tool and piece of regalia, on a drawn map. */
#include "support/scene.h"

/* Z stays put while she moves. An m marks her tile on every turn. Both take a great deal of
 * killing. */
static const char dummies[] =
    "[monster post]\nglyph = Z\ntemperament = calm\ntraits = shy\nhealth = 500\nstrength = 1\n"
    "[monster marker]\nglyph = m\ntemperament = calm\nhealth = 500\nstrength = 1\nmarks = 0,0\n"
    "count = 1\ndamage = 1\n[spikes spikes]\ntraits = always-up\n";

typedef struct scene {
    const char *id, *drawing;
    const char *commands; /* in which * stands for the item */
    const char *outcome;
    const char *improved; /* the outcome with the improved form, if that differs */
} scene;

/* She starts 5 Health short. An outcome is the map; then the wounds of each monster in reading
 * order, with a z if it is stunned; then any change to her Health and Favour. */
/* clang-format off */
static const scene scenes[] = {
    {"sash", "@..S..", "east", ".@...S 1", ".@...S 2"},
    {"tiara", "@..S", "east", ".@.S 2", ".@.S 4"},
    {"hoop-skirt", "@...S", "east", ".@..S 2", NULL},
    {"pearls", "@..SZ.Z..", "east", ".@S....ZZ 1 0 0", ".@S.Z...Z 2 1 5"},
    {"ermine", "@..SZ.Z", "east", ".@..SZZ 1 2 1", NULL},
    {"riding-boots", "@.....Z", "3 east", "...@..Z 2", "...@..Z 3"},
    {"petticoat", "@....Z....", "leap east", "..@....Z.. 0", "..@.....Z. 0"},
    {"chatelaine", "@..S^...", "east", ".@..^.S. 5", ".@..^..S 5"},
    {"stole", "@..sO.Z...", "east", ".@......Z. 0, Favour 1", ".@.......Z 0, Favour 1"},
    {"cameo", ".@..m....", "wait, west", "@.....m.. 0", "@.......m 0"},
    {"bangles", "@..S", "use baton", "@..S 1", "@..S 2"},
    {"sceptre", "@..S", "east", ".@.S 4", NULL},
    {"orb", "@..S\n##Z#", "east", ".@.S\n##Z# 1 1", ".@.S\n##Z# 2 2"},
    {"brooch", "@..SZ", "east", ".@.SZ 0 4", ".@.SZ 0 6"},
    {"gorget", "@..S\n##Z#", "east", ".@.S\n##Z# 3 2", ".@.S\n##Z# 4 3"},
    {"signet", ".@..m", "wait, west", "@..m. 3", "@..m. 4"},
    {"hatpin", "@..S", "east", ".@.S 3z", ".@.S 4z"},
    {"wig", "@..sO.Z", "east", ".@....Z 1, Favour 1", ".@....Z 2, Favour 1"},
    {"iron-shoes", "@.^.Z", "leap east", "..@.Z 2", NULL},
    {"stomacher", "@..sO\n#.sO#", "east",
     ".@...\n#...#, Health +3, Favour 6", ".@...\n#...#, Health +5, Favour 6"},
    {"coronet", "@..m", "2 wait", "@..m 0, Health -2", NULL},
    {"spurs", "@..S^", "east", ".@..S 6", ".@..S 7"},
    {"veil", "@..m", "2 wait", "@..m 0", NULL},
    {"ruff", "@..SZ..Z", "east", ".@.SZ..Z 1z 2z 1z", ".@.SZ..Z 1z 3z 1z"},
    {"mantilla", "@..S^.Z", "east", ".@..S.Z 6z 1z", ".@..S.Z 7z 2z"},
    {"opera-glasses", ".@..m..", "wait, west", "@..m^.. 0z", NULL},
    {"parasol", "@....Z.Z.", "leap east", "..@..Z^Z. 0 0", "..@..Z^Z^ 0 0"},
    {"earrings", "S....@..OS", "wait", ".S...@.... 0, Favour 1", "..S..@.... 0, Favour 1"},
    {"train", ".@..m", "wait, west", "@..m. 2", NULL},
    {"mourning-band", ".Z..@..sO.Z.", "east",
     ".Z...@....Z^ 0 0z, Favour 1", "^Z...@....Z^ 0z 0z, Favour 1"},
    {"candle-crown", "Z..@..", "leap east", "Z..-.@ 2", "Z..-.@ 3"},
    {"pincushion", "@..S.", "east", ".@.^S 0", NULL},
    {"bustle", "Z...@..", "leap east", "..Z...@ 0", "...Z..@ 0"},
    {"hairnet", "@..S.", "east, west", "@..S. 2z", "@..S. 4z"},
    {"slippers", "@....Z.", "leap east", "..@...Z 1", NULL},
    {"reticule", "@..sO\n#.sO#", "east", ".@...\n#...#, Favour 9", ".@...\n#...#, Favour 12"},
    {"rosette", "@..sO", "east", ".@..., Favour 2", ".@..., Favour 3"},
    {"corsage", "@..pO\n#.pO#\n[room R]\narea = 0,0 to 4,1\nbrisk = 9", "east",
     ".@...\n#...#, Health +2, Favour 29", ".@...\n#...#, Health +3, Favour 29"},
    {"fan", ".S..@..SO", "*", ".S..@.... 0, Favour 1", ".S..@.... 1, Favour 1"},
    {"hook", "@..O.S", "* 5 0", "@....., Favour 1", NULL},
    {"glove", "@..m", "wait, * 3 0", "@.m. 0", NULL},
    {"mirror", "@..S", "* 3 0", "S..@ 0", NULL},
    {"baton", "@..t\nplace = t monster sack\nplace = t spikes oven-flames", "*", "@..S 5", NULL},
    {"dress-form", ".@..S", "*", "Q@.S. 0", NULL},
    {"folding-screen", "@..S.", "* 3 0", "@..SW 0", NULL},
    {"bell-pull", "@./g\nplace = g gate", "* 2 0", "@./.", NULL},
    {"mallet", "@.S.", "* 2 0", "@..S 2", "@..S 3"},
    {"peashooter", "@..S", "* 3 0", "@..S 3", "@..S 5"},
    {"gong", "@...S", "*", "@...S 0", NULL},
    {"smelling-salts", "@..m", "wait, * 3 0", "@..m 0", NULL},
    {"weathercock", "....\n@..S\n....", "*", "..S.\n@...\n.... 0", NULL},
    {"butterfly-net", "@..S.", "* 3 0", "@...S 0", NULL},
    {"cane", "@..S...", "*", "@...S.. 0", NULL},
};
/* clang-format on */

static void describe_monsters(sw_text *out)
{
    SW_EACH_POINT (at, sw_plan_area(world()->plan)) {
        const sw_object *monster = sw_resident(world(), at, SW_MONSTER);
        if (monster)
            sw_text_printf(out, " %d%s", monster->body.limit - monster->body.health,
                           monster->mind.stuck ? "z" : "");
    }
}

/* Without the item, a use of it is a wait. */
static const char *outcome_of(const scene *s, const sw_kind *item)
{
    enum { SIZE = 200, HEALTH = 15 };
    sw_text out = sw_text_in(scratch(SIZE), SIZE);
    const char *star = strchr(s->commands, '*');
    given(format("place = Z monster post\nplace = m monster marker\n%s", s->drawing));
    her()->body.health = HEALTH;
    carry("baton");
    if (item)
        carry(sw_kind_id(item));
    if (!star)
        play(s->commands);
    else
        play(format("%.*s%s", (int)(star - s->commands), s->commands,
                    item ? format("use %s%s", sw_kind_id(item), star + 1) : "wait"));
    sw_text_add(&out, map_now());
    describe_monsters(&out);
    if (status()->body.health != HEALTH)
        sw_text_printf(&out, ", Health %+d", status()->body.health - HEALTH);
    if (status()->favour)
        sw_text_printf(&out, ", Favour %d", status()->favour);
    return out.bytes;
}

static const scene *scene_of(const sw_kind *item)
{
    for (int i = 0; i < SW_COUNT(scenes); i++)
        if (strcmp(scenes[i].id, sw_kind_id(sw_plain_form(item))) == 0)
            return &scenes[i];
    FAIL("%s has no scene", sw_kind_id(item));
    return scenes;
}

TEST(each_item_changes_its_scene_as_drawn)
{
    const sw_kind *item;
    with_data(dummies);
    for (int i = 0; (item = sw_content_kind(content(), i)) != NULL; i++) {
        if (!item->slot)
            continue;
        const scene *s = scene_of(item);
        const char *outcome = outcome_of(s, item);
        assert_string_equal(outcome, item->improves && s->improved ? s->improved : s->outcome);
        assert_string_not_equal(outcome, outcome_of(s, NULL));
        if (item->improves && !s->improved && item->charges <= item->improves->charges)
            FAIL("%s is no better than the plain one", sw_kind_id(item));
    }
}
