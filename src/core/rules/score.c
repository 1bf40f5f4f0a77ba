#include "rules/score.h"

enum { PER_DESCENT = 100, PER_PRIZE = 25, PER_CLEAN_ROOM = 10, PER_FAVOUR = 5, FOR_WINNING = 1000 };

/* Only the first visit counts, so there is nothing to gain by going back. */
void sw_end_visit(sw_world *world)
{
    const int room = world->progress.visit.room_plus_one - 1;
    if (room == SW_NO_ROOM)
        return;
    world->run.clean_rooms += !world->progress.crossed[room] && !world->progress.visit.hurt;
    world->progress.crossed[room] = true;
}

void sw_follow_visit(sw_world *world)
{
    const int room = sw_player_room(world);
    if (room == SW_NO_ROOM || room + 1 == world->progress.visit.room_plus_one)
        return;
    sw_end_visit(world);
    world->progress.visit = (sw_visit){.room_plus_one = room + 1};
}

int sw_score(const sw_run *run)
{
    return PER_DESCENT * (run->depth - 1) + PER_PRIZE * run->prizes + PER_FAVOUR * run->favour +
           PER_CLEAN_ROOM * run->clean_rooms + (run->ending == SW_TRIUMPHANT ? FOR_WINNING : 0);
}
