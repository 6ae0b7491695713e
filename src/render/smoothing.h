// Smooth edges: the world is drawn with several samples to a pixel, and then averaged into the
// window.
#pragma once

#include <glad/gl.h>

// All zero is off.
typedef struct Smoothing {
    GLuint framebuffer, buffers[2];
    int width, height;
} Smoothing;

// Binds what the world should be drawn into. A size of 0 is the window itself.
void smoothing_begin(Smoothing *smoothing, int width, int height);
void smoothing_end(const Smoothing *smoothing);
void smoothing_free(Smoothing *smoothing);
