#include "ui/widgets/catalogue.h"

#include "sim/read_player.h"

static const struct {
    Shape shape;
    Purpose purpose;
} cabin_parts[] = {
    {SHAPE_FLOOR, PURPOSE_NONE},      {SHAPE_WALL, PURPOSE_NONE},
    {SHAPE_WALL, PURPOSE_DOOR},       {SHAPE_WINDOW, PURPOSE_NONE},
    {SHAPE_ROOF, PURPOSE_NONE},       {SHAPE_STAIRS, PURPOSE_NONE},
    {SHAPE_FURNITURE, PURPOSE_FIRE},  {SHAPE_FURNITURE, PURPOSE_BED},
    {SHAPE_FURNITURE, PURPOSE_CHEST}, {SHAPE_FURNITURE, PURPOSE_WORKBENCH},
};

const char *category_name(const Config *config, Category category)
{
    static const char *const names[CATEGORY_COUNT] = {
        [CATEGORY_CABIN] = "A first cabin",
        [CATEGORY_FLOORS] = "Floors",
        [CATEGORY_WALLS] = "Walls and posts",
        [CATEGORY_OPENINGS] = "Doors and windows",
        [CATEGORY_ROOFS] = "Roofs",
        [CATEGORY_STAIRS] = "Stairs",
        [CATEGORY_FENCES] = "Fences, defences",
        [CATEGORY_FURNITURE] = "Furniture",
        [CATEGORY_DECORATION] = "Lights, decoration",
        [CATEGORY_WORKSHOP] = "Fires, workshop",
    };
    if (category == CATEGORY_FENCES && !catalogue_offers(config, SHAPE_FENCE, PURPOSE_NONE))
        return "Defences";
    return names[category];
}

static Category category_of_furniture(const Kind *kind)
{
    switch (kind->building.purpose) {
    case PURPOSE_NONE:
        return kind->item.flame > 0 ? CATEGORY_DECORATION : CATEGORY_FURNITURE;
    case PURPOSE_BED:
    case PURPOSE_CHEST:
        return CATEGORY_FURNITURE;
    case PURPOSE_SIGN:
        return CATEGORY_DECORATION;
    case PURPOSE_DOOR:
        return CATEGORY_OPENINGS;
    case PURPOSE_DEFENCE:
        return CATEGORY_FENCES;
    default:
        return CATEGORY_WORKSHOP;
    }
}

static Category category_of(const Kind *kind)
{
    switch (kind->building.shape) {
    case SHAPE_FLOOR:
        return CATEGORY_FLOORS;
    case SHAPE_WALL:
    case SHAPE_POST:
        return kind->building.purpose == PURPOSE_DOOR ? CATEGORY_OPENINGS : CATEGORY_WALLS;
    case SHAPE_WINDOW:
        return CATEGORY_OPENINGS;
    case SHAPE_ROOF:
        return CATEGORY_ROOFS;
    case SHAPE_STAIRS:
    case SHAPE_LADDER:
        return CATEGORY_STAIRS;
    case SHAPE_FENCE:
        return CATEGORY_FENCES;
    case SHAPE_HUNG:
        return CATEGORY_DECORATION;
    default:
        return category_of_furniture(kind);
    }
}

// The first of its sort that needs no station, or NO_SECTION.
static KindId find_plain(const Config *config, Shape shape, Purpose purpose)
{
    for (KindId id = 0; id < config->sections.count; id++) {
        const Kind *kind = config_kind(config, id);
        if (is_buildable(config, id) && kind->building.shape == shape &&
            kind->building.purpose == purpose && name_equal(kind->item.station, "none"))
            return id;
    }
    return NO_SECTION;
}

bool catalogue_offers(const Config *config, Shape shape, Purpose purpose)
{
    return find_plain(config, shape, purpose) != NO_SECTION;
}

// Or -1.
static int place_in(const KindIds *pieces, KindId piece)
{
    for (int place = 0; place < pieces->count; place++)
        if (pieces->items[place] == piece)
            return place;
    return -1;
}

// Adds those that are not there already.
static void add_category(const Config *config, Category category, KindIds *pieces)
{
    for (int i = 0; category == CATEGORY_CABIN && i < COUNT_OF(cabin_parts); i++) {
        const KindId part = find_plain(config, cabin_parts[i].shape, cabin_parts[i].purpose);
        if (part != NO_SECTION)
            ARRAY_PUSH(*pieces, part);
    }
    for (KindId id = 0; id < config->sections.count; id++)
        if (is_buildable(config, id) && category_of(config_kind(config, id)) == category &&
            place_in(pieces, id) < 0)
            ARRAY_PUSH(*pieces, id);
}

KindIds catalogue_list(const Config *config, Category category)
{
    KindIds pieces = {0};
    add_category(config, category, &pieces);
    return pieces;
}

int catalogue_count(const Config *config, Category category)
{
    KindIds pieces = catalogue_list(config, category);
    const int count = pieces.count;
    ARRAY_FREE(pieces);
    return count;
}

KindId catalogue_step(const Config *config, KindId from, int places)
{
    KindIds all = {0};
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        add_category(config, category, &all);
    const int place = place_in(&all, from);
    const KindId piece =
        place < 0 ? from : all.items[(place + places % all.count + all.count) % all.count];
    ARRAY_FREE(all);
    return piece;
}
