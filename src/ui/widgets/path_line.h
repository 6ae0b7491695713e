// A line that says where a file or a folder is kept.
#pragma once

#include "ui/draw/canvas.h"

// A symbol, a few words, and the path on a tag. The words give way to a long path, which then loses
// its beginning if it must.
void path_line_draw(Canvas *canvas, Box box, float align, const char *words, const char *path);
