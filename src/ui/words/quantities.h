// So many of a thing, in a form that needs no plural, and so suits a modder's names too.
#pragma once

#include "sim/read_player.h"

// Adds such as "Stick ×2".
void quantity_print(const Config *config, KindId item, int count, Text *text);

// The same, but one alone is only "Stick".
void quantity_print_stack(const Config *config, KindId item, int count, Text *text);

// "Stick ×2 (have 5)".
void quantity_print_need(const Config *config, KindId item, int need, int have, Text *text);

// "Log ×4, Stone ×2".
void quantities_print(const Config *config, const Goods *goods, Text *text);

// "Missing: Log ×4, Stone ×2".
void quantities_print_missing(const Config *config, const Goods *goods, Text *text);
