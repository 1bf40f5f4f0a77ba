#include "softwind/advice.h"

/* Weights for ranking leaps. One point of harm to her outweighs a kill. */
enum { PER_HARM = 100, PER_KILL = 50, PER_DAMAGE = 2, ANY_EFFECT = 1 };

static int leap_score(const sw_forecast *leap)
{
    return -PER_HARM * leap->most + PER_KILL * leap->kills + PER_DAMAGE * leap->damage +
           (*leap->effect ? ANY_EFFECT : 0);
}

bool sw_view_best_leap(const sw_view *view, sw_direction *direction)
{
    bool found = false;
    int best = 0;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_forecast leap =
            sw_view_forecast(view, (sw_command){.type = SW_COMMAND_LEAP, .direction = way});
        const int score = leap_score(&leap);
        if (leap.possible && (!found || score > best)) {
            found = true;
            best = score;
            *direction = way;
        }
    }
    return found;
}

/* She stands still for one turn while she chooses, so it costs what waiting does. */
sw_forecast sw_view_forecast_choice(const sw_view *view)
{
    return sw_view_forecast(view, (sw_command){.type = SW_COMMAND_WAIT});
}
