#include "config/stages/inherit.h"

// A new kind should not fill the island, keep a ruin or be crafted only because its parent does.
static bool is_inherited(const Field *field)
{
    static const KeyId own[] = {KEY(island.population), KEY(island.density), KEY(island.fewest),
                                KEY(island.ruin), KEY(item.recipe)};
    for (int i = 0; i < COUNT_OF(own); i++)
        if (field->scope & FOR_KINDS && field->offset == own[i])
            return false;
    return true;
}

static void take_unset(Section *section, const Section *from)
{
    for (int i = 0; i < tunable_count; i++) {
        const Field *field = &tunables[i];
        if (!from->sources[i].given || section->sources[i].given ||
            !role_in(section->values.role, field->scope) || (!from->family && !is_inherited(field)))
            continue;
        field_copy(field, &section->values, &from->values);
        section->sources[i] = from->sources[i];
        section->sources[i].inherited = true;
    }
}

void inherit_from_parent(Config *config, int index)
{
    Section *section = &config->sections.items[index];
    take_unset(section, config_section(config, section->parent));
}

static void inherit_param(Config *config, int index, int depth, const Param *param)
{
    Section *section = &config->sections.items[index];
    Source *source = &section->sources[tunable_row(param->field)];
    if (source->given)
        return;
    double value = param->value;
    *source = (Source){
        .layer = param->place.file, .line = param->place.line, .given = true, .in_brain = true};
    for (Key above = {section->parent, NULL}; depth-- > 0 && source->in_brain;
         above.section = config_section(config, above.section)->parent) {
        const Kind *kind = config_kind(config, above.section);
        above.field = kind_field(kind, param->key);
        if (above.field && config_is_own(config, above)) {
            value = field_number(above.field, kind, 0);
            *source = config_source(config, above);
        }
    }
    source->inherited = true;
    field_set_number(param->field, &section->values, 0, value);
}

void inherit_defaults(Config *config, int index, int depth)
{
    const Brain *brain = config_kind(config, index)->mind;
    for (int i = 0; brain && i < brain->param_count; i++)
        inherit_param(config, index, depth, &brain->params[i]);
    take_unset(&config->sections.items[index], config_section(config, config->creatures));
}
