#include "dungeon/bus.h"

#include <stdlib.h>

void sw_bus_close(sw_bus *bus)
{
    free(bus->queue);
    *bus = (sw_bus){0};
}

bool sw_bus_subscribe(sw_bus *bus, sw_event_type type, sw_listener *listener, void *context)
{
    if (bus->subscription_count == SW_MAX_SUBSCRIPTIONS)
        return false;
    bus->subscriptions[bus->subscription_count++] = (sw_subscription){type, listener, context};
    return true;
}

static bool grow(sw_bus *bus)
{
    const int capacity = 2 * bus->capacity + 32;
    sw_event *queue = realloc(bus->queue, (size_t)capacity * sizeof *queue);
    if (!queue)
        return false;
    bus->queue = queue;
    bus->capacity = capacity;
    return true;
}

void sw_bus_publish(sw_bus *bus, sw_event event)
{
    if (bus->queued < bus->capacity || grow(bus))
        bus->queue[bus->queued++] = event;
    else
        bus->lost_event = true;
}

void sw_bus_deliver(sw_bus *bus)
{
    if (!bus->queued || bus->delivering)
        return;
    bus->delivering = true;
    for (int next = 0; next < bus->queued; next++) {
        const sw_event event = bus->queue[next]; /* a copy, since a listener may move the queue */
        for (int i = 0; i < bus->subscription_count; i++) {
            const sw_subscription *subscription = &bus->subscriptions[i];
            if (subscription->type == event.type || subscription->type == SW_EVENT_ANY)
                subscription->listener(&event, subscription->context);
        }
    }
    bus->queued = 0;
    bus->delivering = false;
}
