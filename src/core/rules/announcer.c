#include "rules/announcer.h"

#include "dungeon/room.h"

static void speak(sw_world *world, const sw_object *proxy, const char *text)
{
    sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_ANNOUNCED,
                                          .actor = sw_party_of(proxy),
                                          .target = sw_party_of(sw_player(world)),
                                          .at = sw_player_at(world),
                                          .text = text});
}

/* Mimics are counted too, which is the only hint that she gets of them. */
static int monsters_in(const sw_world *world, int room)
{
    int heads = 0;
    SW_EACH_OBJECT (object, &world->objects)
        heads += (sw_is(object, SW_MONSTER) || object->mimic) && sw_room_of(world, object) == room;
    return heads;
}

static void announce_count_and_decree(sw_world *world, const sw_object *proxy, int room)
{
    const sw_kind *decree = world->plan->decrees[room];
    const int heads = world->plan->rules.announces_monsters ? monsters_in(world, room) : 0;
    if (heads)
        sw_publish(world, SW_EVENT_COUNTED, proxy, sw_player(world), heads);
    if (decree)
        sw_bus_publish(world->bus, (sw_event){SW_EVENT_DECREED,
                                              {.kind = decree},
                                              sw_party_of(sw_player(world)),
                                              sw_player_at(world),
                                              0,
                                              decree->description});
}

void sw_announce(sw_world *world, sw_object *player, sw_object *proxy)
{
    (void)player;
    const sw_plan *plan = world->plan;
    if (world->progress.spoken[proxy->announcer])
        return;
    world->progress.spoken[proxy->announcer] = true;
    if (!proxy->announcer) /* placed by a developer, with no lines of its own */
        speak(world, proxy, sw_say(world->content, SW_SAY_SOUND_CHECK));
    for (int i = 0; i < plan->speech_count; i++)
        if (plan->speeches[i].announcer == proxy->announcer)
            speak(world, proxy, sw_note_text(plan, plan->speeches[i].text));
    if (proxy->announcer && proxy->announcer <= plan->room_count)
        announce_count_and_decree(world, proxy, proxy->announcer - 1);
}

void sw_add_room_proxies(sw_world *world, int room, int announcer)
{
    const sw_rect area = world->plan->rooms[room].area;
    const sw_kind *kind = sw_usual_kind(world->content, SW_ANNOUNCER);
    SW_EACH_POINT (at, area) {
        if (sw_room_at(world->plan, at) != room || !sw_is_on_room_edge(world->plan, at))
            continue;
        sw_object *proxy = sw_spawn(world, kind, at);
        if (proxy)
            proxy->announcer = announcer;
    }
}

/* Rooms' announcers are made first, in the order of the rooms, so room N has announcer N + 1. */
void sw_announce_first_room(sw_world *world)
{
    const int room = sw_player_room(world);
    SW_EACH_OBJECT (object, &world->objects)
        if (room != SW_NO_ROOM && sw_is(object, SW_ANNOUNCER) && object->announcer == room + 1)
            sw_announce(world, sw_player(world), object);
}
