#include "ui/titles.h"

static char upper_case(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

Title title_of(const char *name)
{
    Title title;
    string_copy(title.text, sizeof title.text, name);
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
    title.text[0] = upper_case(title.text[0]);
    return title;
}

Title creature_title(const World *world, Entity creature)
{
    const Label *label = FIND(world, Label, creature);
    if (!label)
        return heading_of(config_name(world->config, GET(world, Body, creature)->kind));
    Title title;
    string_copy(title.text, sizeof title.text, label->text);
    return title;
}
