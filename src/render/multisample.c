#include "render/multisample.h"

#include "core/error.h"

enum { SAMPLES = 4 };

void multisample_free(Multisample *multisample)
{
    glDeleteFramebuffers(1, &multisample->sampled);
    glDeleteFramebuffers(1, &multisample->resolved);
    glDeleteRenderbuffers(MULTISAMPLE_BUFFERS, multisample->buffers);
    *multisample = (Multisample){0};
}

static void attach(const Multisample *multisample, GLuint buffer, GLenum attachment,
                   GLsizei samples)
{
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24
                                                                       : GL_RGBA8,
                                     multisample->width, multisample->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void create(Multisample *multisample)
{
    glGenRenderbuffers(MULTISAMPLE_BUFFERS, multisample->buffers);
    glGenFramebuffers(1, &multisample->resolved);
    glBindFramebuffer(GL_FRAMEBUFFER, multisample->resolved);
    attach(multisample, multisample->buffers[RESOLVED_COLOUR_BUFFER], GL_COLOR_ATTACHMENT0, 0);
    glGenFramebuffers(1, &multisample->sampled);
    glBindFramebuffer(GL_FRAMEBUFFER, multisample->sampled);
    attach(multisample, multisample->buffers[SAMPLED_COLOUR_BUFFER], GL_COLOR_ATTACHMENT0, SAMPLES);
    attach(multisample, multisample->buffers[SAMPLED_DEPTH_BUFFER], GL_DEPTH_ATTACHMENT, SAMPLES);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return;
    log_line("golemwood: warning: the driver cannot smooth edges at this size");
    glDeleteFramebuffers(1, &multisample->sampled);
    multisample->sampled = 0;
}

void multisample_begin(Multisample *multisample, int width, int height)
{
    if (width != multisample->width || height != multisample->height) {
        multisample_free(multisample);
        *multisample = (Multisample){.width = width, .height = height};
        if (width > 0)
            create(multisample);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, multisample->sampled);
}

static void copy(const Multisample *multisample, GLuint from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, multisample->width, multisample->height, 0, 0, multisample->width,
                      multisample->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// Samples can be resolved only into the very same format, and the window's is the driver's choice.
void multisample_end(const Multisample *multisample)
{
    if (!multisample->sampled)
        return;
    copy(multisample, multisample->sampled, multisample->resolved);
    copy(multisample, multisample->resolved, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}
