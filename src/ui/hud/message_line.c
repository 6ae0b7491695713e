#include "ui/hud/message_line.h"

#include "core/text.h"

#define WIDEST 620.0f
#define FADE_TIME 0.4f

void message_line_offer(MessageLine *line, Offer offer, const char *words)
{
    const bool wins = offer.weight == line->best.weight ? offer.age < line->best.age
                                                        : offer.weight > line->best.weight;
    if (!wins || !words[0] || offer.age >= offer.lasts)
        return;
    line->best = offer;
    string_copy(line->words, sizeof line->words, words);
}

float message_line_draw(const MessageLine *line, Canvas *canvas, float foot)
{
    const Offer *best = &line->best;
    if (best->weight == WEIGHT_NONE)
        return foot;
    const float width = min_float(WIDEST, canvas->width - 16);
    const float height = canvas_panel_height(canvas, FACE_BOLD, width, line->words);
    const Colour colour = themed(canvas, best->colour, (best->lasts - best->age) / FADE_TIME);
    canvas_panel(canvas, (Pen){.face = FACE_BOLD, .colour = colour, .align = 0.5f},
                 (Box){(canvas->width - width) / 2, foot - height, width, height}, line->words);
    return foot - height;
}
