#include "files/digest.h"

#include <string.h>

#include "softwind/records.h"

static uint32_t digest_of(const char *name, const int numbers[], size_t count)
{
    uint64_t sum = sw_checksum(0, name, strlen(name) + 1);
    for (size_t i = 0; i < count; i++) {
        const uint32_t number = (uint32_t)numbers[i];
        const uint8_t bytes[] = {(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16),
                                 (uint8_t)(number >> 24)};
        sum = sw_checksum(sum, bytes, sizeof bytes);
    }
    return (uint32_t)(sum >> 32 ^ sum);
}

uint32_t sw_view_digest(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const int hers[] = {status->turn, status->depth,       status->at.x,
                        status->at.y, status->body.health, status->keys};
    uint32_t digest = digest_of(sw_fate_name(status->fate), hers, sizeof hers / sizeof *hers);
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const bool monster = sw_kind_class(thing->kind) == SW_MONSTER;
        const int its[] = {thing->at.x, thing->at.y, monster ? thing->body.health : 0};
        if (thing->lit)
            digest += digest_of(sw_kind_id(thing->kind), its, sizeof its / sizeof *its);
    }
    return digest;
}
