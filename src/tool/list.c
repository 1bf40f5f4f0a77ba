/* `list`: every piece of content, one to a line. */
#include <stdio.h>

#include "cli/json.h"
#include "files/assets.h"
#include "softwind/definitions.h"
#include "softwind/edicts.h"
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

/* Prints a whole line of text and returns false, or starts a line of JSON and returns true. */
static bool start_line(sw_json *json, bool as_json, const char *class_name, const char *id)
{
    if (!as_json) {
        printf("%-11s %s\n", class_name, id);
        return false;
    }
    sw_json_open(json, NULL, '{');
    sw_json_string(json, "class", class_name);
    sw_json_string(json, "kind", id);
    return true;
}

static void end_line(sw_json *json)
{
    sw_json_close(json, '}');
    putchar('\n');
}

static void write_unless_empty(sw_json *json, const char *key, const char *text)
{
    if (*text)
        sw_json_string(json, key, text);
}

static void list_kind(const sw_content *content, const sw_kind *kind, bool as_json)
{
    static const char *const slots[] = {
        [SW_NO_SLOT] = "none", [SW_TOOL_SLOT] = "tool", [SW_REGALIA] = "regalia"};
    sw_json json = {0};
    if (!start_line(&json, as_json, class_name_of(content, kind), sw_kind_id(kind)))
        return;
    sw_json_string(&json, "name", sw_kind_name(kind, 1));
    if (sw_kind_class(kind) == SW_LOOT)
        sw_json_string(&json, "slot", slots[sw_kind_slot(kind)]);
    write_unless_empty(&json, "household", sw_kind_household(kind));
    if (sw_kind_improves(kind))
        sw_json_string(&json, "improves", sw_kind_id(sw_kind_improves(kind)));
    if (sw_kind_class(kind) == SW_LOOT || sw_kind_class(kind) == SW_PLAYER)
        sw_json_string(&json, "rules", sw_content_describe_rules(content, kind).text);
    end_line(&json);
}

static void list_definition(sw_definition_type type, sw_definition definition, bool as_json)
{
    sw_json json = {0};
    if (!start_line(&json, as_json, sw_definition_type_name(type), definition.id))
        return;
    write_unless_empty(&json, "name", definition.name);
    write_unless_empty(&json, "description", definition.description);
    end_line(&json);
}

static void list_rule(const char *class_name, const char *id, const char *name, const char *rules,
                      bool as_json)
{
    sw_json json = {0};
    if (!start_line(&json, as_json, class_name, id))
        return;
    sw_json_string(&json, "name", name);
    sw_json_string(&json, "rules", rules);
    end_line(&json);
}

static void list_etude(int number, const sw_etude *etude, bool as_json)
{
    sw_json json = {0};
    if (!start_line(&json, as_json, "etude", etude->id))
        return;
    sw_json_number(&json, "number", number);
    sw_json_string(&json, "name", etude->name);
    sw_json_string(&json, "description", etude->introduction);
    sw_json_number(&json, "par", etude->par);
    end_line(&json);
}

static void list_all(const sw_content *content, bool json)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++)
        list_kind(content, kind, json);
    sw_definition definition;
    for (sw_definition_type type = 0; sw_definition_type_name(type); type++)
        for (int i = 0; (definition = sw_content_definition(content, type, i)).id; i++)
            list_definition(type, definition, json);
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
    return sw_tool_finish(&errors);
}
