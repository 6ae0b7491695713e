#include "render/gltf/accessors.h"

#include <string.h>

#include "core/maths.h"
#include "render/gltf/buffers.h"
#include "render/gltf/limits.h"

// How elements lie in a buffer view.
typedef struct Packing {
    int type, width, count;
    bool is_normalised;
} Packing;

const char *accessor_type_name(int width)
{
    static const char *const names[] = {[1] = "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    return names[width];
}

Numbers numbers_new(int count, int width)
{
    return (Numbers){NEW(float, count *width), count, width};
}

// 0 for a type that there is not.
static int size_of(int type)
{
    switch (type) {
    case NUMBER_INT8:
    case NUMBER_UINT8:
        return 1;
    case NUMBER_INT16:
    case NUMBER_UINT16:
        return 2;
    case NUMBER_UINT32:
    case NUMBER_FLOAT:
        return 4;
    default:
        return 0;
    }
}

static float component_at(const uint8_t *bytes, Packing packing)
{
    const int size = size_of(packing.type);
    union {
        uint32_t bits;
        float real;
    } word = {0};
    for (int i = 0; i < size; i++)
        word.bits |= (uint32_t)bytes[i] << 8 * i;
    if (packing.type == NUMBER_FLOAT)
        return word.real;
    const bool is_signed = packing.type == NUMBER_INT8 || packing.type == NUMBER_INT16;
    const float range = (float)(1ULL << 8 * size);
    const float value = (float)word.bits - (is_signed && 2 * (float)word.bits >= range ? range : 0);
    return packing.is_normalised ? max_float(value / ((is_signed ? range / 2 : range) - 1), -1)
                                 : value;
}

// `source` names a buffer view, and an offset into it.
static void unpack(Document *document, const cJSON *source, Packing packing, Numbers numbers)
{
    const cJSON *view = json_follow(document, source, "bufferView", LIST_VIEWS);
    const Bytes bytes = view_bytes(document, view);
    const int size = size_of(packing.type);
    const int64_t offset = json_whole(document, source, "byteOffset", 0);
    const int64_t element = size * packing.width;
    const int stated_stride = json_whole(document, view, "byteStride", 0);
    const int64_t stride = stated_stride > 0 ? stated_stride : element;
    if (size == 0 || stride < element)
        document_fail(document, "it is damaged: an accessor has a wrong component type or stride");
    if (offset + stride * (packing.count - 1) + element > bytes.size)
        document_fail(document, "it is damaged: an accessor runs past its buffer view");
    for (int i = 0; i < packing.count && !document->failed; i++)
        for (int j = 0; j < packing.width; j++)
            numbers.values[i * numbers.width + j] =
                component_at(bytes.start + offset + stride * i + size * j, packing);
}

// Puts a few elements in place of those that are there.
static void apply_sparse(Document *document, const cJSON *sparse, Packing packing, Numbers numbers)
{
    packing.count = json_whole(document, sparse, "count", 0);
    if (packing.count > numbers.count)
        document_fail(document, "it is damaged: a sparse accessor replaces more than there is");
    if (packing.count == 0 || document->failed)
        return;
    const cJSON *indices = json_object(document, sparse, "indices");
    const Numbers places = numbers_new(packing.count, 1);
    const Numbers values = numbers_new(packing.count, packing.width);
    unpack(document, indices,
           (Packing){json_whole(document, indices, "componentType", 0), 1, packing.count, false},
           places);
    unpack(document, json_object(document, sparse, "values"), packing, values);
    for (int i = 0; i < packing.count && !document->failed; i++)
        if (places.values[i] >= 0 && (double)places.values[i] < numbers.count)
            memcpy(&numbers.values[(int)places.values[i] * numbers.width],
                   &values.values[i * values.width], (size_t)values.width * sizeof(float));
        else
            document_fail(document, "it is damaged: a sparse accessor has an index out of range");
    free(places.values);
    free(values.values);
}

static Packing packing_of(Document *document, const cJSON *accessor, AccessorDesc desc)
{
    const char *type = json_string(document, accessor, "type");
    const bool lacks_alpha =
        desc.may_lack_alpha && strcmp(type, accessor_type_name(desc.width - 1)) == 0;
    if (!lacks_alpha && strcmp(type, accessor_type_name(desc.width)) != 0)
        document_fail(document, "it is damaged: its %s are not of the type %s", desc.what,
                      accessor_type_name(desc.width));
    const Packing packing = {.type = json_whole(document, accessor, "componentType", 0),
                             .width = desc.width - lacks_alpha,
                             .count = json_whole(document, accessor, "count", 0),
                             .is_normalised = json_flag(document, accessor, "normalized")};
    if (packing.count == 0)
        document_fail(document, "it is damaged: the accessor of its %s is empty", desc.what);
    return packing;
}

Numbers accessor_read(Document *document, const cJSON *accessor, AccessorDesc desc)
{
    if (!accessor)
        return (Numbers){0};
    const Packing packing = packing_of(document, accessor, desc);
    if (!document_count(document, &document->numbers_read,
                        min_int(packing.count, MAX_NUMBERS + 1) * desc.width, MAX_NUMBERS,
                        "numbers in its accessors"))
        return (Numbers){0};
    const Numbers numbers = numbers_new(packing.count, desc.width);
    if (json_index(document, accessor, "bufferView", LIST_VIEWS) != NO_INDEX)
        unpack(document, accessor, packing, numbers);
    apply_sparse(document, json_object(document, accessor, "sparse"), packing, numbers);
    for (int i = 0; i < numbers.count * numbers.width && !document->failed; i++)
        if (i % numbers.width >= packing.width)
            numbers.values[i] = 1;
        else if (!is_usable_number(numbers.values[i]) && desc.zeroes_nonsense)
            numbers.values[i] = 0;
        else if (!is_usable_number(numbers.values[i]))
            document_fail(document, "it is damaged: one of its %s is infinite or not a number",
                          desc.what);
    if (!document->failed)
        return numbers;
    free(numbers.values);
    return (Numbers){0};
}
