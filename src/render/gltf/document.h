// A glTF file that is not trusted: its JSON, and checked ways to look into it.
//
// The first fault is kept, and from then on `failed` is set. A function that meets one returns its
// fallback, or null, and each takes null for an object. So a reader can go on as if all were well,
// and need look at `failed` only before it relies on what it has read.
#pragma once

#include <cJSON.h>

#include "config/assets.h"
#include "config/report.h"
#include "render/picture_file.h"

typedef enum ListId {
    LIST_ACCESSORS,
    LIST_ANIMATIONS,
    LIST_BUFFERS,
    LIST_VIEWS,
    LIST_IMAGES,
    LIST_MATERIALS,
    LIST_MESHES,
    LIST_NODES,
    LIST_SAMPLERS,
    LIST_SCENES,
    LIST_SKINS,
    LIST_TEXTURES,
    LIST_COUNT
} ListId;

extern const char *const gltf_list_names[LIST_COUNT];

enum { NO_INDEX = -1 };

typedef ARRAY(const cJSON *) JsonItems;

typedef struct Document {
    const Asset *file;
    Strings *other_files;
    Report *report; // which is given the fault, and any warnings
    Text contents;
    Bytes binary; // a .glb's own buffer
    cJSON *root;
    JsonItems lists[LIST_COUNT];
    Text *buffers; // each is read when it is first needed
    int bytes_read, numbers_read;
    bool failed;
} Document;

// Reads the `file`, as .glb or .gltf by what it holds. It is to be closed even after a fault.
void document_open(Document *document);
void document_close(Document *document);

void document_fail(Document *document, const char *format, ...) PRINTF_LIKE(2);

// Adds to a total. False, and a fault, if that would pass the limit of `what`.
bool document_count(Document *document, int *total, int more, int limit, const char *what);

// The item of one of the file's lists, or null for NO_INDEX.
const cJSON *document_item(const Document *document, ListId list, int index);

// An index into a list: a value's own, or a member's. NO_INDEX if it is absent.
int json_as_index(Document *document, const cJSON *value, ListId list);
int json_index(Document *document, const cJSON *object, const char *name, ListId list);

// The item that a member refers to, or null.
const cJSON *json_follow(Document *document, const cJSON *object, const char *name, ListId list);

// These give a member if it is there, and it is a fault if that has another type.
const cJSON *json_object(Document *document, const cJSON *object, const char *name);
const cJSON *json_extension(Document *document, const cJSON *object, const char *name);
const cJSON *json_array(Document *document, const cJSON *object, const char *name);
const char *json_string(Document *document, const cJSON *object, const char *name); // or ""
bool json_flag(Document *document, const cJSON *object, const char *name);
int json_whole(Document *document, const cJSON *object, const char *name, int fallback); // from 0
float json_number(Document *document, const cJSON *object, const char *name, float fallback);

// Leaves the values as they are, and is false, if it is absent.
bool json_numbers(Document *document, const cJSON *object, const char *name, float *values,
                  int count);

// An array's items, to be released with ARRAY_FREE.
JsonItems json_items(const cJSON *array);

// False for one that is no number, or so large that sums with it could be none.
bool is_usable_number(double number);
