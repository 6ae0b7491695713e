#include "ui/words/titles.h"

#include <string.h>

void capitalise(char *text)
{
    if (text && text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
}

void sentence_add_verbatim(Text *text, const char *words)
{
    if (!words[0])
        return;
    const int start = text->length;
    text_add(text, words);
    capitalise(text->bytes + start);
    if (!strchr(".!?", text->bytes[text->length - 1]))
        text_add(text, ".");
}

void sentence_add(Text *text, const char *words)
{
    const int start = text->length;
    sentence_add_verbatim(text, words);
    for (int i = start; i < text->length; i++)
        text->bytes[i] = (char)(text->bytes[i] == '_' ? ' ' : text->bytes[i]);
}

Title title_verbatim(const char *words)
{
    Title title;
    string_copy(title.text, sizeof title.text, words);
    return title;
}

Title title_format(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    const Title title = title_verbatim(text_string(&text));
    text_free(&text);
    return title;
}

Title title_of(const char *name)
{
    Title title = title_verbatim(name);
    for (char *letter = title.text; *letter; letter++)
        *letter = (char)(*letter == '_' ? ' ' : *letter);
    return title;
}

Title kind_title(const World *world, KindId kind)
{
    return title_of(config_name(world->config, kind));
}

Title heading_of(const char *name)
{
    Title title = title_of(name);
    capitalise(title.text);
    return title;
}

Title creature_title(const World *world, Entity creature)
{
    const Label *label = FIND(world, Label, creature);
    return label ? title_verbatim(label->text)
                 : heading_of(config_name(world->config, GET(world, Body, creature)->kind));
}

Title duration_title(int seconds)
{
    return title_format("%d:%02d", seconds / 60, seconds % 60);
}
