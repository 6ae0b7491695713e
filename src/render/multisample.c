#include "render/multisample.h"

enum { SAMPLES = 4 };

void multisample_free(Multisample *multisample)
{
    glDeleteFramebuffers(1, &multisample->framebuffer);
    glDeleteRenderbuffers(2, multisample->buffers);
    *multisample = (Multisample){0};
}

static void create(Multisample *multisample)
{
    static const GLenum formats[] = {GL_RGB8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &multisample->framebuffer);
    glGenRenderbuffers(2, multisample->buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, multisample->framebuffer);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, multisample->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, formats[i], multisample->width,
                                         multisample->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  multisample->buffers[i]);
    }
}

void multisample_begin(Multisample *multisample, int width, int height)
{
    if (width != multisample->width || height != multisample->height) {
        multisample_free(multisample);
        *multisample = (Multisample){.width = width, .height = height};
        if (width > 0)
            create(multisample);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, multisample->framebuffer);
}

void multisample_end(const Multisample *multisample)
{
    if (!multisample->framebuffer)
        return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, multisample->width, multisample->height, 0, 0, multisample->width,
                      multisample->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}
