/* Data that loads and plays, but that `check` warns of. */
#include "support/scene.h"
#include "support/shell.h"

/* A short dungeon keeps the trial levels few. */
#define ONE_DEPTH "[dungeon]\ndepths = 1\n"
#define NEWT "[monster newt]\nglyph = n\nhealth = 2\nstrength = 1\ntemperament = calm\n"
#define KEEPER(keys) ONE_DEPTH "[depth 1]\nkeeper = newt\n" NEWT keys
#define PIECE(rows) ONE_DEPTH "[piece box]\nsay = The Box.\n" rows
#define BARRED(keys) "[level]\nway-down = barred\n" keys

typedef struct example {
    const char *text, *warning; /* "" if there is to be none */
} example;

static void assert_warnings(const example *examples, int count, const char *flag)
{
    for (const example *e = examples; e < examples + count; e++) {
        write_text("a.ini", e->text);
        const outcome result = run("softwind-tool check a.ini");
        if (*e->warning)
            assert_has(result.err, e->warning);
        else
            assert_string_equal(result.err, "");
        assert_int_equal(count_in(result.err, "\n"), *e->warning != '\0');
        assert_int_equal(result.status, 0);
        assert_has(run(format("echo wait | softwind-tool play %s a.ini", flag)).out,
                   "{\"turn\":1,");
    }
}

TEST(the_built_in_data_draws_no_warning)
{
    sw_errors warnings = {0};
    sw_content *built_in = sw_content_load(NULL, 0, &warnings);
    sw_dungeon_warnings(built_in, &warnings);
    sw_level_warnings(built_in, sw_learning_level(), &warnings);
    sw_content_free(built_in);
    assert_string_equal(warnings.lines[0], "");
}

TEST(a_barred_level_needs_something_in_reach_that_unbars_it)
{
    static const example examples[] = {
        {BARRED("row = @.>"), "a.ini:1: warning: the way down is barred, and nothing that she can"},
        {BARRED("row = @t>\nplace = t monster page"), "nothing that she can reach unbars it"},
        {BARRED("row = @>#r\nplace = r loot keyring"), "nothing that she can reach unbars it"},
        {BARRED("row = @r>\nplace = r loot keyring"), ""},
        {BARRED("row = @t>\nplace = t monster turnkey"), ""},
        {BARRED("row = >@kc\nplace = c chest holds=keyring"), ""},
        {BARRED("row = @t>\nplace = t monster turnkey\nplace = > way-down garden-door"),
         "a sealed one needs a monster with 'at-death = unbar'"},
        {BARRED("row = @n>\nplace = n monster newt\n" NEWT "at-death = unbar"), ""},
        {BARRED("row = @n>\nplace = n monster newt\n" NEWT "at-death = unbar\nlasts = 9"),
         "its keeper 'newt' can go without dying"},
        {"[level]\nrow = @>\n" NEWT "packed = yes",
         "a.ini:8: warning: the key 'packed' means nothing"},
    };
    assert_warnings(examples, SW_COUNT(examples), "--level");
}

TEST(a_keeper_must_be_sure_to_unbar_its_depth)
{
    static const example examples[] = {
        {KEEPER("at-death = unbar"), ""},
        {KEEPER("holds = keyring\ntraits = ally"), ""},
        {KEEPER(""), "a.ini:5: warning: at depth 1, the keeper 'newt' has no 'at-death = unbar'"},
        {KEEPER("at-death = unbar\nfollowed-by = page"),
         "followed by a monster that unbars nothing"},
        {KEEPER("holds = keyring\nlasts = 5"), "can go without dying, since it has a 'lasts'"},
        {KEEPER("at-death = unbar\nat-zero = steal"), "since it leaves with what it steals"},
        {KEEPER("at-death = unbar\ntraits = ally"), "since an ally only swoons"},
        {KEEPER("holds = keyring\n[loot keyring]\nlasts = 3"), "drops loot that does not last"},
        {KEEPER("at-death = unbar\ntraits = blade-proof"),
         "in which the keeper 'newt' can be beaten"},
        {ONE_DEPTH "[depth 1]\nkeeper = turnkey\nway-down = garden-door",
         "a.ini:3: warning: at depth 1, the keeper 'turnkey' cannot open a sealed way down"},
    };
    assert_warnings(examples, SW_COUNT(examples), "--data");
}

TEST(a_sealed_way_down_is_noticed_where_the_seed_may_choose_the_turnkey)
{
    write_text("a.ini", "[dungeon]\ndepths = 3\n[depth 3]\nerrand = any\nway-down = garden-door");
    assert_has(run("softwind-tool check a.ini").err, "'turnkey' cannot open a sealed way down");
}

TEST(a_set_piece_must_fit_a_room_and_have_a_way_to_its_prize)
{
    static const example examples[] = {
        {PIECE("row = ###\nrow = #*.\nrow = ###"), ""},
        {PIECE("row = ###/\nrow = #*g.\nrow = ###.\nplace = g gate"), ""},
        {PIECE("row = ###\nrow = #*O\nrow = ###\nplace = O pit"), ""},
        {PIECE("row = ###\nrow = #*#\nrow = ###"),
         "a.ini:3: warning: in layout 1 of set piece 'box', the prize cannot be reached"},
        {PIECE("row = #.# .#.\nrow = #*# #*#\nrow = ### .#."), "in layout 2 of set piece 'box'"},
        {PIECE("row = ###\nrow = #*g\nrow = ###\nplace = g gate"), "the prize cannot be reached"},
        {PIECE("row = *..................."),
         "a.ini:3: warning: set piece 'box' is too large for any room"},
    };
    assert_warnings(examples, SW_COUNT(examples), "--data");
}

TEST(fights_need_monsters)
{
    const char *data = "";
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content(), i)) != NULL; i++)
        if (kind->class_ == SW_MONSTER && kind->depths.low == 1)
            data = format("%s[monster %s]\nthreat = 50\n", data, kind->id.text);
    const example examples[] = {
        {format(ONE_DEPTH "[depth 1]\n%s", data),
         "a.ini:3: warning: depth 1 has fights, but no monster to fill them; "},
        {format(ONE_DEPTH "[depth 1]\nfights = 0\n%s", data), ""},
        {format(ONE_DEPTH "%s" NEWT "depths = 1", data), ""},
    };
    assert_warnings(examples, SW_COUNT(examples), "--data");
}

TEST(what_can_never_come_into_play_is_named)
{
    static const example examples[] = {
        {ONE_DEPTH "[depth 2]\nwind = 9", "a.ini:3: warning: depth 2 is never reached"},
        {ONE_DEPTH NEWT "depths = 2 to 4",
         "monster 'newt' is never generated: its depths start at 2"},
        {ONE_DEPTH NEWT "at-death = summon page", "the verb 'summon' means nothing here"},
        {ONE_DEPTH "[title odd]\nname = Odd\nsays = who is odd\ntraits = sealed",
         "the trait 'sealed' means nothing here to title 'odd'"},
        {ONE_DEPTH "[edict odd]\nname = Odd\nsays = Odd.\nimposes = sealed",
         "the trait 'sealed' means nothing here to edict 'odd'"},
        {ONE_DEPTH "[feat odd]\nname = Odd\nsays = Odd.\nat-least = 3 leaps in level\nat-most = "
                   "2 leaps in run",
         "feat 'odd' cannot be done"},
    };
    assert_warnings(examples, SW_COUNT(examples), "--data");
    write_text("a.ini", ONE_DEPTH "[household odd]\nname = the Odd");
    assert_has(run("softwind-tool check a.ini").err, "household 'odd' has no monsters");
}

TEST(a_depth_that_is_a_level_file_needs_a_way_down_and_no_other_keys)
{
    write_text("mod/a.ini", ONE_DEPTH "[depth 1]\nlevel = cell.ini\nmends = 1\nfights = 2");
    write_text("mod/cell.ini", "[level]\nrow = @.");
    write_text("mod/sandbox.ini", "[level]\nrow = @..");
    assert_string_equal(
        run("softwind-tool check mod").err,
        "mod/cell.ini:1: warning: this level is a depth of the dungeon, but has no way down\n"
        "mod/a.ini:6: warning: the key 'fights' means nothing to a depth that is a level file\n");
}
