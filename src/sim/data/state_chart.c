#include "sim/data/state_chart.h"

static int exit_count(const State *state)
{
    int count = 0;
    while (state->exits && state->exits[count].rule)
        count++;
    return count;
}

const Exit *chart_exit(const Chart *chart, StateId state, int index)
{
    const State *own = &chart->states[state];
    if (index < exit_count(own))
        return &own->exits[index];
    const State *parent = &chart->states[own->parent];
    index -= exit_count(own);
    return own->parent && index < exit_count(parent) ? &parent->exits[index] : NULL;
}
