#include "config/brain/runes.h"

#include "config/brain/compile.h"

static void count_errors(void *errors, int line, bool is_error, const char *message)
{
    (void)line;
    (void)message;
    *(int *)errors += is_error;
}

Brain *runes_compile(const Brain *plain, const Brain *const *runes, int count, Names *names)
{
    ARRAY(const Layer *) files = {0};
    ARRAY_EACH (const Layer, file, plain->files)
        ARRAY_PUSH(files, file);
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(files, &runes[i]->files.items[runes[i]->files.count - 1]);
    int errors = 0;
    Brain *brain =
        brain_compile(files.items, files.count, names, (BrainReporter){count_errors, &errors});
    ARRAY_FREE(files);
    if (errors > 0) {
        brain_release(brain);
        return NULL;
    }
    brain->name = plain->name;
    for (; brain->rune_count < count; brain->rune_count++)
        brain->runes[brain->rune_count] = runes[brain->rune_count]->name;
    return brain;
}

void runes_print(const Brain *brain, Text *text)
{
    for (int i = 1; i <= brain->rune_count; i++) {
        const Layer *file = &brain->files.items[brain->files.count - i];
        const int extends = brain_extends_line(file);
        char *lines = string_clone(text_string(&file->lines));
        char *cursor = lines;
        int number = 0;
        text_format(text, "\n# %s\n", file->brain);
        for (const char *line; (line = string_next_line(&cursor));) {
            const bool is_heading = string_starts_with(line, "state ") ||
                                    string_starts_with(line, "choice ") ||
                                    string_starts_with(line, "param ");
            if (++number != extends && line[0])
                text_format(text, "%s%s\n", is_heading ? "" : "  ", line);
        }
        free(lines);
    }
}
