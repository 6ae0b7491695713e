// Smooth edges: the world is drawn with several samples to a pixel, and then averaged into the
// window.
#pragma once

#include <glad/gl.h>

enum { RESOLVED_COLOUR_BUFFER, SAMPLED_COLOUR_BUFFER, SAMPLED_DEPTH_BUFFER, MULTISAMPLE_BUFFERS };

// All zero is off.
typedef struct Multisample {
    GLuint sampled, resolved; // framebuffers
    GLuint buffers[MULTISAMPLE_BUFFERS];
    int width, height;
} Multisample;

// Binds what the world should be drawn into. A size of 0 is the window itself.
void multisample_begin(Multisample *multisample, int width, int height);
void multisample_end(const Multisample *multisample);
void multisample_free(Multisample *multisample);
