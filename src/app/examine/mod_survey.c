#include "app/examine/mod_survey.h"

#include "app/examine/examination.h"

#define LEAST_REST 1.0   // seconds between rounds
#define REST_FOR_WORK 10 // so heavy mods do not keep a processor busy

// Those in force are examined as they stand together, and each of the others by itself.
static void run_round(void *context)
{
    SurveyJob *job = context;
    Examination together = examine_config(&job->search, NULL);
    ARRAY_EACH (const AssetFolder, folder, together.layers.assets)
        if (folder->is_mod)
            examine_folder(&together, folder, job->console);
    report_take(&job->report, &together.report);
    ARRAY_EACH (Mod, mod, together.layers.mods) {
        if (mod->is_on)
            continue;
        Examination alone = examine_mod(&job->search, mod->folder, job->console);
        report_keep_about(&alone.report, &(Strings){.items = &mod->folder, .count = 1});
        report_take(&job->report, &alone.report);
        examination_free(&alone);
    }
    examination_free(&together);
}

static void finish_round(ModSurvey *survey)
{
    const double now = clock_seconds();
    thread_finish(&survey->job.thread);
    file_search_free(&survey->job.search);
    report_free(&survey->report);
    survey->report = survey->job.report;
    survey->rounds++;
    survey->next_at = now + LEAST_REST + REST_FOR_WORK * (now - survey->job.began);
    survey->job = (SurveyJob){0};
}

void mod_survey_poll(ModSurvey *survey, const Console *console)
{
    const Layers *layers = &console->game->layers;
    if (survey->job.thread && thread_is_done(survey->job.thread))
        finish_round(survey);
    if (survey->job.thread || (survey->stamp == layers->stamp && clock_seconds() < survey->next_at))
        return;
    survey->stamp = layers->stamp;
    survey->job = (SurveyJob){
        .console = console, .search = file_search_clone(&layers->search), .began = clock_seconds()};
    survey->job.thread = thread_start(run_round, &survey->job);
}

void mod_survey_free(ModSurvey *survey)
{
    if (survey->job.thread)
        finish_round(survey);
    report_free(&survey->report);
}
