#include "app/panels/mod_details.h"

#include <string.h>

#include "config/mod_summary.h"
#include "ui/draw/code_text.h"

#define WARNING_LABEL "warning: " // which the heading makes needless

enum { MOST_LISTED = 100 };

typedef struct Writer {
    Canvas *canvas;
    float width;
    ModDetails lines;
} Writer;

bool finding_concerns(const Finding *finding, const Game *game, const Mod *mod)
{
    if (mod)
        return finding_is_about(finding, mod->folder);
    char *folder = mods_folder_in(game->saves.user_folder);
    bool is_stray = finding_is_about(finding, folder);
    ARRAY_EACH (const Mod, other, game->layers.mods)
        is_stray &= !finding_is_about(finding, other->folder);
    free(folder);
    return is_stray;
}

// With `hangs`, the rows after the first are indented.
static void add_wrapped(Writer *writer, Face face, Hue hue, bool hangs, const char *text)
{
    for (bool is_indented = false; text[0]; is_indented = hangs) {
        const float width = writer->width - (is_indented ? DETAIL_INDENT : 0);
        const int length = canvas_fit(writer->canvas, face, text, width);
        Text row = {0};
        text_add_bytes(&row, text, length);
        ARRAY_PUSH(writer->lines, (DetailLine){row.bytes, face, hue, is_indented});
        text += length;
    }
}

static void add_heading(Writer *writer, Hue hue, const char *heading)
{
    if (writer->lines.count > 0)
        ARRAY_PUSH(writer->lines, (DetailLine){.text = string_clone("")});
    add_wrapped(writer, FACE_BOLD, hue, false, heading);
}

static void add_list(Writer *writer, Hue hue, const char *heading, Strings *items)
{
    if (items->count > 0)
        add_heading(writer, hue, heading);
    for (int i = 0; i < items->count && i < MOST_LISTED; i++) {
        Text marked = {0};
        code_add_marked(&marked, items->items[i]);
        add_wrapped(writer, FACE_SMALL, HUE_TEXT, true, text_string(&marked));
        text_free(&marked);
    }
    if (items->count > MOST_LISTED)
        add_wrapped(writer, FACE_SMALL, HUE_FADED, true, "and more");
}

// Their paths begin inside the mod.
static void add_findings(Writer *writer, const Game *game, const Mod *mod, const Report *findings,
                         bool errors)
{
    char *folder = mod ? string_clone(mod->folder) : mods_folder_in(game->saves.user_folder);
    Strings lines = {0};
    ARRAY_EACH (const Finding, finding, findings->findings) {
        if (finding->is_error != errors || !finding_concerns(finding, game, mod))
            continue;
        const char *line = finding->line + (path_is_under(finding->line, folder)
                                                ? strlen(folder) + 1
                                                : (size_t)(path_file_name(folder) - folder));
        const char *label = errors ? NULL : strstr(line, WARNING_LABEL);
        Text shown = {0};
        text_format(&shown, "%.*s%s", label ? (int)(label - line) : 0, line,
                    label ? label + strlen(WARNING_LABEL) : line);
        ARRAY_PUSH(lines, shown.bytes);
    }
    add_list(writer, errors ? HUE_ALERT : HUE_ACCENT, errors ? "Errors" : "Warnings", &lines);
    strings_free(&lines);
    free(folder);
}

static void add_manifest(Writer *writer, const Mod *mod)
{
    const Manifest *manifest = &mod->manifest;
    Text needs = {0};
    add_wrapped(writer, FACE_TEXT, HUE_TEXT, false, manifest->description);
    if (manifest->needs[0])
        text_format(&needs, "It needs %s.", manifest->needs);
    add_wrapped(writer, FACE_SMALL, HUE_FADED, false, text_string(&needs));
    text_free(&needs);
}

static void add_summary(Writer *writer, const Game *game, const Mod *mod)
{
    ModSummary summary = mod_summarise(&game->layers, game->world->config, mod);
    add_list(writer, HUE_TEXT, "Overrides", &summary.overrides);
    add_list(writer, HUE_TEXT, "Is overridden", &summary.overridden);
    add_list(writer, HUE_TEXT, "Adds", &summary.adds);
    mod_summary_free(&summary);
}

static bool has_left_things(const Config *config, const Mod *mod)
{
    ARRAY_EACH (const Section, section, config->sections)
        if (section_is_from(config, section, mod->name))
            return true;
    return false;
}

ModDetails mod_details_write(Canvas *canvas, float width, const Game *game, const Mod *mod,
                             const Report *findings)
{
    Writer writer = {.canvas = canvas, .width = width};
    if (mod)
        add_manifest(&writer, mod);
    add_findings(&writer, game, mod, findings, true);
    add_findings(&writer, game, mod, findings, false);
    if (mod && mod->is_in_force)
        add_summary(&writer, game, mod);
    else if (mod && has_left_things(game->world->config, mod))
        add_wrapped(&writer, FACE_SMALL, HUE_FADED, false,
                    "What it has already put in a world stays there, and no more will come.");
    return writer.lines;
}

void mod_details_free(ModDetails *details)
{
    ARRAY_EACH (DetailLine, line, *details)
        free(line->text);
    ARRAY_FREE(*details);
}
