#include "render/smoothing.h"

enum { SAMPLES = 4 };

void smoothing_free(Smoothing *smoothing)
{
    glDeleteFramebuffers(1, &smoothing->framebuffer);
    glDeleteRenderbuffers(2, smoothing->buffers);
    *smoothing = (Smoothing){0};
}

static void create(Smoothing *smoothing)
{
    static const GLenum formats[] = {GL_RGB8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &smoothing->framebuffer);
    glGenRenderbuffers(2, smoothing->buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, smoothing->framebuffer);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, smoothing->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, formats[i], smoothing->width,
                                         smoothing->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  smoothing->buffers[i]);
    }
}

void smoothing_begin(Smoothing *smoothing, int width, int height)
{
    if (width != smoothing->width || height != smoothing->height) {
        smoothing_free(smoothing);
        *smoothing = (Smoothing){.width = width, .height = height};
        if (width > 0)
            create(smoothing);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, smoothing->framebuffer);
}

void smoothing_end(const Smoothing *smoothing)
{
    if (!smoothing->framebuffer)
        return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, smoothing->width, smoothing->height, 0, 0, smoothing->width,
                      smoothing->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}
