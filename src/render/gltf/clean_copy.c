#include "render/gltf/clean_copy.h"

#include <stdio.h>
#include <string.h>

CleanCopy clean_copy_new(void)
{
    const CleanCopy copy = {.root = cJSON_CreateObject()};
    cJSON_AddStringToObject(cJSON_AddObjectToObject(copy.root, "asset"), "version", "2.0");
    cJSON_AddNumberToObject(copy.root, "scene", 0);
    return copy;
}

void clean_copy_free(CleanCopy *copy)
{
    cJSON_Delete(copy->root);
    text_free(&copy->binary);
}

cJSON *json_append(cJSON *object, const char *name, cJSON *item)
{
    cJSON *array = cJSON_GetObjectItemCaseSensitive(object, name);
    cJSON_AddItemToArray(array ? array : cJSON_AddArrayToObject(object, name), item);
    return item;
}

cJSON *clean_copy_add(CleanCopy *copy, ListId list, int *index)
{
    char name[NAME_SIZE];
    *index = copy->counts[list]++;
    snprintf(name, sizeof name, "%d", *index);
    cJSON *object = json_append(copy->root, gltf_list_names[list], cJSON_CreateObject());
    cJSON_AddStringToObject(object, "name", name);
    return object;
}

static void add_word(Text *text, uint32_t word, int size)
{
    const char bytes[] = {(char)word, (char)(word >> 8), (char)(word >> 16), (char)(word >> 24)};
    text_add_bytes(text, bytes, size);
}

void clean_copy_add_numbers(CleanCopy *copy, cJSON *owner, const char *name, Numbers numbers,
                            NumberType type)
{
    if (!numbers.values)
        return;
    int index;
    cJSON *accessor = clean_copy_add(copy, LIST_ACCESSORS, &index);
    cJSON_AddNumberToObject(owner, name, index);
    cJSON_AddNumberToObject(accessor, "bufferView", 0);
    cJSON_AddNumberToObject(accessor, "byteOffset", copy->binary.length);
    cJSON_AddNumberToObject(accessor, "componentType", type);
    cJSON_AddNumberToObject(accessor, "count", numbers.count);
    cJSON_AddStringToObject(accessor, "type", accessor_type_name(numbers.width));
    const int count = numbers.count * numbers.width;
    if (type == NUMBER_FLOAT)
        text_add_bytes(&copy->binary, (const char *)numbers.values, count * (int)sizeof(float));
    for (int i = 0; i < count && type != NUMBER_FLOAT; i++)
        add_word(&copy->binary, (uint32_t)numbers.values[i], type == NUMBER_UINT16 ? 2 : 4);
    free(numbers.values);
}

static void add_chunk(Text *file, const char type[4], const Text *contents)
{
    add_word(file, (uint32_t)contents->length, 4);
    text_add_bytes(file, type, 4);
    text_add_bytes(file, contents->bytes, contents->length);
}

Text clean_copy_finish(CleanCopy *copy)
{
    enum { HEADERS_SIZE = 28 };
    cJSON_AddNumberToObject(clean_copy_add(copy, LIST_BUFFERS, &(int){0}), "byteLength",
                            copy->binary.length);
    cJSON *view = clean_copy_add(copy, LIST_VIEWS, &(int){0});
    cJSON_AddNumberToObject(view, "buffer", 0);
    cJSON_AddNumberToObject(view, "byteLength", copy->binary.length);
    Text json = {0};
    char *printed = cJSON_PrintUnformatted(copy->root);
    ASSERT(printed);
    text_add(&json, printed);
    cJSON_free(printed);
    while (json.length % 4)
        text_add(&json, " ");
    Text file = {0};
    text_add(&file, "glTF");
    add_word(&file, 2, 4);
    add_word(&file, (uint32_t)(HEADERS_SIZE + json.length + copy->binary.length), 4);
    add_chunk(&file, "JSON", &json);
    add_chunk(&file, "BIN", &copy->binary);
    text_free(&json);
    return file;
}
