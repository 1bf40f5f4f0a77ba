/* `list`: every piece of content, one to a line. */
#include <stdio.h>

#include "cli/json.h"
#include "files/assets.h"
#include "softwind/edicts.h"
#include "softwind/errand.h"
#include "softwind/etude.h"
#include "softwind/feats.h"
#include "softwind/view.h"
#include "tool/commands.h"
#include "tool/tool.h"

/* Data declares a decree as a kind of announcer, as it does the proxy. */
static const char *class_name_of(const sw_content *content, const sw_kind *kind)
{
    const bool decree = sw_kind_class(kind) == SW_ANNOUNCER &&
                        kind != sw_content_find(content, SW_ANNOUNCER, "proxy");
    return decree ? "decree" : sw_class_name(sw_kind_class(kind));
}

static void write_kind(const sw_content *content, const sw_kind *kind)
{
    static const char *const slots[] = {
        [SW_NO_SLOT] = "none", [SW_TOOL_SLOT] = "tool", [SW_REGALIA] = "regalia"};
    const sw_description rules = sw_content_describe_rules(content, kind);
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    sw_json_string(&json, "class", class_name_of(content, kind));
    sw_json_string(&json, "kind", sw_kind_id(kind));
    sw_json_string(&json, "name", sw_kind_name(kind, 1));
    if (sw_kind_class(kind) == SW_LOOT)
        sw_json_string(&json, "slot", slots[sw_kind_slot(kind)]);
    if (*sw_kind_household(kind))
        sw_json_string(&json, "household", sw_kind_household(kind));
    if (sw_kind_improves(kind))
        sw_json_string(&json, "improves", sw_kind_id(sw_kind_improves(kind)));
    if (sw_kind_class(kind) == SW_LOOT || sw_kind_class(kind) == SW_PLAYER)
        sw_json_string(&json, "rules", rules.text);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void list_part(const char *class_name, const char *text_key, sw_palace_part part,
                      bool as_json)
{
    sw_json json = {0};
    if (!as_json) {
        printf("%-11s %s\n", class_name, part.id);
        return;
    }
    sw_json_open(&json, NULL, '{');
    sw_json_string(&json, "class", class_name);
    sw_json_string(&json, "kind", part.id);
    if (text_key)
        sw_json_string(&json, text_key, part.text);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void list_rule(const char *class_name, const char *id, const char *name, const char *rules,
                      bool as_json)
{
    sw_json json = {0};
    if (!as_json) {
        printf("%-11s %s\n", class_name, id);
        return;
    }
    sw_json_open(&json, NULL, '{');
    sw_json_string(&json, "class", class_name);
    sw_json_string(&json, "kind", id);
    sw_json_string(&json, "name", name);
    sw_json_string(&json, "rules", rules);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void list_etude(int number, const sw_etude *etude, bool as_json)
{
    sw_json json = {0};
    if (!as_json) {
        printf("%-11s %s\n", "etude", etude->id);
        return;
    }
    sw_json_open(&json, NULL, '{');
    sw_json_string(&json, "class", "etude");
    sw_json_string(&json, "kind", etude->id);
    sw_json_number(&json, "number", number);
    sw_json_string(&json, "name", etude->name);
    sw_json_string(&json, "description", etude->introduction);
    sw_json_number(&json, "par", etude->par);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void list_sections(const sw_content *content, bool json)
{
    static const char *const names[] = {[SW_TEMPERAMENT_SECTION] = "temperament",
                                        [SW_LOOK_SECTION] = "look",
                                        [SW_PIECE_SECTION] = "piece",
                                        [SW_TITLE_SECTION] = "title",
                                        [SW_RISK_SECTION] = "risk",
                                        [SW_REWARD_SECTION] = "reward"};
    const char *id;
    for (sw_section_type type = 0; type < sizeof names / sizeof *names; type++)
        for (int i = 0; (id = sw_content_section_id(content, type, i)) != NULL; i++)
            list_part(names[type], NULL, (sw_palace_part){.id = id}, json);
}

static void list_all(const sw_content *content, bool json)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++) {
        if (json)
            write_kind(content, kind);
        else
            printf("%-11s %s\n", class_name_of(content, kind), sw_kind_id(kind));
    }
    for (int i = 0; sw_content_wing(content, i).id; i++)
        list_part("wing", "name", sw_content_wing(content, i), json);
    for (int i = 0; sw_content_household(content, i).id; i++)
        list_part("household", "name", sw_content_household(content, i), json);
    for (int i = 0; sw_content_shape(content, i).id; i++)
        list_part("shape", "description", sw_content_shape(content, i), json);
    for (int i = 0; sw_content_errand(content, i).id; i++)
        list_part("errand", "wants", sw_content_errand(content, i), json);
    list_sections(content, json);
    sw_edict_words edict;
    for (int i = 0; (edict = sw_content_edict(content, i)).id; i++)
        list_rule("edict", edict.id, edict.name, edict.says, json);
    sw_feat_words feat;
    for (int i = 0; (feat = sw_content_feat(content, i)).id; i++)
        list_rule("feat", feat.id, feat.name, feat.says, json);
    sw_etude etude;
    for (int number = 1; sw_builtin_etude((uint64_t)number, &etude, &(sw_errors){0}); number++)
        list_etude(number, &etude, json);
}

sw_exit sw_tool_list(char *const *arguments)
{
    sw_flag_values data = {0};
    bool json = false;
    const sw_flag flags[] = {
        {"--json", NULL, "One JSON line for each", .given = &json},
        SW_DATA_FLAG(data),
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "list [FLAG]...", flags, NULL, &status))
        return status;
    sw_errors errors = {0};
    sw_assets assets;
    if (sw_assets_load(&assets, data.items, NULL, &errors))
        list_all(assets.content, json);
    sw_assets_free(&assets);
    return errors.count ? sw_print_first_error(SW_TOOL, &errors, SW_EXIT_FAILURE)
                        : sw_finish_output(SW_TOOL);
}
