#include "config/stages/brain_layers.h"

#include <string.h>

#include "config/brain/compile.h"
#include "config/brain_file.h"

typedef struct Job {
    const Build *build;
    const Config *previous;
    bool superseded;  // a recording is being played, which has no use for the player's brains
    int layer;        // that is being compiled
    bool *tried;      // by layer
    Brain **compiled; // by layer; null unless it is free of errors
} Job;

static void note(void *context, int line, bool is_error, const char *message)
{
    const Job *job = context;
    const Source source = {.layer = job->layer, .line = line, .given = true};
    if (is_error)
        report_error(job->build->report, job->build->config, source, "%s", message);
    else if (!origin_is_carried(job->build->layers[job->layer].origin))
        report_warning(job->build->report, job->build->config, source, "%s", message);
}

static bool is_candidate(const Job *job, int index)
{
    return job->build->layers[index].brain[0] &&
           !(job->superseded && job->build->layers[index].origin == ORIGIN_FILE);
}

// The last layer of that name, which is the one that counts; or -1. `child` is the layer that
// extends it, or -1. One that extends its own name means the one beneath it. A brain that a save or
// a recording carries extends only others that it carries.
static int find_file(const Job *job, const char *name, int child)
{
    const Layer *asker = child >= 0 ? &job->build->layers[child] : NULL;
    int placeholder = -1;
    const int end = asker && name_equal(asker->brain, name) ? child : job->build->layer_count;
    for (int i = end - 1; i >= 0; i--) {
        const Layer *layer = &job->build->layers[i];
        const bool apart = asker && asker->origin != layer->origin &&
                           (origin_is_carried(asker->origin) || layer->origin == ORIGIN_RECORDED);
        if (!is_candidate(job, i) || apart || !name_equal(layer->brain, name))
            continue;
        if (!layer->is_placeholder)
            return i;
        placeholder = i;
    }
    return placeholder;
}

// The layers that make up a brain, from its own back to the first; 0 if that cannot be told.
static int find_chain(const Job *job, int index, int chain[MAX_EXTENDS_DEPTH + 1], Error *error)
{
    char parent[NAME_SIZE];
    chain[0] = index;
    for (int count = 1;; count++) {
        if (!brain_parent_of(&job->build->layers[chain[count - 1]], parent) || !parent[0])
            return count;
        const int found = find_file(job, parent, chain[count - 1]);
        if (found == index || (found < 0 && name_equal(parent, job->build->layers[index].brain)))
            return FAIL(error, "%s extends itself, in a circle", job->build->layers[index].brain);
        if (count > MAX_EXTENDS_DEPTH)
            return FAIL(error, "extends goes deeper than the limit of %d, or in a circle",
                        MAX_EXTENDS_DEPTH);
        if (found < 0 && config_find_kind(job->build->config, parent, FOR_CREATURES) != NO_SECTION)
            return FAIL(error,
                        "%s is a species, not a brain; the console's `get %s.brain` names the one "
                        "to extend",
                        parent, parent);
        if (found < 0) {
            Suggestion suggestion = {.typed = parent};
            for (int i = 0; i < job->build->layer_count; i++)
                if (is_candidate(job, i) && i != index)
                    suggestion_offer(&suggestion, job->build->layers[i].brain);
            return FAIL(error, "there is no brain \"%s\" to extend%s", parent, suggestion.hint);
        }
        chain[count] = found;
    }
}

static Brain *find_unchanged(const Config *previous, const Layer *const *files, int count)
{
    for (int i = 0; previous && i < previous->brains.count; i++) {
        Brain *brain = previous->brains.items[i];
        bool same = brain->files.count == count;
        for (int file = 0; same && file < count; file++)
            same = strcmp(brain->files.items[file].name, files[file]->name) == 0 &&
                   strcmp(text_string(&brain->files.items[file].lines),
                          text_string(&files[file]->lines)) == 0;
        if (same) {
            brain->references++;
            return brain;
        }
    }
    return NULL;
}

// A save may carry a brain that names a species which has since gone.
static void check_kinds(Job *job, const Brain *brain)
{
    if (job->build->layers[job->layer].origin == ORIGIN_SAVED)
        return;
    ARRAY_EACH (const Effect, effect, brain->effects) {
        Error error;
        KindId kind;
        if (!effect_refers_to(effect) || !brain_owns_line(brain, effect->place))
            continue;
        if (!config_lookup(job->build->config, effect->name, effect_refers_to(effect),
                           effect->id == EFFECT_PERFORM ? "move" : "species", &kind, &error))
            note(job, effect->place.line, true, error.message);
        else if (config_section(job->build->config, kind)->family)
            note(job, effect->place.line, true, "that is a family; name one of its members");
    }
}

static void check_sounds(Job *job, const Brain *brain)
{
    Error error;
    ARRAY_EACH (const Effect, effect, brain->effects)
        if (effect->id == EFFECT_SOUND && brain_owns_line(brain, effect->place) &&
            !assets_have(job->build->folders, &sound_assets, effect->name, &error))
            note(job, effect->place.line, true, error.message);
}

// Its parent, if it has one, has been tried.
static Brain *compile(Job *job, const int *chain, int count)
{
    const Layer *files[MAX_EXTENDS_DEPTH + 1];
    for (int i = 0; i < count; i++)
        files[count - 1 - i] = &job->build->layers[chain[i]];
    const int errors_before = job->build->report->error_count;
    const BrainReporter reporter = {note, job};
    Brain *brain = find_unchanged(job->previous, files, count);
    if (!brain)
        brain = brain_compile(files, count, &job->build->config->names, reporter);
    check_kinds(job, brain);
    const bool was_readable = files[count - 1]->statements.count == 0; // each is a problem
    if (job->build->report->error_count == errors_before && was_readable)
        brain_review(brain, &job->build->config->names, reporter);
    const bool is_valid = job->build->report->error_count == errors_before && was_readable &&
                          !report_is_full(job->build->report);
    if (job->build->folders)
        check_sounds(job, brain);
    if (is_valid)
        return brain;
    brain_release(brain);
    return NULL;
}

static void try_file(Job *job, int index)
{
    int chain[MAX_EXTENDS_DEPTH + 1];
    Error error;
    const int count = find_chain(job, index, chain, &error);
    job->layer = index;
    if (count == 0)
        note(job, brain_extends_line(&job->build->layers[index]), true, error.message);
    for (int i = count - 1; i >= 0; i--) {
        job->layer = chain[i];
        if (job->tried[job->layer])
            continue;
        job->tried[job->layer] = true;
        if (i == count - 1 || job->compiled[chain[i + 1]]) {
            job->compiled[job->layer] = compile(job, chain + i, count - i);
            continue;
        }
        error_set(&error, "it extends %s, which has errors to mend first",
                  job->build->layers[chain[i + 1]].name);
        note(job, brain_extends_line(&job->build->layers[job->layer]), true, error.message);
    }
}

void brain_layers_compile(const Build *build, const Config *previous, Strings *faulty)
{
    Config *config = build->config;
    Report *report = build->report;
    const Layer *layers = build->layers;
    const int layer_count = build->layer_count;
    Job job = {.build = build,
               .previous = previous,
               .tried = NEW(bool, layer_count),
               .compiled = NEW(Brain *, layer_count)};
    for (int i = 0; i < layer_count; i++)
        job.superseded |= layers[i].supersedes;
    for (int i = 0, count = 0; i < layer_count && count <= MAX_BRAINS; i++) {
        count += is_candidate(&job, i) && !origin_is_carried(layers[i].origin);
        if (count > MAX_BRAINS)
            report_error(report, config, (Source){.layer = i, .line = 1},
                         "there are more brains than the limit of %d", MAX_BRAINS);
        else if (is_candidate(&job, i))
            try_file(&job, i);
        else if (!layers[i].brain[0] && is_brain_file(layers[i].name))
            report_warning(
                report, config, (Source){.layer = i, .line = 1},
                "this file is left out; a brain's name is up to %d letters, digits and underscores",
                NAME_SIZE - 1);
    }
    for (int i = 0; i < layer_count; i++) {
        const bool counts = is_candidate(&job, i) && find_file(&job, layers[i].brain, -1) == i;
        if (counts && job.compiled[i])
            brains_keep(&config->brains, job.compiled[i]);
        else if (counts)
            ARRAY_PUSH(*faulty, string_clone(layers[i].brain));
        if (job.compiled[i])
            brain_release(job.compiled[i]);
    }
    free(job.tried);
    free(job.compiled);
}
