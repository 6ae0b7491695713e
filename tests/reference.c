// Makes the reference parts of the manual from the game's own tables, and fails if a page is out of
// date. With GOLEMWOOD_REWRITE set, as under `./dev format`, it brings the pages up to date.
#include <string.h>

#include "app/launch/options.h"
#include "app/window/commands.h"
#include "runner/test.h"

static const char marker[] = "What follows is made by ./dev format from the game's tables.";

static void add_cell(Text *page, const char *text)
{
    for (text_add(page, " "); *text; text++)
        text_format(page, "%s%c", *text == '|' ? "\\" : "", *text);
    text_add(page, " |");
}

static void add_commands(const Console *console, Text *page)
{
    text_add(page, "\n\n| Command | Does |\n|---|---|");
    ARRAY_EACH (const Command, command, console->commands) {
        Text usage = {0};
        text_format(&usage, "`%s%s%s`", command->name, command->usage[0] ? " " : "",
                    command->usage);
        text_add(page, "\n|");
        add_cell(page, usage.bytes);
        add_cell(page, command->help);
        text_free(&usage);
    }
}

// And so have all its descendants.
static bool has_key(const Config *config, int section, const Field *field)
{
    if (section == NO_SECTION || section == config->creatures)
        return false;
    for (int id = 0; id < config->sections.count; id++)
        if (config_descends(config, id, section) &&
            !config_field(config, id, (int)(field - tunables)))
            return false;
    return true;
}

// The topmost sections that have the key.
static void print_owners(const Config *config, const Field *field, Text *text)
{
    for (int id = 0; id < config->sections.count; id++) {
        const Section *section = config_section(config, id);
        if (!has_key(config, id, field) || has_key(config, section->parent, field))
            continue;
        text_separate(text, ", ");
        text_add(text, section->name);
    }
}

static void add_keys(const Console *console, Text *page)
{
    text_add(page, "\n\n| Key | Of | Allowed | Meaning |\n|---|---|---|---|");
    for (const Field *field = tunables; field < tunables + tunable_count; field++) {
        Text owners = {0};
        Text allowed = {0};
        print_owners(console->game->world->config, field, &owners);
        if (field->choices == key_names)
            text_add(&allowed, "a list of keys");
        else
            field_print_allowed(field, &allowed);
        text_format(page, "\n| `%s` |", field->name);
        add_cell(page, text_string(&owners));
        add_cell(page, text_string(&allowed));
        add_cell(page, field->help);
        text_free(&owners);
        text_free(&allowed);
    }
    text_add(page,
             "\n\nKeys are named for what they type on a US keyboard, and bound by position:");
    for (int i = 0; key_names[i]; i++)
        text_format(page, " `%s`", key_names[i]);
}

static void add_word(const Word *word, Text *page)
{
    Text keys = {0};
    for (const char *at = word->keys; *at; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");
        Text key = {0};
        text_format(&key, "`%.*s`", length, at);
        if (!strstr(text_string(&keys), key.bytes))
            text_format(&keys, "%s%s", keys.length ? " " : "", key.bytes);
        text_free(&key);
        at += length;
    }
    const char *arguments = word->arguments ? word->arguments : "";
    text_format(page, "\n| `%s%s%s` |", word->name, *arguments ? " " : "", arguments);
    add_cell(page, word->help);
    add_cell(page, text_string(&keys));
    text_free(&keys);
}

static void add_words(const Console *console, Text *page)
{
    static const char *const headings[WORD_CLASS_COUNT] = {"Measures, for `when MEASURE < VALUE`",
                                                           "Tests, for `when`", "Actions, for `do`",
                                                           "Effects, for `enter` and `then`"};
    (void)console;
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++) {
        text_format(page, "\n\n### %s\n\n| Word | Meaning | Keys that it reads |\n|---|---|---|",
                    headings[sort]);
        for (const Word *word = brain_words[sort]; word->name; word++)
            add_word(word, page);
    }
    text_add(page, "\n\n### Poses, for `pose`\n\n");
    for (int i = 0; posture_names[i]; i++)
        text_format(page, "%s`%s`", i ? " " : "", posture_names[i]);
}

static void add_roff(Text *page, const char *text)
{
    for (; *text; text++)
        text_format(page, "%s%c", *text == '-' ? "\\" : "", *text == '`' ? '"' : *text);
}

static void add_man_section(Text *page, const char *heading, const OptionHelp *rows)
{
    text_format(page, "\n.SH %s", heading);
    for (const OptionHelp *row = rows; row->name; row++) {
        text_add(page, "\n.TP\n\\fB");
        add_roff(page, row->name);
        text_add(page, "\\fR \\fI");
        add_roff(page, row->value);
        text_add(page, "\\fR\n");
        add_roff(page, row->help);
    }
}

static void add_options(const Console *console, Text *page)
{
    (void)console;
    add_man_section(page, "COMMANDS", task_table);
    add_man_section(page, "OPTIONS", option_table);
}

static bool renew(const Console *console, const char *path,
                  void (*add)(const Console *console, Text *page), bool write)
{
    Text old = {0};
    Text page = {0};
    Error error;
    bool ok = file_read_text(path, 1, &old, &error) &&
              (strstr(old.bytes, marker) || FAIL(&error, "%s has lost its marker", path));
    if (ok) {
        text_add_bytes(&page, old.bytes,
                       (int)(strchr(strstr(old.bytes, marker), '\n') - old.bytes));
        add(console, &page);
        text_add(&page, "\n");
        ok = strcmp(page.bytes, old.bytes) == 0 ||
             (write ? file_write(path, page.bytes, page.length, &error)
                    : FAIL(&error, "%s is out of date; run ./dev format", path));
    }
    if (!ok)
        log_line("%s", error.message);
    text_free(&old);
    text_free(&page);
    return ok;
}

TEST(the_pages_match_the_tables)
{
    const bool write = getenv("GOLEMWOOD_REWRITE") != NULL;
    Rig rig = rig_start((RigDesc){0});
    console_add_commands(rig.console, window_commands);
    const bool commands =
        renew(rig.console, GOLEMWOOD_SOURCE_DIR "/docs/console.md", add_commands, write);
    const bool keys = renew(rig.console, GOLEMWOOD_SOURCE_DIR "/docs/config.md", add_keys, write);
    const bool words = renew(rig.console, GOLEMWOOD_SOURCE_DIR "/docs/brains.md", add_words, write);
    const bool options = renew(rig.console, GOLEMWOOD_SOURCE_DIR "/assets/packaging/golemwood.6",
                               add_options, write);
    rig_stop(&rig);
    assert_true(commands && keys && words && options);
}
