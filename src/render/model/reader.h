// The state of a model file being read, shared by the files that read its parts.
#pragma once

#include "core/field.h"
#include "core/os.h"
#include "render/model/model.h"
#include "render/model/shapes.h"

enum { MAX_PAINTS = 32, MAX_TEXT_TRIANGLES = 20000, MAX_TRACKS = 1000 };

typedef enum ModelLimit {
    LIMIT_PAINTS,
    LIMIT_BONES,
    LIMIT_MOUNTS,
    LIMIT_TRIANGLES,
    LIMIT_TRACKS
} ModelLimit;

typedef struct ModelReader {
    Model *model;
    Error *error;
    int line;
    char *rest;     // of the line
    bool paired;    // the line began with `pair`
    bool near_only; // or with `near`
    bool far;       // the shapes from here on are read, and not used
    int bone;       // that shapes belong to
    Clip *clip;     // that tracks belong to
    int paint_count;
    char paint_names[MAX_PAINTS][NAME_SIZE];
    Paint paints[MAX_PAINTS];

    // So that one mistake makes one error.
    Strings excused;      // the names that faulty lines may have meant to give
    bool may_be_in_clip;  // though `clip` is null
    unsigned past_limits; // a bit for each ModelLimit that has been reported
} ModelReader;

// Each takes words from the line, or fails. `what` names them for the message.
bool read_word(ModelReader *reader, const char *what, const char **word);
bool read_value(ModelReader *reader, const char *what, const Field *field, void *value);
bool read_floats(ModelReader *reader, const char *what, float *values, int count);
bool read_bone_name(ModelReader *reader, int *bone);
bool line_has_more(const ModelReader *reader);

// True if a name that does not exist has been reported already, where it should have been given.
bool name_is_excused(const ModelReader *reader, const char *name);

// Always false. Only the first time does it leave a message.
bool fail_at_limit(ModelReader *reader, ModelLimit limit, const char *things, int most);

// A whole line. If it may give a name to something, `subject` is left at that name.
bool read_statement(ModelReader *reader, char **subject);

// The statements, each after its first word.
bool read_paint(ModelReader *reader);
bool read_limb(ModelReader *reader);
bool read_blob(ModelReader *reader);
bool read_box(ModelReader *reader);
bool read_leaf(ModelReader *reader);
bool read_cracks(ModelReader *reader);
bool read_clip(ModelReader *reader);
bool read_wave(ModelReader *reader);
bool read_swing(ModelReader *reader);
bool read_keys(ModelReader *reader);
bool read_hold(ModelReader *reader);
