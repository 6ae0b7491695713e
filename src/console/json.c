#include "console/json.h"

cJSON *json_float(float value)
{
    return cJSON_CreateNumber(strtod(number_text(value).text, NULL));
}

cJSON *id_json(Entity entity)
{
    return entity.id ? cJSON_CreateNumber(entity.id) : cJSON_CreateNull();
}

cJSON *field_json(const Field *field, const void *record)
{
    if (field->type == FIELD_FLOAT)
        return json_float((float)field_number(field, record, 0));
    if (field->type == FIELD_INT)
        return cJSON_CreateNumber(field_number(field, record, 0));
    if (field->type == FIELD_BOOL)
        return cJSON_CreateBool(field_number(field, record, 0) != 0);
    Text text = {0};
    field_print(field, record, &text);
    cJSON *string = cJSON_CreateString(text_string(&text));
    text_free(&text);
    return string;
}

cJSON *key_json(const Config *config, Key key)
{
    if (key.field)
        return field_json(key.field, &config_section(config, key.section)->values);
    const int parent = config_section(config, key.section)->parent;
    return cJSON_CreateString(parent == NO_SECTION ? "none" : config_name(config, parent));
}

void json_move_fields(cJSON *from, cJSON *to)
{
    while (from->child)
        cJSON_AddItemToArray(to, cJSON_DetachItemViaPointer(from, from->child));
}
