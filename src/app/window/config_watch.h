// Takes up config files when they are saved, and shows what changed or what is wrong.
#pragma once

#include "app/window/client.h"

// `report` is that of the first reading.
void config_watch_start(Client *client, const Report *report);

void config_watch_poll(Client *client, double now);

// Takes up what the game itself has just written, without remark.
void config_watch_accept(Client *client);
