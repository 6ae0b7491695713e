// The one card that holds the words about what the player is aiming at. It lies well below the
// crosshair, so that the thing itself stays in sight.
#pragma once

#include "core/text.h"
#include "ui/draw/canvas.h"

// In the order that they are shown. Each has a face and a colour of its own.
typedef enum PromptPart {
    PROMPT_NAME,
    PROMPT_STATE, // beside the name
    PROMPT_REMARKS,
    PROMPT_LORE,
    PROMPT_ACTION,
    PROMPT_OBJECTION,
    PROMPT_ADVICE,
    PROMPT_PLAN,
    PROMPT_TERMS,
    PROMPT_FAULT,
    PROMPT_PART_COUNT
} PromptPart;

// All zero shows nothing.
typedef struct PromptCard {
    Text parts[PROMPT_PART_COUNT];
} PromptCard;

// It moves up, if it must, to end above `floor`.
void prompt_card_draw(const PromptCard *card, Canvas *canvas, float floor);
void prompt_card_free(PromptCard *card);
