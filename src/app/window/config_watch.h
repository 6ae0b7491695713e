// Takes up config files when they are saved, and shows what changed or what is wrong.
#pragma once

#include "app/window/game.h"

// `report` is that of the first reading.
void config_watch_start(Game *game, const Report *report);

void config_watch_poll(Game *game, double now);

// Takes up what the game itself has just written, without remark.
void config_watch_accept(Game *game);
