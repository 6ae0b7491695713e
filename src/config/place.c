#include "config/place.h"

const char *const task_names[TASK_COUNT + 1] = {"reach", "destroy",  "search",  "touch",
                                                "shoot", "sequence", "survive", "keeper"};
const char *const signal_names[SIGNAL_COUNT + 1] = {"none", "smoke", "light", "birds"};
const char *const site_names[SITE_COUNT + 1] = {"mainland", "region", "crag", "islet"};
