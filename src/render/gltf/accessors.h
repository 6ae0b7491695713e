// Reads a glTF accessor as plain floats, whatever its type, stride and sparseness. Every byte is
// checked to be in its buffer.
#pragma once

#include "render/gltf/document.h"

// `count` elements of `width` numbers each. Release `values` with free().
typedef struct Numbers {
    float *values;
    int count, width;
} Numbers;

typedef struct AccessorDesc {
    const char *what; // they are, for an error
    int width;
    bool may_lack_alpha;  // so that it is one narrower, and is filled out with 1
    bool zeroes_nonsense; // a NaN, which is otherwise a fault
} AccessorDesc;

// All zero if the accessor is null, and after a fault.
Numbers accessor_read(Document *document, const cJSON *accessor, AccessorDesc desc);

// Room for so many, which are zero.
Numbers numbers_new(int count, int width);

// The "type" of an accessor whose elements have that many numbers.
const char *accessor_type_name(int width);

typedef enum NumberType {
    NUMBER_INT8 = 5120,
    NUMBER_UINT8,
    NUMBER_INT16,
    NUMBER_UINT16,
    NUMBER_UINT32 = 5125,
    NUMBER_FLOAT
} NumberType;
