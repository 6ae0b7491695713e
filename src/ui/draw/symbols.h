// The interface's own small pictures: a heart, a tick, a rune. They are drawn as strokes, so they
// are sharp at any size, and in white, so they take any colour.
#pragma once

#include "ui/draw/image.h"

typedef enum Symbol {
    SYMBOL_HEART,
    SYMBOL_MEAT,
    SYMBOL_DROP,
    SYMBOL_BOLT,
    SYMBOL_BUBBLES,
    SYMBOL_SUN,
    SYMBOL_MOON,
    SYMBOL_CLOUD,
    SYMBOL_TICK,
    SYMBOL_CROSS,
    SYMBOL_WARNING,
    SYMBOL_QUESTION,
    SYMBOL_LENS,
    SYMBOL_LEFT,
    SYMBOL_RIGHT,
    SYMBOL_ARROW, // points up
    SYMBOL_GRID,
    SYMBOL_AXE,
    SYMBOL_SWORD,
    SYMBOL_SHIELD,
    SYMBOL_BLOCK,
    SYMBOL_HOUSE,
    SYMBOL_KEEPER,
    SYMBOL_RUNESTONE,
    SYMBOL_PAW,
    SYMBOL_SACK,
    SYMBOL_FLAME,
    SYMBOL_BOOK,
    SYMBOL_HORN,
    SYMBOL_NOTES,
    SYMBOL_DIAMOND,
    SYMBOL_RING,
    SYMBOL_PIN,
    SYMBOL_ROSE,
    SYMBOL_SIGHT,
    SYMBOL_POINTER,
    SYMBOL_PERSON,
    SYMBOL_TARGET,
    SYMBOL_FIRST_RUNE,
    SYMBOL_COUNT = SYMBOL_FIRST_RUNE + 7
} Symbol;

typedef enum SymbolStyle {
    SYMBOL_FLAT,
    SYMBOL_OUTLINED, // in black, so that it reads against anything
    SYMBOL_GLOWING,
} SymbolStyle;

// The image is this much wider than the symbol, to leave room for an outline or a glow.
#define SYMBOL_MARGIN 1.5f

Image symbol_paint(Symbol symbol, SymbolStyle style, int side);

// The runes go round, so any number from 0 up has one.
static inline Symbol rune_symbol(int number)
{
    return (Symbol)(SYMBOL_FIRST_RUNE + number % (SYMBOL_COUNT - SYMBOL_FIRST_RUNE));
}
