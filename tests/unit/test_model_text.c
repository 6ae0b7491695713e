// The game's own format of model, as people save, paste and mistype it.
#include <string.h>

#include "core/encoding.h"
#include "runner/test.h"
#include "support/models.h"

static const char plain[] = "size 0.5 1.25\n"
                            "paint fur 6a5040 under 806450 #facade\n"
                            "pair bone leg body 0.2 0.4 -0.125\n"
                            "limb fur 5  0.2 0.4 0 0.12 0.12  0.2 0 -0.5 0.07 0.07\n"
                            "clip walk 0.9\n"
                            "swing leg pitch -30 0.25\n";

static uint64_t fingerprint(const Rig *rig, const char *bytes, int size)
{
    char *path = rig_write(rig, "own.model", bytes, size);
    Model model;
    Report report = {0};
    CHECK(model_at(path, &model, &report), "%s", report.findings.items[0].line);
    const Triangles *triangles = &model.triangles[DETAIL_NEAR];
    const Track *track = &model.clips[CLIP_WALK].tracks.items[0];
    const float numbers[] = {model.height, model.bones[1].pivot.z, track->amplitude, track->phase};
    const uint64_t hash = hash_bytes(hash_bytes(0, numbers, sizeof numbers), triangles->items,
                                     (size_t)triangles->count * sizeof(Vertex));
    model_free(&model);
    free(path);
    return hash;
}

TEST(a_model_reads_the_same_however_it_was_saved_or_pasted)
{
    static const char *const changes[][2] = {
        {" ", "\u00A0"},
        {" ", "\u202F"},
        {" ", "\t"},
        {"-", "\u2212"},
        {"-", "\u2013"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {".", ","},
        {"1.25", "1,250"},
        {"size", "\uFEFFsize"},
        {"size", "```model\nSize ="},
        {"0.25\n", "0.25\n```\n"},
        {"\n", "\n> "},
        {"\n", " // so\n; and\n"},
        {"6a5040 under ", "#6A5040 under #"},
        {"6a5040", "0x6a5040"},
        {"0.2 0.4 0 0.12 0.12", "(0.2, 0.4, 0, 0.12, 0.12)"},
        {"-30 0.25", "-30; 0.25"},
        {"limb fur", "limb \u201Cfur\u201D"},
    };
    Rig rig = rig_start((RigDesc){0});
    const uint64_t expected = fingerprint(&rig, plain, (int)strlen(plain));
    Text text = {0};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        text_truncate(&text, 0);
        for (const char *at = plain; *at;) {
            const bool changes_here = string_starts_with(at, changes[i][0]);
            text_add_bytes(&text, changes_here ? changes[i][1] : at,
                           changes_here ? (int)strlen(changes[i][1]) : 1);
            at += changes_here ? strlen(changes[i][0]) : 1;
        }
        CHECK(fingerprint(&rig, text.bytes, text.length) == expected, "misread: %s", text.bytes);
    }
    Text wide = {0};
    text_truncate(&text, 0);
    text_format(&text, "\uFEFF%s", plain);
    assert_true(encoding_encode(&text, "UTF-16LE", &wide));
    assert_true(fingerprint(&rig, wide.bytes, wide.length) == expected);
    text_free(&wide);
    text_free(&text);
    rig_stop(&rig);
}

// Each error has one of the phrases, in turn, which are ended by a null.
static void check_errors(const char *text, const char *const *phrases)
{
    Rig rig = rig_start((RigDesc){0});
    Asset file = {.path = rig_write(&rig, "bad.model", text, (int)strlen(text))};
    Report report = {0};
    model_check(&file, &(ModelOptions){0}, &rig.game->layers.assets, &report);
    ARRAY_EACH (const Finding, finding, report.findings) {
        CHECK(*phrases && finding->is_error && strstr(finding->line, *phrases), "%s",
              finding->line);
        phrases++;
    }
    CHECK(!*phrases, "nothing says %s", *phrases);
    report_free(&report);
    asset_free(&file);
    rig_stop(&rig);
}

TEST(every_mistake_is_one_error_with_its_line_and_the_nearest_name)
{
    check_errors(
        "piant fur 6a5040\n"
        "paint tusk fff4d\n"
        "bone head bdoy 0 0 0\n"
        "bone jaw head 0 0 0\n"
        "box fur 0 0 0 1 1 1\n"
        "box tusk 0 0 0 1 1 1\n"
        "box tuks 0 0 0 1 1 1\n"
        "clip wlak 1\n"
        "wave head pitch 10\n"
        "wave jaws pitch 10\n"
        "remains rbis\n",
        (const char *[]){":1: there is no statement \"piant\"; did you mean paint?",
                         ":2: the colour", ":3: there is no bone \"bdoy\"",
                         ":7: there is no paint \"tuks\" above this line; did you mean tusk?",
                         ":8: the clip's name: there is no \"wlak\"; did you mean walk?",
                         ":10: there is no bone \"jaws\" above this line; did you mean jaw?",
                         ":11: there is no model rbis; did you mean ribs?", NULL});
    check_errors("hold body y 1\nhold body x 1\n", (const char *[]){":1: a `clip` line", NULL});
}

TEST(a_limit_is_reported_once_at_the_line_that_passes_it)
{
    Text text = {0};
    text_add(&text, "paint a ffffff\n");
    for (int i = 0; i < 300; i++)
        text_add(&text, "blob a 3 0 0 0 1 1 1\n");
    for (int i = 0; i < 200; i++)
        text_format(&text, "bone b%d body 0 0 0\n", i);
    text_add(&text, "clip idle 1\n");
    for (int i = 0; i < 1100; i++)
        text_add(&text, "hold b199 y 1\n");
    check_errors(text.bytes,
                 (const char *[]){":252: there are more triangles than the limit of 20000",
                                  "more bones than", ":1503: there are more movements", NULL});
    text_free(&text);
}
