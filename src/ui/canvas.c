#include "ui/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/utf8.h"
#include "render/shader.h"

#define LEAST_WIDTH 960.0f
#define LEAST_HEIGHT 720.0f
#define SMALLEST_SCALE 0.5f

bool canvas_init(Canvas *canvas, const char *game_folder, Error *error)
{
    enum { POSITION, TEXEL, COLOUR, ATTRIBUTES };
    *canvas = (Canvas){.scale = 1};
    glGenVertexArrays(1, &canvas->array);
    glGenBuffers(1, &canvas->buffer);
    glBindVertexArray(canvas->array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glVertexAttribPointer(POSITION, 2, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, x)));
    glVertexAttribPointer(TEXEL, 2, GL_FLOAT, GL_FALSE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, u)));
    glVertexAttribPointer(COLOUR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(CanvasVertex),
                          gl_offset(offsetof(CanvasVertex, colour)));
    for (GLuint i = 0; i < ATTRIBUTES; i++)
        glEnableVertexAttribArray(i);
    return fonts_init(&canvas->fonts, error) &&
           shader_load(&canvas->program,
                       (ShaderDesc){game_folder, "canvas.vert", "canvas.frag", NULL, false}, error);
}

void canvas_free(Canvas *canvas)
{
    fonts_free(&canvas->fonts);
    ARRAY_FREE(canvas->vertices);
    glDeleteVertexArrays(1, &canvas->array);
    glDeleteBuffers(1, &canvas->buffer);
    glDeleteProgram(canvas->program);
}

void canvas_begin(Canvas *canvas, int width, int height, float zoom)
{
    canvas->scale = max_float(
        zoom * min_float((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT), SMALLEST_SCALE);
    canvas->width = (float)width / canvas->scale;
    canvas->height = (float)height / canvas->scale;
    canvas->vertices.count = 0;
    fonts_prepare(&canvas->fonts, canvas->scale);
}

void canvas_end(Canvas *canvas)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glBindTexture(GL_TEXTURE_2D, canvas->fonts.texture);
    glBindVertexArray(canvas->array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(CanvasVertex) * canvas->vertices.count,
                 canvas->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, canvas->vertices.count);
}

static void add_vertex(Canvas *canvas, vec2s pixel, vec2s texel, Colour colour)
{
    ARRAY_PUSH(canvas->vertices, (CanvasVertex){2 * pixel.x / (canvas->width * canvas->scale) - 1,
                                                1 - 2 * pixel.y / (canvas->height * canvas->scale),
                                                texel.x, texel.y, colour});
}

static void add_quad(Canvas *canvas, Box pixels, Box texels, Colour colour)
{
    static const vec2s corners[] = {{{0, 0}}, {{0, 1}}, {{1, 1}}, {{0, 0}}, {{1, 1}}, {{1, 0}}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        add_vertex(canvas,
                   (vec2s){{pixels.x + pixels.width * corners[i].x,
                            pixels.y + pixels.height * corners[i].y}},
                   (vec2s){{texels.x + texels.width * corners[i].x,
                            texels.y + texels.height * corners[i].y}},
                   colour);
}

static float to_pixel(const Canvas *canvas, float points)
{
    return floorf(points * canvas->scale + 0.5f);
}

void canvas_box(Canvas *canvas, Box box, Colour colour)
{
    const vec2s corner = {{to_pixel(canvas, box.x), to_pixel(canvas, box.y)}};
    const Box pixels = {corner.x, corner.y, to_pixel(canvas, box.x + box.width) - corner.x,
                        to_pixel(canvas, box.y + box.height) - corner.y};
    add_quad(canvas, pixels, (Box){0.5f, 0.5f, 0, 0}, colour);
}

void canvas_fade(Canvas *canvas, Box box, Colour left, Colour right)
{
    const int first = canvas->vertices.count;
    canvas_box(canvas, box, left);
    for (int i = first; i < canvas->vertices.count; i++)
        if (canvas->vertices.items[i].x > canvas->vertices.items[first].x)
            canvas->vertices.items[i].colour = right;
}

void canvas_fade_down(Canvas *canvas, Box box, Colour top, Colour foot)
{
    const int first = canvas->vertices.count;
    canvas_box(canvas, box, top);
    for (int i = first; i < canvas->vertices.count; i++)
        if (canvas->vertices.items[i].y < canvas->vertices.items[first].y)
            canvas->vertices.items[i].colour = foot;
}

void canvas_frame(Canvas *canvas, Box box, float thickness, Colour colour)
{
    canvas_box(canvas,
               (Box){box.x - thickness, box.y - thickness, box.width + 2 * thickness, thickness},
               colour);
    canvas_box(canvas,
               (Box){box.x - thickness, box.y + box.height, box.width + 2 * thickness, thickness},
               colour);
    canvas_box(canvas, (Box){box.x - thickness, box.y, thickness, box.height}, colour);
    canvas_box(canvas, (Box){box.x + box.width, box.y, thickness, box.height}, colour);
}

void canvas_gauge(Canvas *canvas, Box box, float share, Colour colour)
{
    canvas_box(canvas, box, rgba(PAPER, 0.25f));
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, colour);
}

void canvas_triangle(Canvas *canvas, vec2s a, vec2s b, vec2s c, Colour colour)
{
    const vec2s corners[] = {a, b, c};
    for (int i = 0; i < COUNT_OF(corners); i++)
        add_vertex(canvas, glms_vec2_scale(corners[i], canvas->scale), (vec2s){{0.5f, 0.5f}},
                   colour);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour)
{
    const Vec2 side = vec2_scale(vec2_right(vec2_unit(vec2_sub(to, from))), width / 2);
    const vec2s corners[] = {{{from.x - side.x, from.z - side.z}},
                             {{from.x + side.x, from.z + side.z}},
                             {{to.x + side.x, to.z + side.z}},
                             {{to.x - side.x, to.z - side.z}}};
    canvas_triangle(canvas, corners[0], corners[1], corners[2], colour);
    canvas_triangle(canvas, corners[0], corners[2], corners[3], colour);
}

void canvas_pointer(Canvas *canvas, Vec2 centre, float yaw, float size, Colour colour)
{
    vec2s corners[3];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 corner = vec2_along(centre, yaw_direction(yaw + 145 * (float)(i - 1)), size);
        corners[i] = (vec2s){{corner.x, corner.z}};
    }
    canvas_triangle(canvas, corners[0], corners[1], corners[2], colour);
}

static Glyph next_glyph(Canvas *canvas, Face face, const char **cursor)
{
    const uint32_t character = utf8_next(cursor);
    return fonts_glyph(&canvas->fonts, face, character < ' ' ? ' ' : character);
}

float canvas_text_width(Canvas *canvas, Face face, const char *text, int length)
{
    int pixels = 0;
    for (const char *cursor = text; *cursor && (length < 0 || cursor < text + length);)
        pixels += next_glyph(canvas, face, &cursor).advance;
    return (float)pixels / canvas->scale;
}

static void add_glyphs(Canvas *canvas, Pen pen, vec2s pixel, const char *text, int length)
{
    for (const char *cursor = text; *cursor && (length < 0 || cursor < text + length);) {
        const Glyph glyph = next_glyph(canvas, pen.face, &cursor);
        const Box texels = {(float)glyph.texels.x, (float)glyph.texels.y, (float)glyph.texels.w,
                            (float)glyph.texels.h};
        if (texels.width > 0)
            add_quad(canvas,
                     (Box){pixel.x, pixel.y + (float)glyph.top, texels.width, texels.height},
                     texels, pen.colour);
        pixel.x += (float)glyph.advance;
    }
}

void canvas_text(Canvas *canvas, Pen pen, float x, float y, const char *text, int length)
{
    const float shift =
        pen.align > 0 ? pen.align * canvas_text_width(canvas, pen.face, text, length) : 0;
    const vec2s pixel = {{to_pixel(canvas, x - shift), to_pixel(canvas, y)}};
    if (pen.shadow) {
        const Pen shadow = {.face = pen.face,
                            .colour = rgba(0, 0.75f * (float)pen.colour.alpha / UINT8_MAX)};
        add_glyphs(canvas, shadow, glms_vec2_adds(pixel, max_float(to_pixel(canvas, 1), 1)), text,
                   length);
    }
    add_glyphs(canvas, pen, pixel, text, length);
}

void canvas_format(Canvas *canvas, Pen pen, float x, float y, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    canvas_text(canvas, pen, x, y, line, -1);
}

// Glyphs are not filtered, so each is laid down in thin coats that are parts of a pixel apart.
void canvas_project(Canvas *canvas, int first, mat4s points_to_clip)
{
    static const vec2s coats[] = {
        {{-0.375f, -0.125f}}, {{0.125f, -0.375f}}, {{0.375f, 0.125f}}, {{-0.125f, 0.375f}}};
    const float coat_opacity = 0.45f;
    const int end = canvas->vertices.count;
    for (int coat = COUNT_OF(coats) - 1; coat >= 0; coat--)
        for (int i = first; i < end; i++) {
            CanvasVertex vertex = canvas->vertices.items[i];
            const vec4s point = {
                {(1 + vertex.x) * canvas->width / 2, (1 - vertex.y) * canvas->height / 2, 0, 1}};
            const vec4s clip = glms_mat4_mulv(points_to_clip, point);
            vertex.x = clip.x / clip.w + 2 * coats[coat].x / (canvas->width * canvas->scale);
            vertex.y = clip.y / clip.w + 2 * coats[coat].y / (canvas->height * canvas->scale);
            vertex.colour.alpha = (uint8_t)(coat_opacity * (float)vertex.colour.alpha);
            if (coat > 0)
                ARRAY_PUSH(canvas->vertices, vertex);
            else
                canvas->vertices.items[i] = vertex;
        }
}

float canvas_line_height(const Canvas *canvas, Face face)
{
    return (float)canvas->fonts.faces[face].line_height / canvas->scale;
}

int canvas_fit(Canvas *canvas, Face face, const char *text, float width)
{
    const char *cursor = text;
    const char *after_space = NULL;
    for (float used = 0; *cursor && *cursor != '\n';) {
        const char *start = cursor;
        used += (float)next_glyph(canvas, face, &cursor).advance / canvas->scale;
        if (used > width && start > text)
            return (int)((after_space ? after_space : start) - text);
        if (*start == ' ')
            after_space = cursor;
    }
    return (int)(cursor - text) + (*cursor == '\n');
}

float canvas_paragraph(Canvas *canvas, Pen pen, Box box, const char *text)
{
    const float line_height = canvas_line_height(canvas, pen.face);
    float y = box.y;
    for (int length; *text && (box.height == 0 || y + line_height <= box.y + box.height);
         text += length) {
        length = canvas_fit(canvas, pen.face, text, box.width);
        canvas_text(canvas, pen, box.x, y, text, length);
        y += line_height;
    }
    return y;
}

float canvas_panel(Canvas *canvas, Pen pen, Box box, const char *text)
{
    const float padding = 9;
    const float line_height = canvas_line_height(canvas, pen.face);
    const float room = box.width - 2 * padding;
    float widest = 0;
    int rows = 0;
    for (const char *rest = text; *rest && (float)(rows + 1) * line_height <= box.height; rows++) {
        const int length = canvas_fit(canvas, pen.face, rest, room);
        widest = max_float(widest, canvas_text_width(canvas, pen.face, rest, length));
        rest += length;
    }
    const Box panel = {box.x + pen.align * (room - widest), box.y, widest + 2 * padding,
                       (float)rows * line_height + 1.5f * padding};
    canvas_box(canvas, panel, rgba(INK, 0.72f * (float)pen.colour.alpha / UINT8_MAX));
    pen.align = 0;
    for (int row = 0; row < rows; row++) {
        const int length = canvas_fit(canvas, pen.face, text, room);
        canvas_text(canvas, pen, panel.x + padding,
                    box.y + padding * 0.85f + (float)row * line_height, text, length);
        text += length;
    }
    return panel.height;
}

void canvas_label(Canvas *canvas, Pen pen, float x, float y, const char *text)
{
    const float margin = 6;
    const float width = canvas_text_width(canvas, pen.face, text, -1);
    if (text[0])
        canvas_box(canvas, (Box){x - width * pen.align - margin, y - 1, width + 2 * margin, 22},
                   rgba(INK, 0.55f));
    canvas_text(canvas, pen, x, y + 1, text, -1);
}
