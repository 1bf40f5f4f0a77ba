#include "support/scene.h"

typedef struct diary {
    sw_bus bus;
    sw_text text;
} diary;

static void close_diary(void *opened)
{
    sw_bus_close(&((diary *)opened)->bus);
}

static diary *new_diary(void)
{
    diary *made = scratch(sizeof *made);
    made->text = sw_text_in(scratch(4096), 4096);
    return at_end(close_diary, made);
}

static void note(const sw_event *event, void *context)
{
    sw_text_printf(&((diary *)context)->text, "%s%d ", sw_event_name(event->type), event->amount);
}

static void answer_with_deaths(const sw_event *event, void *context)
{
    sw_bus *bus = context;
    for (int i = 0; i < event->amount; i++)
        sw_bus_publish(bus, (sw_event){.type = SW_EVENT_DIED, .amount = i});
    sw_bus_deliver(bus);
}

TEST(a_listener_hears_only_its_type_and_only_on_delivery)
{
    diary *d = new_diary();
    sw_bus_subscribe(&d->bus, SW_EVENT_HIT, note, d);
    sw_bus_publish(&d->bus, (sw_event){.type = SW_EVENT_MISSED});
    sw_bus_publish(&d->bus, (sw_event){.type = SW_EVENT_HIT, .amount = 3});
    assert_string_equal(d->text.bytes, "");
    sw_bus_deliver(&d->bus);
    sw_bus_deliver(&d->bus);
    assert_string_equal(d->text.bytes, "hit3 ");
}

TEST(what_a_listener_publishes_joins_the_back_of_the_queue)
{
    diary *d = new_diary();
    sw_bus_subscribe(&d->bus, SW_EVENT_HIT, answer_with_deaths, &d->bus);
    sw_bus_subscribe(&d->bus, SW_EVENT_ANY, note, d);
    sw_bus_publish(&d->bus, (sw_event){.type = SW_EVENT_HIT, .amount = 200});
    sw_bus_publish(&d->bus, (sw_event){.type = SW_EVENT_MISSED});
    sw_bus_deliver(&d->bus);
    assert_ptr_equal(strstr(d->text.bytes, "hit200 missed0 died0 died1 "), d->text.bytes);
    assert_int_equal(count_in(d->text.bytes, "died"), 200);
}

TEST(events_about_a_creature_outlive_it)
{
    given("@s");
    the(SW_MONSTER)->body.health = 1;
    play("east");
    assert_string_equal(heard(), "hit died ");
    assert_said("The pink slime dies.");
}

TEST(a_pull_that_is_queued_as_she_leaves_cannot_reach_the_next_level)
{
    sw_game *game = given("@/^");
    sw_publish(world(), SW_EVENT_PULLED, her(), the(SW_LEVER), 0);
    the(SW_LEVER)->state = SW_PULLED;
    sw_game_go_to_level(game, sw_destination_below(content(), &world()->run, 0));
    assert_string_equal(heard(), "pulled arrived announced ");
    assert_true(count_of(SW_SPIKES) > 0);
    SW_EACH_OBJECT (object, &world()->objects)
        assert_int_not_equal(object->state, SW_HELD);
    assert_sound();
}

static void meddle(const sw_event *event, void *game)
{
    (void)event;
    assert_int_equal(sw_game_submit(game, (sw_command){0}).outcome, SW_REFUSED);
}

TEST(a_listener_cannot_give_a_command)
{
    sw_game *game = given("@.");
    sw_game_subscribe(game, SW_EVENT_MOVED, meddle, game);
    play("east");
    assert_int_equal(status()->turn, 1);
}
