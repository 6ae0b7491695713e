#include "sim/data/chart.h"

const Exit *chart_exit(const Chart *chart, StateId state, int index)
{
    const StateId owners[] = {state, chart->states[state].parent};
    for (int i = 0; i < (owners[1] ? 2 : 1); i++)
        for (const Exit *exit = chart->states[owners[i]].exits; exit && exit->rule; exit++)
            if (index-- == 0)
                return exit;
    return NULL;
}
