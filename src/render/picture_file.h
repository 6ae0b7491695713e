// Decodes PNG and JPEG files from strangers. An error's message goes on from the picture's name.
#pragma once

#include "config/assets.h"
#include "render/skinned/texture.h"

enum { MAX_PICTURE_SIDE = 4096 };

typedef struct Bytes {
    const uint8_t *start;
    int size;
} Bytes;

bool is_picture_file(const char *path);

// True if they begin as a PNG or a JPEG does.
bool picture_is_of_known_format(Bytes bytes);

// Gives it its size and no texels, and refuses what is not safe to decode.
bool picture_measure(Bytes bytes, Mipmap *picture, Error *error);

// For one that has been measured. Its texels are released with free(); alpha is not multiplied in.
bool picture_decode(Bytes bytes, Mipmap *picture, Error *error);

// Both of those, with the cause as a whole sentence.
bool picture_file_read(const Asset *file, Mipmap *picture, Error *error);
