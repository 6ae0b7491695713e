// A plan in words: what a click would build, what that takes, and why it cannot be done. Whatever
// the preview says by its colour is said here too.
#pragma once

#include "sim/read_player.h"
#include "ui/widgets/context.h"

// Each adds its lines, if it has any.
void build_prompt_print_act(const UiContext *ui, const Plan *plan, Text *text);
void build_prompt_print_terms(const Config *config, const Plan *plan, Text *text);
void build_prompt_print_fault(const Config *config, const Plan *plan, Text *text);
