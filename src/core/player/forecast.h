/* The part of a forecast that a search needs. softwind/forecast.h has the whole. */
#ifndef SW_PLAYER_FORECAST_H
#define SW_PLAYER_FORECAST_H

#include "softwind/forecast.h"

/* As sw_view_forecast, but without its words and odds, which take most of its time. */
sw_forecast sw_forecast_harm(const sw_view *view, sw_command command);

#endif
