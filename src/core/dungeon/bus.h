/* The event bus. Events wait in a queue and are delivered in order, never by recursion. */
#ifndef SW_DUNGEON_BUS_H
#define SW_DUNGEON_BUS_H

#include "softwind/event.h"

enum { SW_MAX_SUBSCRIPTIONS = 16 };

typedef struct sw_subscription {
    sw_event_type type;
    sw_listener *listener;
    void *context;
} sw_subscription;

/* All zero is an empty bus. */
typedef struct sw_bus {
    sw_subscription subscriptions[SW_MAX_SUBSCRIPTIONS];
    int subscription_count;
    sw_event *queue;
    int queued, capacity;
    bool delivering;
    bool lost_event; /* an event was dropped because memory ran out */
} sw_bus;

/* Frees the queue. */
void sw_bus_close(sw_bus *bus);

/* Listeners hear each event in the order that they subscribed. False if there are too many. */
bool sw_bus_subscribe(sw_bus *bus, sw_event_type type, sw_listener *listener, void *context);

/* Only queues the event. */
void sw_bus_publish(sw_bus *bus, sw_event event);

/* Empties the queue, including what listeners add to it. Does nothing if a listener calls it. */
void sw_bus_deliver(sw_bus *bus);

#endif
