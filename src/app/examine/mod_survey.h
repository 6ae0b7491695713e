// Examines every mod in the background, again and again, for as long as someone keeps asking.
#pragma once

#include "console/console.h"
#include "core/thread.h"

typedef struct SurveyJob {
    Thread *thread; // null if there is none
    const Console *console;
    FileSearch search;
    Report report;
    double began; // by clock_seconds
} SurveyJob;

// All zero has found nothing yet. It must not move while it is at work.
typedef struct ModSurvey {
    Report report;
    int rounds;     // that have been finished
    uint64_t stamp; // of the config files, when the last one began
    double next_at;
    SurveyJob job;
} ModSurvey;

// Takes in a round that is finished, and begins another if it is due.
void mod_survey_poll(ModSurvey *survey, const Console *console);

// Waits for any round to end.
void mod_survey_free(ModSurvey *survey);
