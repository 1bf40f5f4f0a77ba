#include "content/trait.h"

#include <string.h>

const sw_trait_row sw_trait_rows[SW_TRAITS] = {
    [SW_ERRATIC] = {"erratic", SW_CLASS_BIT(SW_MONSTER)},
    [SW_FLIES] = {"flies", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SHOVES] = {"shoves", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SIDLES] = {"sidles", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SLIDES] = {"slides", SW_CLASS_BIT(SW_MONSTER)},
    [SW_RASH] = {"rash", SW_CLASS_BIT(SW_MONSTER)},
    [SW_BRITTLE] = {"brittle", SW_CLASS_BIT(SW_MONSTER)},
    [SW_VAULTS] = {"vaults", SW_CLASS_BIT(SW_MONSTER)},
    [SW_WIDE] = {"wide", SW_CLASS_BIT(SW_MONSTER)},
    [SW_WIDDERSHINS] = {"widdershins", SW_CLASS_BIT(SW_MONSTER)},
    [SW_HOMEBOUND] = {"homebound", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SHY] = {"shy", SW_CLASS_BIT(SW_MONSTER)},
    [SW_PEACEFUL] = {"peaceful", SW_CLASS_BIT(SW_MONSTER)},
    [SW_BRACES] = {"braces", SW_CLASS_BIT(SW_MONSTER)},
    [SW_DORMANT] = {"dormant", SW_CLASS_BIT(SW_MONSTER)},
    [SW_TRUCE] = {"truce", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SLOW_START] = {"slow-start", SW_CLASS_BIT(SW_MONSTER)},
    [SW_TWICE] = {"twice", SW_CLASS_BIT(SW_MONSTER)},
    [SW_BLADE_PROOF] = {"blade-proof", SW_FIGHTER_CLASSES},
    [SW_UNDYING] = {"undying", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SPIKE_PROOF] = {"spike-proof", SW_FIGHTER_CLASSES},
    [SW_ONE_LEAP] = {"one-leap", SW_CLASS_BIT(SW_PLAYER)},
    [SW_HIGH_LEAP] = {"high-leap", SW_CLASS_BIT(SW_PLAYER)},
    [SW_DISCERNING] = {"discerning", SW_CLASS_BIT(SW_PLAYER)},
    [SW_VITAL] = {"vital", SW_ITEM_CLASSES | SW_CLASS_BIT(SW_LEVER)},
    [SW_BOTTOMLESS] = {"bottomless", SW_CLASS_BIT(SW_PIT)},
    [SW_LURES] = {"lures", SW_ALL_CLASSES & ~SW_CLASS_BIT(SW_PLAYER)},
    [SW_RESETS] = {"resets", SW_CLASS_BIT(SW_LEVER)},
    [SW_SEALED] = {"sealed", SW_CLASS_BIT(SW_WAY_DOWN)},
    [SW_ALWAYS_UP] = {"always-up", SW_CLASS_BIT(SW_SPIKES)},
    [SW_PATIENT] = {"patient", SW_CLASS_BIT(SW_SPIKES)},
    [SW_SLIPPERY] = {"slippery", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_WET] = {"wet", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_BURNS] = {"burns", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_FLAMMABLE] = {"flammable", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_TIPS] = {"tips", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_REVOLVES] = {"revolves", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_REFLECTS] = {"reflects", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_HANGS] = {"hangs", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_RELEASES] = {"releases", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_JOINS] = {"joins", SW_CLASS_BIT(SW_TERRAIN)},
    [SW_STAKE] = {"stake",
                  SW_CLASS_BIT(SW_MONSTER) | SW_CLASS_BIT(SW_DECOR) | SW_CLASS_BIT(SW_LOOT)},
    [SW_FRAGILE] = {"fragile", SW_CLASS_BIT(SW_DECOR)},
    [SW_ALLY] = {"ally", SW_CLASS_BIT(SW_MONSTER)},
    [SW_FLEES] = {"flees", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SMITTEN] = {"smitten", SW_CLASS_BIT(SW_MONSTER)},
    [SW_LEADS] = {"leads", SW_CLASS_BIT(SW_MONSTER)},
    [SW_UNARMED] = {"unarmed", SW_CLASS_BIT(SW_PLAYER)},
    [SW_CONTRARY] = {"contrary", SW_CLASS_BIT(SW_MONSTER)},
    [SW_ORBITS] = {"orbits", SW_CLASS_BIT(SW_MONSTER)},
    [SW_HEEDLESS] = {"heedless", SW_CLASS_BIT(SW_MONSTER)},
    [SW_FLANKS] = {"flanks", SW_CLASS_BIT(SW_MONSTER)},
    [SW_CHAPERONES] = {"chaperones", SW_CLASS_BIT(SW_MONSTER)},
    [SW_PRICKLY] = {"prickly", SW_CLASS_BIT(SW_MONSTER)},
    [SW_SKIRTS] = {"skirts", SW_CLASS_BIT(SW_MONSTER)},
};

/* Returns -1, having reported it, if there is no such trait. */
static int expect_trait(const char *name, const sw_reading *reading)
{
    sw_guess guess = {.typed = name};
    for (int trait = 0; trait < SW_TRAITS; trait++)
        if (sw_same_word(sw_trait_rows[trait].name, name))
            return trait;
    for (int trait = 0; trait < SW_TRAITS; trait++)
        sw_guess_consider(&guess, sw_trait_rows[trait].name);
    sw_reject_unknown(reading, "trait", guess);
    return -1;
}

static bool read_traits(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_traits *traits = target;
    (void)field;
    *traits = (sw_traits){0};
    for (value = sw_same_word(value, "none") ? "" : value; *value;) {
        sw_word word = sw_take_until(&value, value + strcspn(value, ","));
        value += strspn(value, ", ");
        const int trait = expect_trait(word.text, reading);
        if (trait < 0)
            return false;
        *traits = sw_traits_with(*traits, (sw_trait)trait);
    }
    return true;
}

const sw_codec sw_traits_codec = {read_traits, NULL, false};
