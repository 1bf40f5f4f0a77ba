#include "content/edict.h"

#include "softwind/geometry.h"

const sw_edict_rules sw_no_edicts = {.budget = 0};

#define RULE(key, member) SW_FIELD(key, sw_edict, own.member, sw_number_codec)

const sw_field sw_edict_fields[] = {
    {SW_FIELD("name", sw_edict, name, sw_string_codec), .high = 30},
    {SW_FIELD("says", sw_edict, says, sw_string_codec), .high = 120},
    {SW_FIELD("imposes", sw_edict, own.imposes, sw_traits_codec)},
    {RULE("budget", budget), .high = 20},
    {RULE("wind-cut", wind_cut), .high = 90},
    {RULE("stairs-cut", stairs_cut), .high = 100},
    {RULE("recovery-cut", recovery_cut), .high = 100},
    {RULE("hurt-cut", hurt_cut), .high = 100},
    {RULE("fine", fine), .high = 99},
    {RULE("leap-kills", leap_kills), .high = 9},
    {RULE("fewer-regalia", fewer_regalia), .high = 5},
    {RULE("regalia-spare", regalia_spare), .high = 99},
    {RULE("late-haste", late_haste), .high = 9},
    {RULE("ranks-close", ranks_close), .high = 9},
    {RULE("scar", scar), .high = 9},
    {0},
};

/* A sum stops at the most that one edict may give. */
void sw_sum_edicts(sw_edict edicts[], int count)
{
    sw_edict sum = {.own = sw_no_edicts};
    for (sw_edict *edict = edicts; edict < edicts + count; edict++) {
        sum.own.imposes = sw_traits_union(sum.own.imposes, edict->own.imposes);
        for (const sw_field *field = sw_edict_fields; field->key; field++) {
            if (field->codec != &sw_number_codec)
                continue;
            int *total = (void *)((char *)&sum + field->offset);
            const int *own = (void *)((char *)edict + field->offset);
            *total = sw_min(*total + *own, field->high);
        }
        edict->with_earlier = sum.own;
    }
}
