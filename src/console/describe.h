// Entities and events as replies: a JSON object, and a line of text.
#pragma once

#include <cjson/cJSON.h>

#include "lab/ghosts.h"
#include "lab/watchdog.h"

cJSON *entity_json(const World *world, Entity entity);
void entity_print(const World *world, Entity entity, Text *text);

// Such as `golem 12`.
void entity_print_name(const World *world, Entity entity, Text *text);

cJSON *event_json(const World *world, const Event *event);
void event_print(const World *world, const Event *event, Text *text);

// A world's time, such as 1:07.5.
void time_print(Tick tick, Text *text);

void difference_print(const World *world, const Difference *difference, Text *text);
void alarm_print(const World *world, const Alarm *alarm, Text *text);
