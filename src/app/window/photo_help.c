#include "app/window/photo_help.h"

#include <stdio.h>

#define HEIGHT 34.0f
#define AFTER_KEY 6.0f
#define BETWEEN 18.0f

typedef struct Tip {
    Title key;
    const char *meaning;
} Tip;

static Title keys_together(const Easel *easel, const Action *actions, int count)
{
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_separate(&text, " ");
        text_add(&text, easel_key(easel, actions[i]).text);
    }
    const Title title = title_of(text.bytes);
    text_free(&text);
    return title;
}

static float width_of(Canvas *canvas, const Tip *tip)
{
    return canvas_text_width(canvas, FACE_SMALL, tip->key.text, -1) + AFTER_KEY +
           canvas_text_width(canvas, FACE_SMALL, tip->meaning, -1) + BETWEEN;
}

static void draw_tips(Canvas *canvas, const Tip *tips, int count)
{
    const float y = canvas->height - (HEIGHT + canvas_line_height(canvas, FACE_SMALL)) / 2;
    float x = (canvas->width + BETWEEN) / 2;
    for (int i = 0; i < count; i++)
        x -= width_of(canvas, &tips[i]) / 2;
    canvas_fade_down(canvas, (Box){0, canvas->height - 1.6f * HEIGHT, canvas->width, 1.6f * HEIGHT},
                     rgba(INK, 0), rgba(INK, 0.9f));
    for (int i = 0; i < count; i++) {
        const Tip *tip = &tips[i];
        canvas_text(canvas, (Pen){.face = FACE_SMALL, .colour = rgba(GOLD, 1), .shadow = true}, x,
                    y, tip->key.text, -1);
        x += width_of(canvas, tip);
        canvas_text(canvas,
                    (Pen){.face = FACE_SMALL, .colour = rgba(PAPER, 1), .align = 1, .shadow = true},
                    x - BETWEEN, y, tip->meaning, -1);
    }
}

void photo_help_draw(const Photo *photo, const Easel *easel, bool is_frozen, bool in_scene)
{
    static const Action walking[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    static const Action lifting[] = {ACTION_JUMP, ACTION_CROUCH};
    static const Action stepping[] = {ACTION_PREVIOUS_SLOT, ACTION_NEXT_SLOT};
    static const Action turning[] = {ACTION_TURN_LEFT, ACTION_TURN_RIGHT};
    const bool pad = easel->uses_pad;
    const int clock = photo_clock(photo, easel->world);
    char hour[NAME_SIZE];
    snprintf(hour, sizeof hour, "%02d:%02d", clock / HOUR, clock % HOUR / MINUTE);
    const Tip tips[] = {
        {pad ? title_of("Stick") : keys_together(easel, walking, COUNT_OF(walking)), "fly"},
        {keys_together(easel, lifting, COUNT_OF(lifting)), "height"},
        {pad ? keys_together(easel, stepping, COUNT_OF(stepping)) : title_of("Wheel"), "zoom"},
        {pad ? title_of("Left Right") : keys_together(easel, turning, COUNT_OF(turning)), hour},
        {easel_key(easel, ACTION_USE), is_frozen ? "run" : "freeze"},
        {easel_key(easel, ACTION_ATTACK), "picture"},
        {easel_key(easel, ACTION_SKIP_HINT), "hide"},
        {easel_key(easel, pad ? ACTION_FLY : ACTION_PHOTO), in_scene ? "walk" : "leave"},
        {title_of(pad ? "Start" : "Esc"), "title"},
    };
    draw_tips(easel->canvas, tips, COUNT_OF(tips) - !in_scene);
}
