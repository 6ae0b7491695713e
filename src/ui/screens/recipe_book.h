// What the book beside the pack lists, and in what order. A thing's chapter follows from what the
// data says that it does, so a modder's finds its own place. Needs no window.
#pragma once

#include "sim/read_world.h"
#include "ui/widgets/catalogue.h"

// Only creative mode has the last two.
typedef enum Page { PAGE_RECIPES, PAGE_ITEMS, PAGE_CREATURES, PAGE_COUNT } Page;

typedef enum Chapter {
    CHAPTER_ALL,
    CHAPTER_TOOLS,
    CHAPTER_ARMS,
    CHAPTER_FOOD,
    CHAPTER_MATERIALS,
    CHAPTER_BUILDINGS,
    CHAPTER_GOLEMS,
    CHAPTER_COUNT
} Chapter;

// All zero is open at every recipe.
typedef struct RecipeBook {
    Page page;
    Chapter chapter;
    char search[NAME_SIZE]; // looks through every chapter
    KindIds ready;          // what could be made when stock was last taken
} RecipeBook;

void recipe_book_free(RecipeBook *book);

Chapter chapter_of(const Config *config, KindId id);
Page recipe_book_page(const RecipeBook *book, const World *world);

// Notes what the player can make now. The order stays as it is until this is called again.
void recipe_book_take_stock(RecipeBook *book, const World *world, Entity player);

// What could be made comes first. To be released with ARRAY_FREE.
KindIds recipe_book_list(const RecipeBook *book, const World *world);
