// Field tables: one row describes one member of a plain struct. Tunables use rows to be read,
// printed and explained; the simulation's state uses them to be hashed, saved and checked.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/name.h"
#include "core/number.h"
#include "core/text.h"

typedef enum FieldType {
    FIELD_FLOAT,   // one or more floats
    FIELD_INT,     // one or more integers
    FIELD_BOOL,    // bool
    FIELD_CHOICE,  // an int or enum that indexes `choices`
    FIELD_NAME,    // char[NAME_SIZE]
    FIELD_LIST,    // NameList
    FIELD_CHOICES, // ChoiceList
    FIELD_NAMES,   // char[NAMES_SIZE]: names with commas between, as many as fit
    FIELD_COLOUR,  // uint32_t, 0xRRGGBB
    FIELD_TEXT, // a char array of up to TEXT_SIZE: words for a player to read, or empty for `none`
    // These are never typed.
    FIELD_SET,    // a bit for each of `choices`
    FIELD_KIND,   // one or more indices of config sections, or -1
    FIELD_KEY,    // one or more keys of a kind, or 0
    FIELD_SYMBOL, // a name that is kept as its number
    FIELD_ENTITY, // a handle
} FieldType;

enum { WIDEST_SET = 52 }; // bits, which a double holds exactly

enum { MAX_LIST = 8, NAMES_SIZE = 256, TITLE_SIZE = 48, TEXT_SIZE = 176 };

// Names with amounts, written `stone 5, stick`. An amount that is left out is 1.
typedef struct NameList {
    int count;
    struct ListEntry {
        char name[NAME_SIZE];
        int amount;
        uint8_t choice; // the index in the field's `choices`, if it has any
        uint8_t extra;  // this and `miss` are as in an Amount, and 0 unless the field is `rolled`
        uint16_t miss;
    } entries[MAX_LIST];
} NameList;

// A list of `choices` with no amounts, in a fortieth of the room.
typedef struct ChoiceList {
    int count;
    uint8_t choices[MAX_LIST];
} ChoiceList;

typedef struct Field {
    const char *name;
    size_t offset, size;
    size_t element; // the size of each, if the member is an array of numbers
    FieldType type;
    uint32_t scope;     // whom it applies to, in bits that the table's owner defines
    uint32_t refers_to; // what its names or numbers must stand for, in the same bits; or 0
    bool rolled;        // of a list: its amounts may be ranges, and have a chance
    Range range;
    const char *const *choices; // null-terminated
    const char *folder;         // of a name that stands for a file: the one that it is in
    const char *help;
    double initial; // of state: what it is until something sets it
} Field;

// The start of a row: its name, and where the member lies.
#define FIELD_OF(Struct, member)                                                                   \
    .name = #member, .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

static inline const void *field_in(const Field *field, const void *record)
{
    return (const char *)record + field->offset;
}

// How many numbers the member holds.
static inline int field_length(const Field *field)
{
    return field->element ? (int)(field->size / field->element) : 1;
}

// Get and set one of the member's numbers: a float, a bool, a set, or an integer of up to 32 bits.
double field_number(const Field *field, const void *record, int index);
void field_set_number(const Field *field, void *record, int index, double value);

// Reads typed text into the member. On failure the record is unchanged.
bool field_parse(const Field *field, const char *typed, void *record, Error *error);

// Adds the member's value in a form that field_parse reads back.
void field_print(const Field *field, const void *record, Text *text);

// Adds what the field accepts, such as "0 to 1000 m".
void field_print_allowed(const Field *field, Text *text);

// Copies the member from one record to another.
void field_copy(const Field *field, void *to, const void *from);

// True if the list holds that choice.
bool list_has(const NameList *list, int choice);
bool choices_have(const ChoiceList *list, int choice);
