/* Each built-in feat is earned here by play, on the command that should earn it and not before. */
#include "softwind/feats.h"
#include "support/scene.h"

/* The tests' own monsters and tool, whose numbers do not move with the game's balance. A target
 * dies of anything, and a gunner keeps marking the four tiles beside itself. */
static const char props[] =
    "[monster target]\nglyph = t\ntemperament = calm\nhealth = 1\nstrength = 1\nspeed = 0\n"
    "marks = 0,3\naim = itself\ncount = 9\ndamage = 1\n"
    "[monster gunner]\nglyph = g\ntemperament = calm\nhealth = 500\nstrength = 1\nspeed = 0\n"
    "marks = 1,0 0,1 -1,0 0,-1\naim = itself\ncount = 1\ndamage = 1\n"
    "[loot popgun]\nglyph = )\nslot = tool\ncharges = 9\neffect = harm 1 on monsters within 3\n"
    "[spikes tacks]\nglyph = ^\ntraits = always-up\n";

static const char legend[] =
    "place = t monster target habit=stays\nplace = g monster gunner habit=stays\n"
    "place = x spikes tacks\nplace = V decor vase\nplace = F terrain fire\n"
    "place = * terrain chandelier name=a\nplace = r terrain rope name=a\nplace = Y block hedge\n";

typedef struct scene {
    const char *feat;
    const char *drawing;
    const char *before, *last; /* commands */
} scene;

static const char *repeated(const char *text, int times)
{
    const char *all = "";
    while (times-- > 0)
        all = format("%s%s", all, text);
    return all;
}

static const char *fight(const char *drawing)
{
    return format("%s\n[room]\narea = 0,0 to 6,2\nbrisk = 90", drawing);
}

/* A row of fights, each with a vase, and then the way down. She clears the first with her first
 * step east, and another with every third. */
static const char *corridor(int rooms)
{
    const char *drawing =
        format("@%s..>\nY%sYYY\nY%sYYY\nY%sYYY", repeated("...", rooms), repeated("YYY", rooms),
               repeated("tOY", rooms), repeated("VYt", rooms));
    for (int x = 1; x < 3 * rooms; x += 3)
        drawing = format("%s\n[room]\narea = %d,0 to %d,3\nbrisk = 90", drawing, x, x + 2);
    return drawing;
}

static bool has_earned(const char *feat)
{
    for (int i = 0; sw_view_feat(view(), i).id; i++)
        if (strcmp(sw_view_feat(view(), i).id, feat) == 0)
            return true;
    return false;
}

static void assert_earned_by(const char *feat, const char *command)
{
    if (has_earned(feat))
        FAIL("%s came too soon", feat);
    play(command);
    if (!has_earned(feat))
        FAIL("%s was not earned:\n%s\n%s", feat, map_now(), said());
}

TEST(twenty_four_are_earned_within_a_level)
{
    const scene scenes[] = {
        {"two-birds", "@..tO\n..tO.", "", "east"},
        {"hat-trick", "..tO.\n@..tO\n..tO.", "", "east"},
        {"mass-resignation", ".tO..\n..tO.\n@..tO\n..tO.", "", "east"},
        {"mind-the-gap", "@..tOtOtOtO", "6 east", "east"},
        {"needlework", ".tx..\n..tx.\n@..tx\n..tx.", "", "east"},
        {"palace-intrigue", "..YYtY\n@.Ytgt\n..YYtY", "wait", "wait"},
        {"a-warm-reception", "@..tF\n..tF.", "", "east"},
        {"house-lights", "@r....*t", "", "east"},
        {"dressed-to-kill", "..t.\n@..t\n..t.", "", "use popgun"},
        {"make-way", ".t...\n..t..\n@..t.\n..t..", "", "east"},
        {"after-you", "@..SS\nplace = S monster sack", repeated("east, west,", 7), "east"},
        {"wide-of-the-mark", fight("@...tO.\n.YYYYYY\n.Yg.Y.."), "24 wait, east", "east"},
        {"a-flying-visit", fight("..tO...\n@..tO..\n..tO..."), "", "east"},
        {"wallflower", fight("@...tO.\n.YYYYYY\n.....Yt"), "8 wait, east", "east"},
        {"never-still", corridor(4), "9 east", "east"},
        {"both-feet-on-the-floor", corridor(12), "33 east", "east"},
        {"not-a-hair-out-of-place", corridor(4), "15 east", "descend"},
        {"the-best-china", corridor(5), "18 east", "descend"},
        {"bull-in-a-china-shop", fight("..tV...\n@..tV..\n..tV..."), "east", "use popgun"},
        {"clean-hands", corridor(20), "57 east", "east"},
        {"handy", fight("@..YtY.\n.YYYYYY\n.....Yt"), "5 use popgun, east", "use popgun"},
        {"toast-of-the-season", corridor(20), "", "58 east"},
        {"magpie", ".========\n@kkkkkkkk", format("%s east, north", repeated("east, 2 north,", 7)),
         "north"},
        {"fashionably-late", "wind = 4\n@>", "east, 10 wait", "descend"},
    };
    with_data(props);
    for (const scene *s = scenes; s < scenes + SW_COUNT(scenes); s++) {
        given_with((sw_setup){.pack = (const sw_kind *[]){kind_of(SW_LOOT, "popgun"), NULL}},
                   format("%s%s", legend, s->drawing));
        play(s->before);
        assert_earned_by(s->feat, s->last);
    }
}

static void win(const char *princess, int edicts, const char *feat)
{
    given_with((sw_setup){.princess = kind_of(SW_PLAYER, princess), .edicts = edicts},
               "way-down = wins\n@>");
    play("east");
    assert_earned_by(feat, "descend");
}

TEST(five_are_earned_by_winning)
{
    win("princess", 0, "all-is-calm");
    win("dowager", 0, "age-before-beauty");
    win("ballerina", 0, "curtain-call");
    win("debutante", 0, "coming-out");
    win("princess", 12, "above-the-law");
}

static void stand_on_open_way_down(void)
{
    the(SW_WAY_DOWN)->state = SW_RESTING;
    sw_put(world(), her(), where(the(SW_WAY_DOWN)));
}

TEST(one_is_earned_by_reaching_depth_five_without_a_purchase)
{
    start((sw_setup){.seed = 1});
    for (stand_on_open_way_down(); status()->depth < 4; stand_on_open_way_down())
        play("descend");
    assert_earned_by("last-seasons-dress", "descend");
}
