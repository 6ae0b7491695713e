#include "ui/screens/recipe_book.h"

#include <string.h>

#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "ui/widgets/item_info.h"
#include "ui/words/titles.h"

enum { SORTS = 3, RANKS = 2 * SORTS + 1 };

void recipe_book_free(RecipeBook *book)
{
    ARRAY_FREE(book->ready);
}

static bool is_ammunition(const Config *config, KindId id)
{
    for (KindId tool = 0; tool < config->sections.count; tool++)
        if (config_is_concrete(config, tool, FOR_TOOLS) &&
            name_equal(config_kind(config, tool)->weapon.ammo, config_name(config, id)))
            return true;
    return false;
}

Chapter chapter_of(const Config *config, KindId id)
{
    const Kind *kind = config_kind(config, id);
    const ItemTraits *ware = &kind->item;
    if (kind->role == ROLE_CREATURE || rune_brain(config, id))
        return CHAPTER_GOLEMS;
    if (kind->role == ROLE_BUILDING)
        return CHAPTER_BUILDINGS;
    if (kind->role == ROLE_TOOL)
        return is_for_work(config, id) ? CHAPTER_TOOLS : CHAPTER_ARMS;
    if (ware->food > 0 || ware->water > 0 || ware->healing > 0 ||
        config_find_kind(config, ware->fills_to, FOR_ITEMS) != NO_SECTION)
        return CHAPTER_FOOD;
    return ware->armour > 0 || is_ammunition(config, id) ? CHAPTER_ARMS : CHAPTER_MATERIALS;
}

Page recipe_book_page(const RecipeBook *book, const World *world)
{
    return is_creative(world) ? book->page : PAGE_RECIPES;
}

void recipe_book_take_stock(RecipeBook *book, const World *world, Entity player)
{
    Error why_not;
    book->ready.count = 0;
    for (KindId id = 0; id < world->config->sections.count && !is_creative(world); id++)
        if (has_recipe(world->config, id) && craft_is_possible(world, player, id, 1, &why_not))
            ARRAY_PUSH(book->ready, id);
}

static Title folded(const char *name)
{
    Title title = title_of(name);
    for (char *letter = title.text; *letter; letter++)
        *letter = lower_case(*letter);
    return title;
}

static bool mentions(const char *name, const char *search)
{
    Title wanted = folded(search);
    return strstr(folded(name).text, string_trim(wanted.text)) != NULL;
}

// A recipe is found by what goes into it too.
static bool is_found(const Config *config, Page page, KindId id, const char *search)
{
    const NameList *recipe = &config_kind(config, id)->item.recipe;
    for (int i = 0; page == PAGE_RECIPES && i < recipe->count; i++)
        if (mentions(recipe->entries[i].name, search))
            return true;
    return mentions(config_name(config, id), search);
}

static bool is_listed(const RecipeBook *book, const Config *config, Page page, KindId id)
{
    const uint32_t roles = page == PAGE_ITEMS ? FOR_CARRIED : FOR_CREATURES | FOR_PROPS;
    if (page == PAGE_RECIPES ? !has_recipe(config, id) : !config_is_concrete(config, id, roles))
        return false;
    if (book->search[0])
        return is_found(config, page, id, book->search);
    return page == PAGE_CREATURES || book->chapter == CHAPTER_ALL ||
           chapter_of(config, id) == book->chapter;
}

// Tools, other items and then a camp's buildings; of recipes, those that need no station first. The
// many pieces of a house come after all else, as they have a menu of their own.
static int usual_rank(const Kind *kind, Page page)
{
    const Purpose purpose = kind->building.purpose;
    if (kind->role == ROLE_BUILDING &&
        (purpose == PURPOSE_NONE || purpose == PURPOSE_DOOR || purpose == PURPOSE_SIGN))
        return RANKS - 1;
    const int sort = kind->role == ROLE_TOOL || role_in(kind->role, FOR_CREATURES)
                         ? 0
                         : 1 + (kind->role == ROLE_BUILDING);
    return sort + (page == PAGE_RECIPES && !name_equal(kind->item.station, "none") ? SORTS : 0);
}

typedef struct Entry {
    KindId id;
    int rank;
} Entry;

static int by_rank(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    return first->rank != second->rank ? first->rank - second->rank : first->id - second->id;
}

// Before all else, what is named by the search; and then what can be made.
static int rank_of(const RecipeBook *book, const Config *config, Page page, KindId id)
{
    bool is_ready = false;
    ARRAY_EACH (const KindId, ready, book->ready)
        is_ready |= *ready == id;
    const bool is_named = mentions(config_name(config, id), book->search);
    return usual_rank(config_kind(config, id), page) + (is_ready ? 0 : RANKS) +
           (is_named ? 0 : 2 * RANKS);
}

KindIds recipe_book_list(const RecipeBook *book, const World *world)
{
    const Config *config = world->config;
    const Page page = recipe_book_page(book, world);
    Entry *entries = NEW(Entry, config->sections.count);
    int count = 0;
    for (KindId id = 0; id < config->sections.count; id++)
        if (is_listed(book, config, page, id))
            entries[count++] = (Entry){id, rank_of(book, config, page, id)};
    qsort(entries, (size_t)count, sizeof *entries, by_rank);
    KindIds list = {0};
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(list, entries[i].id);
    free(entries);
    return list;
}
